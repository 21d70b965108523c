// Fits what happened at a covered table into the line at the top of the page.
import { shortenNames } from "../canvas/label.js";

/** With fewer letters than this, a name may be unique and still mean nothing to a reader. */
const LEAST_LETTERS = 7;
const NAME = /(\u2068[^\u2069]*\u2069)/;

/**
 * A shortened name stays on one line, where its ellipsis cannot be taken for the sentence's.
 * @param {string} text
 */
const withWholeNames = (text) =>
  text.split(NAME).map((part, i) => {
    const name = document.createElement(part.includes("…") ? "span" : "bdi");
    return i % 2 ? Object.assign(name, { textContent: part, translate: false }) : part;
  });

/**
 * Shortens a sentence's names, and then takes a third line, if that lets a glimpse show all of it.
 * @type {(glimpse: HTMLElement, sentence: string) => void}
 */
export function fitSentence(glimpse, sentence) {
  /** @param {string} text */
  const fits = (text) => {
    glimpse.replaceChildren(...withWholeNames(text));
    return glimpse.scrollHeight <= glimpse.clientHeight + 1;
  };
  for (const tall of [false, true]) {
    glimpse.classList.toggle("tall", tall);
    if (fits(shortenNames(sentence, fits, LEAST_LETTERS))) return;
  }
  glimpse.classList.remove("tall");
  glimpse.replaceChildren(...withWholeNames(sentence));
}
