// The screens before a table, and in place of one.
import { button, form, h, render } from "../core/dom.js";
import { attempt } from "../core/feedback.js";
import { count } from "../core/format.js";
import { forgetRoom, recentRooms } from "../core/recent.js";
import { root } from "../core/site.js";
import { nameField } from "./menu.js";

/** @import { RoomSummary } from "../protocol.js" */
/** @import { Refusal } from "../core/connection.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { Intent } from "./session.js" */

/** @type {(title: string, ...content: Child[]) => Child} */
const card = (title, ...content) =>
  h(
    "main.door",
    null,
    h("div.card.stack", null, h("a.brand", { href: root.href }, "Parlor"), h("h1", { dir: "auto" }, title), content),
  );

/** @type {(title: string, problem?: string) => Child} */
export const joiningScreen = (title, problem) =>
  card(title, h("p", { class: problem ? "problem" : "reconnecting", role: "status" }, problem ?? "Joining…"));

/**
 * @param {HTMLElement} app
 * @param {RoomSummary} summary
 * @param {{intent: Intent, name?: string, problem: string}} sofar
 * @returns {Promise<{name: string | undefined, intent: Intent}>}
 */
export function askName(app, summary, { intent, name, problem }) {
  const full = summary.players >= summary.seats;
  const company = summary.players ? `${count(summary.players, "player")} at the table.` : "The table is ready.";
  return new Promise((resolve) => {
    /** @param {Record<string, string>} fields */
    const submit = ({ name, watch }) =>
      resolve(
        watch ? { name: name || undefined, intent: "watch" } : { name, intent: intent === "play" ? "play" : "sit" },
      );
    const fields = form(
      ".stack",
      submit,
      nameField(name),
      problem && h("p.problem", { role: "alert" }, problem),
      !full && h("button.primary", null, "Take a seat"),
      intent !== "play" && h("button", { name: "watch", value: "yes", class: full && "primary" }, "Just watch"),
    );
    render(
      app,
      card(
        summary.title,
        h("p.hint", null, full ? "Every seat is taken. You can watch, and wait for one." : company),
        fields,
      ),
    );
    app.querySelector("input")?.focus();
  });
}

/** @type {(app: HTMLElement) => Promise<boolean>} */
export const askToSwapSeats = (app) =>
  new Promise((resolve) =>
    render(
      app,
      card(
        "Move a seat here?",
        h("p", null, "This browser has been in this room before. Moving a seat here replaces who it was."),
        button(".primary", "Move the seat here", () => resolve(true)),
        button("", "Stay as I was", () => resolve(false)),
      ),
    ),
  );

/** @type {(app: HTMLElement) => void} */
export const showLost = (app) =>
  render(
    app,
    card(
      "No such page",
      h("p", null, "The link may be mistyped or cut short."),
      h("a.button.primary", { href: root.href }, "Go to the lobby"),
    ),
  );

/** @type {Record<string, [title: string, retry: string]>} */
const ENDINGS = {
  removed: ["You were removed", "Go back in"],
  banned: ["You are banned from this room", "Try again"],
  unreachable: ["No connection", "Try again"],
};

/** @type {(why: Refusal, code: string) => Child} */
export function endScreen(why, code) {
  /** @type {(text: string, classes?: string) => Child} */
  const lobby = (text, classes = "") => h(`a.button${classes}`, { href: root.href }, text);
  if (why.code !== "not_found") {
    const [title, retry] = ENDINGS[why.code] ?? ["That did not work", "Try again"];
    return card(
      title,
      h("p", { role: "alert" }, why.message),
      h("a.button.primary", { href: location.pathname }, retry),
      lobby("Back to the lobby"),
    );
  }
  const old = recentRooms().find((room) => room.code === code);
  if (!old) return card("No such room", h("p", null, why.message), lobby("Start a new room", ".primary"));
  async function renew() {
    const { createRoom } = await import("../lobby/create.js");
    await createRoom({ game: old?.game ?? "", title: old?.title }, "sit");
    forgetRoom(code);
  }
  return card(
    "This room has expired",
    h("p", null, "The server no longer has it."),
    button(".primary", "Start a new one like it", () => attempt(renew)),
    lobby("Back to the lobby"),
  );
}
