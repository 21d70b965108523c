// The record book's sheet.
import { button, h } from "../core/dom.js";
import { confirmFirst, openDialog, refreshDialogs } from "../core/feedback.js";
import { t } from "../core/text.js";
import { loadGameText } from "../games.js";
import { isHost } from "../room/state.js";
import { loadAssets } from "./assets.js";
import { headToHead } from "./head-to-head.js";
import { matchList, pastSeasons } from "./matches.js";
import { Reader } from "./reader.js";
import { isOver, standings, tonight } from "./standings.js";
import { banner, emptyBanner, standingsTable } from "./table.js";
import { dateOf, seasonOf, seasonTitle } from "./words.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Table } from "../room/game.js" */
/** @import { Standing } from "./standings.js" */

/** @param {Table<any>} table */
export async function open(table) {
  // The matches name their games. If a game's sentences do not load, the server's English will do.
  await Promise.all([loadAssets(), Promise.allSettled(table.catalog.games.map(({ id }) => loadGameText(id)))]);
  const sheet = new Sheet(table);
  openDialog(t("record.title"), () => sheet.render());
}

class Sheet {
  /** @type {"evening" | "season" | "matches"} */
  #tab;
  /** Whose head to head is open, if anyone's. */
  #player = "";
  #table;
  #reader;

  /** @param {Table<any>} table */
  constructor(table) {
    this.#table = table;
    this.#reader = new Reader(table);
    this.#tab = tonight(table.state).length ? "evening" : "season";
  }

  render() {
    const { state } = this.#table;
    const titles = {
      evening: t(isOver(state) ? "record.last_time" : "record.tonight"),
      season: seasonTitle(state),
      matches: t("record.matches"),
    };
    const tabs = /** @type {const} */ (["evening", "season", "matches"]).map((tab) =>
      button(".record-tab", titles[tab], () => this.#turnTo(tab, ""), { "aria-pressed": tab === this.#tab }),
    );
    const props = { key: `${this.#tab} ${this.#player}`, "aria-label": titles[this.#tab], tabindex: 0 };
    return h("div.record-book", null, h("div.tabs", null, tabs), h("section.stack", props, this.#page()));
  }

  /** @type {(tab: "evening" | "season" | "matches", player: string) => void} */
  #turnTo(tab, player) {
    const left = this.#player;
    [this.#tab, this.#player] = [tab, player];
    refreshDialogs();
    // What was pressed has gone with its page.
    if (document.activeElement?.closest(".record-book")) return;
    const next = player ? ".record-back" : `[data-player="${CSS.escape(left)}"]`;
    /** @type {HTMLElement | null} */ (document.querySelector(`.record-book ${next}`))?.focus();
  }

  /** @returns {Child} */
  #page() {
    const [table, tab] = [this.#table, this.#tab];
    const { state } = table;
    if (tab === "matches") return this.#reader.show("matches", ({ matches }) => matchList(table, matches));
    const rows = standings(tab === "season" ? state.room.record : state.room.evening?.record);
    const chosen = rows.find(({ player }) => player === this.#player);
    if (!chosen) return tab === "season" ? this.#season(rows) : this.#evening(rows);
    return headToHead(this.#reader, chosen, rows, tab, () => this.#turnTo(tab, ""));
  }

  /** @param {Standing[]} rows */
  #evening(rows) {
    const { state } = this.#table;
    const began = isOver(state) && state.room.evening?.began;
    if (!rows.length) return emptyBanner(t(began ? "record.empty" : "record.empty.tonight"));
    return this.#standings(rows, began ? t("record.evening_of", { date: dateOf(began) }) : "");
  }

  /** @param {Standing[]} rows */
  #season(rows) {
    const { state, send } = this.#table;
    const ask = () =>
      confirmFirst(
        t("record.new_season.question", { season: seasonOf(state) + 1 }),
        t("record.new_season.warning"),
        t("record.new_season.verb"),
        () => send("new_season", {}),
      );
    const later = Boolean(state.room.past_seasons);
    return [
      rows.length ? this.#standings(rows, "") : emptyBanner(t(later ? "record.empty.season" : "record.empty")),
      later && this.#reader.show("matches", ({ seasons }) => pastSeasons(state, seasons)),
      isHost(state) && rows.length > 0 && button("", t("record.new_season"), ask),
    ];
  }

  /** @type {(rows: Standing[], ended: string) => Child} */
  #standings(rows, ended) {
    const { state } = this.#table;
    return [
      banner(state, rows, ended),
      standingsTable(state, rows, (player) => this.#turnTo(this.#tab, player)),
      h("p.hint", null, t("record.pick")),
      h("p.hint", null, t("record.rule")),
    ];
  }
}
