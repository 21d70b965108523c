// The ending's lists. Each shows as many whole rows as it has room for.
import { byTurns } from "../canvas/by-turns.js";
import { onTV } from "../canvas/label.js";
import { seatColor } from "../canvas/theme.js";
import { h, icon, render } from "../core/dom.js";
import { number, signed } from "../core/format.js";
import { t } from "../core/text.js";
import { tonight, tonightIsAll } from "../record/standings.js";
import { me, seatOf } from "../room/state.js";
import { gameInfo } from "../room/view.js";
import { inOrder, inPages, pointsGained, rowsThatFit, scoreWriter, unbroken } from "./results.js";
import { showingOf } from "./showing.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Place } from "../protocol.js" */
/** @import { Table } from "../room/game.js" */

/**
 * @typedef {object} Row
 * @property {string} player
 * @property {string} name
 * @property {number} [place]
 * @property {string} [computer]
 * @property {string | false} [note]
 * @property {string[]} figures
 */

/**
 * @typedef {object} List
 * @property {string} title
 * @property {string[]} headings Of the figures.
 * @property {Row[]} rows
 * @property {string} [legend] Explains a heading.
 * @property {number} [named] How many of the first rows are in the headline, and so the first to make way.
 */

/** @type {ResizeObserver | undefined} Watches the sheet that is on show. */
let watcher;

const COMPUTER = "M5 8h14v11H5zM12 8V4M9.5 13v1M14.5 13v1M2 12v3M22 12v3";

/** @type {(table: Table<any>, places: Place[], extras: import("./sheet.js").Extras) => List} */
export function matchList(table, places, { score, note }) {
  const { state } = table;
  const write = scoreWriter(places, gameInfo(table));
  const gained = state.room.last_match?.struck ? new Map() : pointsGained(places);
  const rows = inOrder(places).map((place) => {
    const points = gained.get(place.player);
    const figures = [
      score?.(place) ?? write(place.score),
      ...(gained.size ? [points === undefined ? "" : signed(points)] : []),
    ];
    const own = place.player === me(state) && t("ending.you");
    return { ...place, figures, note: note?.(place) || (!place.place && t("ending.unranked")) || own };
  });
  return {
    legend: gained.size ? t("ending.legend") : "",
    title: t("ending.match"),
    headings: [t("ending.score"), ...(gained.size ? [t("ending.gained")] : [])],
    rows,
  };
}

/** @type {(table: Table<any>) => List[]} None until a match has counted, or while the side panel has the same. */
export function eveningList({ state, awaitsMatch }) {
  if (awaitsMatch && tonightIsAll(state)) return [];
  const rows = tonight(state).map((row) => ({
    ...row,
    figures: [row.wins, row.points].map(number),
  }));
  return rows.length ? [{ title: t("ending.evening"), headings: [t("ending.wins"), t("ending.points")], rows }] : [];
}

/** @type {(table: Table<any>, list: List) => Child} */
export const wholeList = (table, list) => ranking(table, list, list.title, [...list.rows.keys()]);

/**
 * Lists side by side. A TV turns their pages, and any other screen shows the top and the viewer's own row.
 * `shown` counts the first list's rows on a page.
 * @type {(table: Table<any>, lists: List[]) => {html: Child, shown: number}}
 */
export function fittedLists(table, lists) {
  const { state, refresh } = table;
  const showing = showingOf(table);
  const pagesOf = (/** @type {number} */ i) => showing.pages[i] ?? [[...lists[i].rows.keys()]];

  const tables = () =>
    lists.map((list, i) => {
      const { title, rows } = list;
      const { items, pages } = byTurns(pagesOf(i), 1, refresh);
      const [page] = items;
      const part = { title, first: page[0] + 1, last: page[0] + page.length, all: rows.length };
      return ranking(table, list, pages > 1 ? t("ending.part", part) : title, page);
    });

  /** @param {HTMLElement} box */
  function measure(box) {
    const sheet = box.parentElement;
    if (!sheet || !box.offsetParent) return; // a panel covers the table
    const elements = [...box.querySelectorAll("table")];
    // Without its longest names a list may be narrower, and its title take another line.
    const heads = elements.map(({ rows }) => rows[0].getBoundingClientRect().height);
    sheet.classList.add("measuring");
    const pages = elements.map(({ rows }, i) => {
      const [head, ...heights] = [...rows].map((row) => row.getBoundingClientRect().height);
      const room = box.clientHeight + 1 - Math.max(head, heads[i]); // clientHeight is rounded
      const own = lists[i].rows.findIndex(({ player }) => player === me(state));
      return onTV() ? inPages(heights, room) : [rowsThatFit(heights, room, own, lists[i].named)];
    });
    sheet.classList.remove("measuring");
    if (JSON.stringify(pages) === JSON.stringify(showing.pages)) return;
    showing.pages = pages;
    render(box, tables()); // at once, since the page may rest before it is drawn again
    refresh();
  }

  /** @param {HTMLElement} box */
  function ref(box) {
    watcher?.disconnect();
    // It also reports once at the start, when the whole page is up to date and not yet painted.
    watcher = new ResizeObserver(() => measure(box));
    queueMicrotask(() => box.parentElement && watcher?.observe(box.parentElement));
  }

  return { html: h("div.ending-lists", { ref }, tables()), shown: pagesOf(0)[0].length };
}

/** @type {(table: Table<any>, list: List, heading: string, shown: number[]) => Child} */
function ranking({ state }, { title, headings, rows }, heading, shown) {
  const head = [
    h("th", { scope: "col", colspan: 2 }, heading),
    headings.map((text) => h("th", { scope: "col" }, text)),
  ];
  const body = rows.map(({ player, name, place, computer, note, figures }, i) =>
    h(
      "tr",
      {
        class: `${place === 1 ? "first" : ""} ${player === me(state) ? "own" : ""} ${shown.includes(i) ? "" : "left-out"}`,
      },
      h("td", null, h("span", { vars: { color: seatColor(seatOf(state, player)) } }, place ? number(place) : "–")),
      h(
        "th",
        { scope: "row" },
        h("bdi", null, unbroken(name)),
        computer && h("span", { role: "img", "aria-label": t("ending.computer") }, icon(COMPUTER)),
        note && [" ", h("small", null, note)],
      ),
      figures.map((figure) => h("td", null, figure)),
    ),
  );
  return h(
    "table.ranking",
    { "aria-label": title, class: shown.length === 0 && "left-out" },
    h("thead", null, h("tr", null, head)),
    h("tbody", null, body),
  );
}
