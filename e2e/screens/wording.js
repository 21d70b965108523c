// Finds the English that is left on a page in the pseudo-language, and names that a browser's translator would change.
import { fault } from "./rules.js";

/** Runs in the page, and lists all that a person could see or hear there, whether or not it is now in sight. */
function wording() {
  const ATTRIBUTES = ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt", "label"];
  const nameOf = (element) => [element.localName, ...element.classList].join(".") + (element.id && `#${element.id}`);
  const found = [{ where: "document.title", text: document.title }];
  for (const element of document.body.querySelectorAll("*")) {
    // The server words a fallback, from a catalog that is not intercepted.
    if (element.closest("script, style, noscript, .fallback, code, kbd")) continue;
    // Names and titles are still read, since a computer's name and a default title come from a catalog.
    if (element.closest("[translate=no]:not(bdi, h1), .language bdi, .languages bdi")) continue;
    const where = `${nameOf(element.parentElement)} ${nameOf(element)}`;
    for (const node of element.childNodes)
      if (node instanceof Text) found.push({ where, text: node.data, translatable: element.translate });
    for (const name of ATTRIBUTES) found.push({ where: `${where}[${name}]`, text: element.getAttribute(name) });
    for (const { text, whole } of window.lettering.get(element) ?? []) found.push({ where, text: whole ?? text });
  }
  return found.filter(({ text }) => text?.trim());
}

const LINK = /\bhttps?:\/\/\S+/g;
const KEY = /\b[a-z][\w-]*(\.[\w:-]+)*\.[a-z][\w:-]*/;
const SAMPLE_CODE = /\b(?=[A-Z]*\d)[A-Z\d]{6}\b/g;
const WORD = /(?<!\p{L})[a-z]{2,}(?!\p{L})/giu;

/** Whether a word is what is left of someone's name: their initials, a part that it starts with, or a cut-off end. */
function isShortName({ 0: word, index, input }, names) {
  return names.some((name) => {
    const parts = name.split(" ");
    if (input[index - 1] === "…") return name.includes(word);
    if (/[.…]/.test(input[index + word.length] ?? "")) return parts.some((part) => part.startsWith(word));
    return parts.includes(word) || word === parts.map(([first]) => first).join("");
  });
}

function problemWith({ text, translatable }, { names, typed, codes }) {
  const unmarked = translatable && [...names, ...codes].find((name) => text.includes(name));
  if (unmarked) return `lets a translator change ${unmarked}`;
  const exempt = [...typed, ...names, ...codes, "Parlor"];
  const rest = exempt
    .reduce((left, piece) => left.replaceAll(piece, " "), text.replace(/\p{Cf}/gu, ""))
    .replace(LINK, "")
    .replace(SAMPLE_CODE, "");
  if (KEY.test(rest)) return `shows the key ${rest.match(KEY)[0]}`;
  const words = [...rest.matchAll(WORD)].filter((match) => !isShortName(match, names)).map(([word]) => word);
  return words.length ? `has English: ${words.slice(0, 6).join(" ")}` : undefined;
}

/** Lists each text that did not come from a catalog. `written` holds the `names`, `typed` texts and `codes` that need not. */
export async function untranslated(page, written) {
  return (await page.evaluate(wording)).flatMap((found) => {
    const problem = problemWith(found, written);
    return problem ? fault("catalog", found, problem) : [];
  });
}
