import { button, checkbox, field, form, h } from "../core/dom.js";
import { confirmFirst, openDialog } from "../core/feedback.js";
import { recall, remember } from "../core/memory.js";
import { root } from "../core/site.js";
import { muted, toggleMute } from "../core/sound.js";
import { openMoveSeat } from "./invite.js";
import { isHost, isSeated } from "./state.js";
import { television } from "./television.js";

/** @import { Table, View } from "./game.js" */

/** @type {(table: Table<any>, view: View) => void} */
export function openMenu(table, view) {
  const { state } = table;
  const heldCode = state.you.watch_only && television.heldCode(state.room.watch);

  function toggleInvite() {
    television.invite = (!television.invite && heldCode) || "";
    table.refresh();
  }

  function leave() {
    const [cost, stand] = [view.costOfLeaving?.(), () => table.send("stand", {})];
    if (cost) confirmFirst("Leave your seat?", cost, "Leave", stand);
    else stand();
  }
  openDialog("Menu", (close) => {
    /** @type {(text: string, action: () => unknown) => import("../core/dom.js").Tag} */
    const item = (text, action) => button("", text, () => [close(), action()]);
    return [
      isHost(state) && item("Host controls", async () => (await import("../host/sheet.js")).openHostSheet(table)),
      heldCode && item(television.invite ? "Hide the invite" : "Show the invite on this screen", toggleInvite),
      item("Change your name", () => openRename(table)),
      state.room.code && item("Move to another device", () => openMoveSeat(table)),
      isSeated(state) && item("Leave your seat", leave),
      h("a.button", { href: "?at=" }, "Replay"),
      h("a.button", { href: root.href }, "Back to the lobby"),
      checkbox("Sound", { checked: !muted(), onchange: toggleMute }),
    ];
  });
}

/** @type {(value?: string, label?: string) => import("../core/dom.js").Tag} */
export const nameField = (value, label = "Your name") =>
  field(label, h("input", { name: "name", value, autofocus: true, autocomplete: "nickname", dir: "auto" }));

/**
 * @param {Table<any>} table
 * @param {string} [player] Someone else, for the host.
 */
export function openRename({ state, send }, player) {
  return openDialog(player ? "Rename" : "What should we call you?", (close) => {
    /** @param {Record<string, string>} fields */
    const save = async ({ name }) => {
      if (!(await send("rename", { name, player }))) return;
      if (!player) remember("name", name);
      close();
    };
    return form(
      ".stack",
      save,
      nameField(state.room.people[player ?? state.you.id]?.name ?? recall("name"), player && "New name"),
      h("button.primary", null, "Save"),
    );
  });
}

/**
 * Asks for a name if the viewer came without one, and reports whether they now have one.
 * @param {Table<any>} table
 */
export async function ensureName(table) {
  const named = () => Boolean(recall("name") || table.state.room.people[table.state.you.id]);
  if (!named()) await openRename(table);
  return named();
}
