// What a match came to. It needs no DOM.
import { locale } from "../core/format.js";

/** @import { GameInfo, Place } from "../protocol.js" */

const names = new Intl.Collator(locale, { numeric: true });

/** A longer word may be too wide for a phone, and then its hyphens are the best places to break it. */
const LONGEST_WHOLE = 18;

/**
 * Keeps a line from breaking at the hyphen of a word such as "Smith-Jones".
 * @param {string} text
 */
export const unbroken = (text) =>
  text.replace(/[\p{L}\p{M}\d-]+/gu, (word) => (word.length > LONGEST_WHOLE ? word : word.replaceAll("-", "-\u2060")));

/**
 * Places as a list shows them: equals by name, since the server orders them by their ids, and the unranked last,
 * by score.
 * @type {(places: Place[]) => Place[]}
 */
export const inOrder = (places) =>
  [...places].sort(
    (a, b) =>
      (a.place || Infinity) - (b.place || Infinity) || (!a.place && b.score - a.score) || names.compare(a.name, b.name),
  );

/**
 * Writes a match's scores, all to the same number of decimals.
 * @type {(places: Place[], game?: GameInfo) => (score: number) => string}
 */
export function scoreWriter(places, game) {
  const digits = game?.score_decimals ?? (places.every(({ score }) => Number.isInteger(score)) ? 0 : 2);
  const format = new Intl.NumberFormat(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return (score) => format.format(score).replace("-", "−");
}

/**
 * What a match added to each person's record: a point for every person they finished ahead of.
 * It is empty for a match that did not count.
 * @type {(places: Place[]) => Map<string, number>}
 */
export function pointsGained(places) {
  const people = places.flatMap(({ player, place, computer }) => (place && !computer ? { player, place } : []));
  if (people.length < 2) return new Map();
  return new Map(people.map(({ player, place }) => [player, people.filter((other) => other.place > place).length]));
}

/**
 * Which rows to show, by index, where there may not be room for all: the viewer's own, and then as many as fit from
 * the top. The first `named` are left out then, since the headline has them.
 * @type {(heights: number[], room: number, own: number, named?: number) => number[]}
 */
export function rowsThatFit(heights, room, own, named = 0) {
  const all = [...heights.keys()];
  if (heights.reduce((sum, height) => sum + height, 0) <= room) return all;
  const wanted = new Set([...(own < 0 ? [] : [own]), ...all.slice(named < all.length ? named : 0)]);
  let left = room;
  return [...wanted].filter((row) => {
    left -= heights[row];
    return left >= 0;
  });
}

/**
 * Every row's index, in pages that are as full as their room allows, except that the last row gets company if it can.
 * @type {(heights: number[], room: number) => number[][]}
 */
export function inPages(heights, room) {
  /** @type {number[][]} */
  const pages = [[]];
  let used = 0;
  for (const [row, height] of heights.entries()) {
    if (used > 0 && used + height > room) {
      pages.push([]);
      used = 0;
    }
    pages[pages.length - 1].push(row);
    used += height;
  }
  const [before = [], last = []] = pages.slice(-2);
  if (last.length === 1 && before.length > 2 && used + heights[last[0] - 1] <= room) last.unshift(...before.splice(-1));
  return pages;
}
