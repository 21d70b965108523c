import { h } from "../core/dom.js";
import { openDialog } from "../core/feedback.js";
import { copyable } from "../core/share.js";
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
