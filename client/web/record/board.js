// The standings in a TV's side panel, between matches.
import { byTurns } from "../canvas/by-turns.js";
import { h } from "../core/dom.js";
import { number } from "../core/format.js";
import { t } from "../core/text.js";
import { loadAssets } from "./assets.js";
import { standings, tonight, tonightIsAll } from "./standings.js";
import { medal } from "./table.js";
import { seasonTitle } from "./words.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Table } from "../room/game.js" */
/** @import { Standing } from "./standings.js" */

/** A longer name may need two lines. */
const ONE_LINE = 12;

/** @type {(table: Table<any>) => Promise<() => Child>} */
export async function createBoard({ state, refresh }) {
  await loadAssets();
  let rowsThatFit = 1;

  /** @param {HTMLElement} list */
  function measure(list) {
    const rowHeight = list.firstElementChild?.getBoundingClientRect().height;
    const fit = rowHeight ? Math.max(1, Math.floor(list.clientHeight / rowHeight)) : rowsThatFit;
    if (fit === rowsThatFit) return;
    rowsThatFit = fit;
    refresh();
  }

  return () => {
    const season = standings(state.room.record);
    const same = tonightIsAll(state);
    // After a match, its ending has tonight's table, if that is another.
    const evening = state.room.last_match && !same ? [] : tonight(state);
    const pages = [
      ...pagesOf(t("record.tonight"), evening, rowsThatFit),
      ...pagesOf(seasonTitle(state), same ? [] : season, rowsThatFit),
    ];
    const [{ title, part, rows }] = byTurns(pages, 1, refresh).items;
    // The rest of the page is up to date only after this element is.
    const ref = (/** @type {HTMLElement} */ list) => queueMicrotask(() => measure(list));
    return h(
      "div.record-board",
      { class: season.some(({ name }) => name.length > ONE_LINE) && "long-names" },
      h("h2", null, title),
      h(
        "p",
        null,
        h("span", null, part),
        ["wins", "points"].map((column) => h("span", null, t(`record.column.${column}`))),
      ),
      h("ol", { ref }, rows.map(row)),
    );
  };
}

/** @type {(title: string, all: Standing[], most: number) => {title: string, part: string, rows: Standing[]}[]} */
function pagesOf(title, all, most) {
  const count = Math.ceil(all.length / most);
  return Array.from({ length: count }, (_, page) => {
    const [first, last] = [page, page + 1].map((edge) => Math.ceil((edge * all.length) / count));
    const part = count > 1 ? t("record.part", { first: first + 1, last, all: all.length }) : "";
    return { title, part, rows: all.slice(first, last) };
  });
}

/** @param {Standing} standing */
const row = ({ place, name, wins, points }) =>
  h("li", null, medal(place), h("bdi", null, name), h("span", null, number(wins)), h("strong", null, number(points)));
