// The way into a room, and the screens for when there is none.
import { form, h, render } from "../core/dom.js";
import { count } from "../core/format.js";
import { recall, remember, tokenFor } from "../core/memory.js";
import { api, root } from "../core/site.js";
import { nameField } from "./menu.js";
import { attend } from "./session.js";

/** @import { Catalog, RoomSummary } from "../protocol.js" */
/** @import { Refusal } from "../core/connection.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { Intent } from "./session.js" */

/** @type {(app: HTMLElement, typedCode: string) => Promise<void>} */
export async function open(app, typedCode) {
  try {
    const [summary, catalog] = await Promise.all([api(`rooms/${typedCode}`), api("games")]);
    showEnd(app, await enter(app, summary, catalog));
  } catch (error) {
    showEnd(app, /** @type {Refusal} */ (error));
  }
}

/** @type {(app: HTMLElement, summary: RoomSummary, catalog: Catalog) => Promise<Refusal>} */
async function enter(app, summary, catalog) {
  const code = summary.code ?? summary.watch;
  // The lobby's wish is used once, so that reloading takes no seat.
  const wish = location.hash.slice(1);
  let intent = /** @type {Intent} */ (wish === "sit" || wish === "play" ? wish : "watch");
  if (intent !== "watch") history.replaceState(null, "", location.pathname);
  let name = recall("name");
  for (let problem = ""; ; ) {
    if (problem || (!name && summary.code)) ({ name, intent } = await askName(app, summary, intent, name, problem));
    remember("name", name);
    render(app, card(summary.title, h("p.reconnecting", null, "Joining…")));
    const ended = await attend(app, { code, name, token: tokenFor(code), catalog, intent });
    if (ended.code !== "bad_name") return ended;
    remember("name", undefined);
    problem = ended.message;
  }
}

/** @type {(title: string, ...content: Child[]) => Child} */
const card = (title, ...content) =>
  h(
    "main.door",
    null,
    h("div.card.stack", null, h("a.brand", { href: root.href }, "Parlor"), h("h1", { dir: "auto" }, title), content),
  );

/**
 * @type {(app: HTMLElement, summary: RoomSummary, intent: Intent, typed: string | undefined, problem: string) =>
 *   Promise<{name: string | undefined, intent: Intent}>}
 */
function askName(app, summary, intent, typed, problem) {
  const full = summary.players >= summary.seats;
  const company = summary.players ? `${count(summary.players, "player")} at the table` : "The table is ready";
  return new Promise((resolve) => {
    /** @param {Record<string, string>} fields */
    const submit = ({ name, watch }) =>
      resolve(
        watch ? { name: name || undefined, intent: "watch" } : { name, intent: intent === "play" ? "play" : "sit" },
      );
    render(
      app,
      card(
        summary.title,
        h("p.hint", null, full ? "Every seat is taken, but you can watch." : `${company}.`),
        form(
          ".stack",
          submit,
          nameField(typed),
          problem && h("p.problem", { role: "alert" }, problem),
          !full && h("button.primary", null, "Take a seat"),
          intent !== "play" && h("button", { name: "watch", value: "yes", class: full && "primary" }, "Just watch"),
        ),
      ),
    );
    app.querySelector("input")?.focus();
  });
}

/** @type {(app: HTMLElement, why: Refusal) => void} */
function showEnd(app, why) {
  const gone = why.code === "not_found";
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  render(
    app,
    card(
      gone ? "No such room" : "That did not work",
      h("p", null, why.message),
      !gone && h("a.button.primary", { href: location.pathname }, "Try again"),
      h("a.button", { href: root.href, class: gone && "primary" }, gone ? "Start a new room" : "Back to the lobby"),
    ),
  );
}
