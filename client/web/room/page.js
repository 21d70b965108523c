// The way into a room: its door, or its replay.
import { render } from "../core/dom.js";
import { recall, remember, tokenFor } from "../core/memory.js";
import { api } from "../core/site.js";
import { askName, askToSwapSeats, endScreen, joiningScreen } from "./screens.js";
import { attend } from "./session.js";

/** @import { Catalog, RoomSummary } from "../protocol.js" */
/** @import { Refusal } from "../core/connection.js" */
/** @import { Intent } from "./session.js" */

const RETRY_AFTER = 3000;

/** @type {(app: HTMLElement, typedCode: string) => Promise<void>} */
export async function open(app, typedCode) {
  /** @type {Refusal} */
  let why;
  try {
    const [summary, catalog] = await Promise.all([api(`rooms/${typedCode}`), api("games")]);
    const at = new URLSearchParams(location.search).get("at");
    if (at !== null)
      return await (await import("../replay/page.js")).open(app, summary.code ?? summary.watch, catalog, at);
    why = await enter(app, summary, catalog);
  } catch (error) {
    why = /** @type {Refusal} */ (error);
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  render(app, endScreen(why, typedCode));
  // Nobody is there to press a button on a TV.
  if (why.code === "unreachable" || why.code === "unavailable") setTimeout(() => open(app, typedCode), RETRY_AFTER);
}

/** @type {(app: HTMLElement, summary: RoomSummary, catalog: Catalog) => Promise<Refusal>} */
async function enter(app, summary, catalog) {
  const code = summary.code ?? summary.watch;
  // The fragment is used once, so that reloading takes no seat and no token stays on show.
  const wish = location.hash.slice(1);
  history.replaceState(history.state, "", location.pathname);
  addEventListener("hashchange", () => location.reload());
  const movedSeat = summary.code && (await adoptSeat(app, code, wish.match(/^seat=([\w-]{22,128})$/)?.[1]));
  let intent = /** @type {Intent} */ (summary.code && (wish === "sit" || wish === "play") ? wish : "watch");
  let name = recall("name");
  for (let problem = ""; ; ) {
    if (problem || (!name && summary.code && !movedSeat))
      ({ name, intent } = await askName(app, summary, { intent, name, problem }));
    remember("name", name);
    render(app, joiningScreen(summary.title));
    const visit = { code, name, token: tokenFor(code), catalog, intent };
    const ended = await attend(app, visit, (problem) => render(app, joiningScreen(summary.title, problem)));
    if (ended.code !== "bad_name") return ended;
    remember("name", undefined);
    problem = ended.message;
  }
}

/** @type {(app: HTMLElement, code: string, token?: string) => Promise<boolean>} */
async function adoptSeat(app, code, token) {
  const held = recall(`token.${code}`);
  if (!token || (held && held !== token && !(await askToSwapSeats(app)))) return false;
  remember(`token.${code}`, token);
  return true;
}
