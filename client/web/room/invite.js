import { button, field, h } from "../core/dom.js";
import { openDialog, toast } from "../core/feedback.js";
import { shareURL } from "../core/site.js";

/** @import { Table } from "./game.js" */

/** @param {Table<any>} table */
export function openInvite({ state }) {
  const { code, watch } = state.room;
  openDialog(code ? "Invite friends" : "Share this table", () => [
    code && [
      h("p.code", null, h("small", null, "Room code"), h("strong", null, code)),
      copyable("Link to play", shareURL(code), ".primary"),
    ],
    copyable("Link to watch", shareURL(watch)),
  ]);
}

/** @type {(label: string, link: string, classes?: string) => import("../core/dom.js").Tag} */
export function copyable(label, link, classes = "") {
  /** @type {HTMLInputElement} */
  let input;
  const ref = (/** @type {HTMLInputElement} */ element) => {
    input = element;
  };
  async function copy() {
    input.select();
    // The async clipboard is missing on plain HTTP.
    const copied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(link).then(
        () => true,
        () => false,
      ));
    toast(copied ? "Link copied." : "The link is selected. Copy it from there.");
  }
  return h(
    "div.row.bottom",
    null,
    field(label, h("input", { readonly: true, value: link, ref })),
    button(classes, "Copy", copy, { "aria-label": `Copy ${label.toLowerCase()}` }),
  );
}
