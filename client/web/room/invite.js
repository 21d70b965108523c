import { h } from "../core/dom.js";
import { openDialog } from "../core/feedback.js";
import { qrCode } from "../core/qr.js";
import { copyable } from "../core/share.js";
import { shareURL } from "../core/site.js";

/** @import { Table } from "./game.js" */

/** @type {(code: string, arrived?: () => void) => import("../core/dom.js").Child} */
export const inviteCard = (code, arrived) =>
  h(
    "div.code",
    null,
    qrCode(shareURL(code), "QR code of the link to play", arrived),
    h("small", null, "Room code"),
    h("strong", null, code),
  );

/** @param {Table<any>} table */
export function openInvite({ state }) {
  const { code, watch } = state.room;
  openDialog(code ? "Invite friends" : "Share this table", () => [
    code && [inviteCard(code), copyable("Link to play", shareURL(code), ".primary")],
    copyable("Link to watch", shareURL(watch)),
    h("p.hint", null, "The link to watch suits a TV or a stream. It never leads to a seat."),
  ]);
}

/** @param {Table<any>} table */
export function openMoveSeat({ state }) {
  // In the fragment, the token never reaches a server's log.
  const link = `${shareURL(state.room.code ?? "")}#seat=${state.you.token}`;
  openDialog("Move to another device", () => [
    h("p", null, "Scan this with your other device. Keep it to yourself: whoever has it plays as you in this room."),
    h("div.code", null, qrCode(link, "QR code of the link to your seat")),
    copyable("Link to your seat", link),
  ]);
}
