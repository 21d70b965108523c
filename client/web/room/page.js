// The way into a room: its door, or its replay.
import { render } from "../core/dom.js";
import { showFailure } from "../core/failure.js";
import { closeDialogs, toast } from "../core/feedback.js";
import { canKeepTokens, keepToken, newToken, storedToken, tokenInCookie } from "../core/identity.js";
import { readLink, tailOf } from "../core/links.js";
import { recall, remember } from "../core/memory.js";
import { markClosed, recentRoom } from "../core/recent.js";
import { api, isRefusal, isTransient } from "../core/site.js";
import { t } from "../core/text.js";
import { gameName, roomTitle } from "../core/titles.js";
import { loadGameText } from "../games.js";
import { askName, askToSwapSeats, endScreen, joiningScreen } from "./screens.js";
import { attend } from "./session.js";

/** @import { Catalog, RoomSummary } from "../protocol.js" */
/** @import { RoomLink } from "../core/links.js" */
/** @import { Refusal } from "../core/site.js" */

const RETRY_AFTER = 3000;
const SLOW_JOIN = 15_000;
const TOKEN = /^[\w-]{22,128}$/;

/** @param {HTMLElement} app */
export function open(app) {
  const link = readLink(location.href);
  setAddress(link.code, { ...link, seat: undefined }); // no token stays on show
  addEventListener("hashchange", () => location.reload());
  return visit(app, link);
}

/** @type {(code: string, tail: Omit<RoomLink, "code">) => void} */
function setAddress(code, tail) {
  const path = location.pathname.replace(/[^/]+(?=\/?$)/, encodeURIComponent(code));
  history.replaceState(history.state, "", path + tailOf(tail));
}

/** @type {(app: HTMLElement, link: RoomLink) => Promise<void>} */
async function visit(app, link) {
  /** @type {Refusal} */
  let why;
  try {
    const [summary, catalog] = await Promise.all([api(`rooms/${encodeURIComponent(link.code)}`), api("games?lean")]);
    link.code = summary.code ?? summary.watch;
    setAddress(link.code, { ...link, seat: undefined });
    if (link.at !== undefined) return await (await import("../replay/page.js")).open(app, link.code, catalog, link.at);
    why = await enter(app, summary, catalog, summary.code ? link : { code: link.code, intent: "watch" });
  } catch (error) {
    if (!isRefusal(error)) return showFailure(error);
    why = error;
  }
  if (why.code === "closed") markClosed(link.code);
  closeDialogs();
  document.title = t("page.title");
  render(app, endScreen(why, link.code));
  // Nobody is there to press a button on a TV.
  if (isTransient(why)) setTimeout(() => visit(app, link), RETRY_AFTER);
}

/** @type {(app: HTMLElement, summary: RoomSummary, catalog: Catalog, link: RoomLink) => Promise<Refusal>} */
async function enter(app, summary, catalog, { code, seat, intent }) {
  const gameText = loadGameText(summary.game).catch(() => {}); // a game may word the door's buttons
  const returning = await findIdentity(app, summary, seat);
  const forgetful = Boolean(summary.code) && !(await canKeepTokens());
  const info = catalog.games.find(({ id }) => id === summary.game);
  const known = recentRoom(code);
  let name = recall("name");
  // A teacher needs no name, and wants the students' real ones, whatever they go by among friends.
  const nameless = info?.hosted ? !known?.host && !(name && known) : !name;
  let askFirst = Boolean(summary.code) && nameless && !(returning && intent === "watch");
  if (forgetful && !askFirst) toast(t("door.keeps_nothing"));
  await gameText;
  const title = roomTitle(catalog, summary);
  const game = info && gameName(info);
  for (let problem = ""; ; askFirst = true) {
    if (askFirst) ({ name, intent } = await askName(app, summary, { title, game, intent, name, problem, forgetful }));
    remember("name", name);
    const ended = await join(app, title, { code, name, token: claimToken(summary), catalog, intent });
    if (ended.code !== "bad_name") return ended;
    remember("name", undefined);
    problem = ended.message;
  }
}

/**
 * Takes up a token from the cookie or from a seat link. It reports whether the room may know the visitor by a name
 * that this browser lacks, or may have a seat for them when it has none for a newcomer.
 * @type {(app: HTMLElement, summary: RoomSummary, seat?: string) => Promise<boolean>}
 */
async function findIdentity(app, summary, seat) {
  const stored = storedToken(summary);
  const held = stored ?? (await tokenInCookie(summary));
  if (seat !== undefined && !TOKEN.test(seat)) toast(t("door.seat_link_cut"));
  else if (seat && (!held || held === seat || (await askToSwapSeats(app)))) {
    keepToken(summary, seat);
    return true;
  }
  if (held && !stored) keepToken(summary, held);
  return Boolean(held && (!stored || summary.no_seat));
}

/** @param {RoomSummary} summary */
function claimToken(summary) {
  const token = storedToken(summary) ?? newToken();
  keepToken(summary, token);
  return token;
}

/** @type {(app: HTMLElement, title: string, visit: import("./session.js").Visit) => Promise<Refusal>} */
async function join(app, title, visit) {
  setAddress(visit.code, { intent: "watch" }); // so that a reload takes no seat
  const show = (/** @type {string} */ problem) => render(app, joiningScreen(title, problem));
  const slow = setTimeout(() => app.querySelector(".joining .reconnecting") && show(t("door.slow")), SLOW_JOIN);
  show("");
  const ended = await attend(app, visit, show);
  clearTimeout(slow);
  return ended;
}
