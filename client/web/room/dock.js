// What a viewer can do now: the game's controls, or the way to a seat.
import { button, h } from "../core/dom.js";
import { ensureName } from "./menu.js";
import { absenceOf, isHost, isSeated, me } from "./state.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Table, View } from "./game.js" */

/** @type {(table: Table<any>, view: View) => {status: string, controls: Child}} */
export function dock(table, view) {
  const { state, send } = table;
  if (state.room.paused) {
    return {
      status: "The host has paused the game.",
      controls: isHost(state) && button(".primary", "Resume", () => send("configure", { paused: false })),
    };
  }
  if (absenceOf(state, me(state)) === "sitting out") {
    return {
      status: "You timed out twice, so you are sitting out.",
      controls: button(".primary", "I’m back", () => send("sit", {})),
    };
  }
  return {
    status: view.status(),
    controls: [!state.you.watch_only && !isSeated(state) && wayToASeat(table), view.controls()],
  };
}

/** @param {Table<any>} table */
function wayToASeat(table) {
  const { state, send } = table;
  const { seats, queue, locked } = state.room;
  const place = queue.indexOf(me(state)) + 1;
  /** @type {(text: string, action?: Child) => Child} */
  const notice = (text, action) => h("div.row.waiting", null, h("p.hint", null, text), action);
  if (place)
    return notice(
      place === 1 ? "You are next for a seat." : `You are number ${place} in line.`,
      button("", "Leave the line", () => send("queue", { on: false })),
    );
  const free = !queue.length && seats.some((seat) => !seat.player);
  if (free && (!locked || isHost(state)))
    return button(".primary", "Take a seat", async () => (await ensureName(table)) && send("sit", {}), {
      "aria-keyshortcuts": "S",
    });
  const wait = async () => (await ensureName(table)) && send("queue", { on: true });
  return notice(
    locked ? "The host has locked the seats." : "Every seat is taken.",
    button(".primary", "Wait for a seat", wait),
  );
}
