import { button, field, form, h } from "../core/dom.js";
import { openDialog } from "../core/feedback.js";
import { recall, remember } from "../core/memory.js";
import { root } from "../core/site.js";
import { isSeated } from "./state.js";

/** @import { Table } from "./game.js" */

/** @param {Table<any>} table */
export function openMenu(table) {
  openDialog("Menu", (close) => {
    /** @type {(text: string, action: () => unknown) => import("../core/dom.js").Tag} */
    const item = (text, action) => button("", text, () => [close(), action()]);
    return [
      item("Change your name", () => openRename(table)),
      isSeated(table.state) && item("Leave your seat", () => table.send("stand", {})),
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
