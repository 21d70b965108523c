import { button, h } from "../core/dom.js";
import { confirmFirst } from "../core/feedback.js";
import { openRename } from "../room/menu.js";
import { me, nameOf, seatOf } from "../room/state.js";

/** @import { Table } from "../room/game.js" */

/** @param {Table<any>} table */
export function peopleList(table) {
  const { state } = table;
  const seated = (/** @type {string} */ player) => seatOf(state, player) >= 0;
  const others = Object.keys(state.room.people).filter((player) => player !== me(state));
  if (!others.length) return h("p.hint", null, "Nobody else has sat down or spoken yet.");
  const rows = others
    .sort((a, b) => Number(seated(b)) - Number(seated(a)))
    .map((player) => {
      const { muted, banned } = state.room.people[player];
      const facts = [seated(player) && "seated", muted && "muted", banned && "banned"].filter(Boolean).join(", ");
      return h(
        "details",
        { key: player },
        h("summary", null, nameOf(state, player), h("small", null, ` ${facts}`)),
        h("div.row.wrap", null, actions(table, player)),
      );
    });
  return h("div", null, rows);
}

/** @type {(table: Table<any>, player: string) => import("../core/dom.js").Child} */
function actions(table, player) {
  const { state, send } = table;
  const { muted, banned } = state.room.people[player];
  const name = nameOf(state, player);
  if (banned) return button("", "Unban", () => send("unban", { player }));
  /** @type {(verb: string, question: string, warning: string, command: "remove" | "ban" | "hand_over") => import("../core/dom.js").Tag} */
  const serious = (verb, question, warning, command) =>
    button("", verb, () => confirmFirst(question, warning, verb, () => send(command, { player })));
  return [
    button("", "Rename", () => openRename(table, player)),
    button("", muted ? "Unmute" : "Mute", () => send("mute", { player, muted: !muted })),
    serious(
      "Remove",
      `Remove ${name}?`,
      "They lose their seat and keep their score. They can come back by the link.",
      "remove",
    ),
    serious(
      "Ban",
      `Ban ${name}?`,
      "Their browser cannot come back until you unban it. Lock the seats to keep out a new one.",
      "ban",
    ),
    serious("Make host", `Make ${name} the host?`, "You give up these controls.", "hand_over"),
  ];
}
