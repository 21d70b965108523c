// A spectator's pick of the winner, and the ending's line on who was right.
import { button, field, h, icon } from "../core/dom.js";
import { openDialog } from "../core/feedback.js";
import { isolate } from "../core/format.js";
import { recall, remember } from "../core/memory.js";
import { t } from "../core/text.js";
import { findName, seatChip } from "../room/names.js";
import { STAR } from "../room/pick-button.js";
import { nameOf } from "../room/state.js";
import { loading } from "./assets.js";
import { unbroken } from "./results.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Table } from "../room/game.js" */
/** @import { State } from "../room/state.js" */

/** More names than would fit in so many letters are counted. */
const LETTERS = 50;

/** @param {State} state */
const seated = ({ room }) => room.seats.flatMap(({ player }) => player ?? []);

/** @param {Table<any>} table */
export async function openPicks({ state, send }) {
  await loading;
  const nameless = !recall("name") && !state.room.people[state.you.id];
  let name = "";
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    name = target.value.trim();
  };
  openDialog(t("picks.title"), (close) => {
    const { in_match, current, next } = state.picks ?? {};
    /** @param {string} [player] */
    async function pick(player) {
      if (!(await send("pick", { player, name }))) return;
      if (name) remember("name", name);
      close();
    }
    const choices = seated(state).map((player) =>
      button("", [seatChip(state, player), h("bdi", null, findName(state, player))], () => pick(player), {
        key: player,
        "aria-pressed": player === next,
      }),
    );
    const hint = current ? "picks.hint_picked" : in_match ? "picks.hint_next" : "picks.hint";
    return [
      h("p.hint", null, t(hint, { name: current && nameOf(state, current) })),
      nameless && field(t("picks.name"), h("input", { oninput, autocomplete: "nickname", dir: "auto" })),
      h("div.menu.pick-choices", null, choices),
      next && button(".plain", t("picks.take_back"), () => pick()),
    ];
  });
}

/** @type {(state: State) => Child} */
export function whoCalledIt({ room, you, picks: own }) {
  const { picks, right = 0, first = [] } = room.last_match?.called ?? {};
  if (!picks) return null;
  const names = own?.called ? [t("picks.you")] : [];
  for (const { player, name } of first) {
    const { muted, banned, name: now = name } = room.people[player] ?? {};
    if (player !== you.id && !muted && !banned && (names.join("") + now).length <= LETTERS) names.push(isolate(now));
  }
  const others = right - names.length;
  const all = others > 0 ? [...names, t("picks.others", { count: others })] : names;
  const unnamed = picks === 1 ? "picks.called_alone" : "picks.called_unnamed";
  const key = names.length ? "picks.called" : right ? unnamed : "picks.missed";
  return h("p.ending-called", null, icon(STAR), unbroken(t(key, { names: all, right, count: picks })));
}
