import { button, field, form, h } from "../core/dom.js";
import { confirmFirst, openDialog } from "../core/feedback.js";
import { recall, remember } from "../core/memory.js";
import { root } from "../core/site.js";
import { isSeated } from "./state.js";

/** @import { Table, View } from "./game.js" */

/** @type {(table: Table<any>, view: View) => void} */
export function openMenu(table, view) {
  function leave() {
    const [cost, stand] = [view.costOfLeaving?.(), () => table.send("stand", {})];
    if (cost) confirmFirst("Leave your seat?", cost, "Leave", stand);
    else stand();
  }
  openDialog("Menu", (close) => {
    /** @type {(text: string, action: () => unknown) => import("../core/dom.js").Tag} */
    const item = (text, action) => button("", text, () => [close(), action()]);
    return [
      item("Change your name", () => openRename(table)),
      isSeated(table.state) && item("Leave your seat", leave),
      h("a.button", { href: root.href }, "Back to the lobby"),
    ];
  });
}

/** @param {string} [value] */
export const nameField = (value) =>
  field("Your name", h("input", { name: "name", value, autofocus: true, autocomplete: "nickname", dir: "auto" }));

/** @param {Table<any>} table */
export function openRename({ state, send }) {
  return openDialog("What should we call you?", (close) => {
    /** @param {Record<string, string>} fields */
    const save = async ({ name }) => {
      if (!(await send("rename", { name }))) return;
      remember("name", name);
      close();
    };
    return form(
      ".stack",
      save,
      nameField(state.room.people[state.you.id]?.name ?? recall("name")),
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
