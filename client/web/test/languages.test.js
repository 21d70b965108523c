import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { addText } from "../core/text.js";
import { isGuest, translateNames } from "../room/given-names.js";

/** Modules read the language as they load, so each page needs a process. */
function onPage(lang, browser, script) {
  const from = (name) => `await import("${new URL(`../core/${name}.js`, import.meta.url)}")`;
  const source = `
    globalThis.document = { documentElement: { lang: "${lang}" } };
    Object.defineProperty(globalThis, "navigator", { value: { languages: ["${browser}"] } });
    console.log(JSON.stringify((${script})({ ...${from("text")}, ...${from("format")}, ...${from("typed")} })));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", source]));
}

test("a point or a comma parts thousands, unless it is the reader's decimal mark", () => {
  const read = ({ wholeNumber }) =>
    ["1.000", "1,000", "1\u202f000", "١٬٠٠٠", "１０００", "1.5", "0.500"].map((typed) => {
      try {
        return wholeNumber(typed, "Bet");
      } catch {
        return "refused";
      }
    });
  const rest = [1000, 1000, 1000, "refused", "refused"];
  assert.deepEqual(onPage("de", "en-US", read), [1000, "refused", ...rest]);
  assert.deepEqual(onPage("ja", "ja", read), ["refused", 1000, ...rest]);
  assert.deepEqual(onPage("es", "es-MX", read), [1000, 1000, ...rest]);
});

test("numbers keep Western digits", () => {
  const written = onPage("ar-EG", "ar-EG", ({ number, percent }) => [number(1234), percent(0.5)]);
  assert.match(written.join(" "), /^1,234 50\D+$/);
});

test("a plural that a translation lacks follows English rules", () => {
  const said = onPage("ru", "ru", ({ addText, t }) => {
    addText({ dice_one: "{{count}} кость", dice_other: "{{count}} кости" });
    addText({ "en:rolls_one": "One roll", "en:rolls_other": "{{count}} rolls" });
    return [1, 3, 21].flatMap((count) => [t("dice", { count }), t("rolls", { count })]);
  });
  assert.deepEqual(said, ["1 кость", "One roll", "3 кости", "3 rolls", "21 кость", "21 rolls"]);
});

test("a language without plurals may have a sentence for exactly one", () => {
  const said = onPage("zh", "zh", ({ addText, t }) => {
    addText({ lead_one: "你领先", lead_other: "并列领先", dice_other: "{{count}} 颗" });
    return [t("lead", { count: 1 }), t("lead", { count: 2 }), t("dice", { count: 1 })];
  });
  assert.deepEqual(said, ["你领先", "并列领先", "1 颗"]);
});

test("in Portuguese, none is plural", () => {
  const said = onPage("pt", "pt-BR", ({ addText, t }) => {
    addText({ chips_one: "{{count}} ficha", chips_other: "{{count}} fichas" });
    return [0, 1].map((count) => t("chips", { count }));
  });
  assert.deepEqual(said, ["0 fichas", "1 ficha"]);
});

test("computers are named in the viewer's language, and people are left alone", () => {
  addText({ "pig.computer.bold.name": "Kühn", "dice.computer.bold.name": "Mutig" });
  const room = { game: "pig", people: { a: { name: "Bold 2", computer: "bold" }, b: { name: "Bold" } } };
  const news = [
    { player: "a", name: "Bold 2" },
    { player: "b", name: "Bold" },
  ];
  const match = {
    game: "dice",
    places: [
      { name: "Bold", computer: "bold" },
      { name: "Shy", computer: "shy" },
    ],
  };
  for (const _twice of [1, 2]) translateNames({ room, news, match }, room, { games: [] });
  assert.deepEqual(
    [room.people.a, room.people.b, ...news, ...match.places].map(({ name }) => name),
    ["Kühn 2", "Bold", "Kühn 2", "Bold", "Mutig", "Shy"],
  );
});

test("a computer from an earlier game is named in the viewer's language", () => {
  addText({ "dice.computer.wary.name": "Wachsam" });
  const room = { game: "pig", people: { a: { name: "Wary", computer: "wary" } } };
  translateNames(room, room, { games: [{ id: "pig" }, { id: "dice" }] });
  assert.equal(room.people.a.name, "Wachsam");
});

test("someone who gave no name is a guest in the viewer's language", () => {
  addText({ "room.guest": "Gast" });
  const data = [{ name: "Guest" }, { host_name: "Guest 2" }, { name: "Guest Star", was: "Guest 3" }];
  translateNames(data, { game: "pig", people: {} }, { games: [] });
  assert.deepEqual(data, [{ name: "Gast" }, { host_name: "Gast 2" }, { name: "Guest Star", was: "Gast 3" }]);
  assert.deepEqual(["Gast 2", "Gast Star"].map(isGuest), [true, false]);
});
