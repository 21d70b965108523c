// The screens before a table, and in place of one.
import { button, field, form, h, render } from "../core/dom.js";
import { attempt } from "../core/feedback.js";
import { isolate } from "../core/format.js";
import { languageButton, typedBefore } from "../core/language.js";
import { lobbyLink, notice } from "../core/notice.js";
import { forgetRoom, recentRoom } from "../core/recent.js";
import { t, word } from "../core/text.js";

/** @import { RoomSummary } from "../protocol.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { Intent } from "../core/links.js" */
/** @import { RecentRoom } from "../core/recent.js" */
/** @import { Refusal } from "../core/site.js" */

/** @type {(label: string, classes?: string) => Child} */
const reloadLink = (label, classes = "") =>
  h(`a.button${classes}`, { href: location.pathname + location.search }, label);

/** @type {(title: string, problem?: string) => Child} */
export const joiningScreen = (title, problem) =>
  notice(
    isolate(title),
    h(
      "div.joining",
      { role: "status" },
      h(problem ? "p.problem" : "p.reconnecting", null, problem || t("door.joining")),
    ),
    problem && lobbyLink(),
  );

/**
 * What the door offers, the likeliest first.
 * @type {(summary: RoomSummary, wish: Intent) => Intent[]}
 */
function offers({ code, no_seat }, wish) {
  if (!code) return ["watch"];
  if (no_seat) return no_seat === "full" ? ["queue", "watch"] : ["watch", "queue"];
  return wish === "play" ? ["play"] : ["sit", "watch"];
}

/** @param {RoomSummary} summary */
function company({ no_seat, players }) {
  if (no_seat) return t(no_seat === "full" ? "door.full" : "door.locked");
  return players ? t("door.players", { count: players }) : t("door.empty");
}

/** @type {Record<Intent, string>} */
const OFFER_LABELS = { sit: "door.sit", play: "door.sit", queue: "door.queue", watch: "door.watch" };

/**
 * @param {HTMLElement} app
 * @param {RoomSummary} summary
 * @param {{title: string, game?: string, intent: Intent, name?: string, problem: string, forgetful: boolean}} door
 * @returns {Promise<{name: string | undefined, intent: Intent}>}
 */
export const askName = (app, summary, { title, game, intent, name, problem, forgetful }) =>
  new Promise((resolve) => {
    const [first, second] = offers(summary, intent);
    /** @type {(key: string, usual: string) => string} A game may have its own words for its door. */
    const own = (key, usual) => word({ key: `${summary.game}.${key}` }, usual);
    const typed = problem ? name : (typedBefore.name ?? name);
    const hint = own("door.hint", "");
    const input = () => /** @type {HTMLInputElement} */ (app.querySelector("input"));
    /** @param {Intent} intent */
    const choose = (intent) =>
      resolve({ intent, name: intent === "watch" ? input().value || undefined : input().value });
    const fields = form(
      ".stack",
      () => choose(first),
      field(t("door.your_name"), h("input", { name: "name", value: typed, autocomplete: "nickname", dir: "auto" })),
      hint && h("p.hint", null, hint),
      problem && h("p.problem", { role: "alert" }, problem),
      h(
        "div.offers",
        null,
        h("button.primary", null, own(OFFER_LABELS[first], t(OFFER_LABELS[first]))),
        second && button("", t(OFFER_LABELS[second]), () => choose(second)),
      ),
    );
    const warning = forgetful && h("p.hint", { role: "note" }, t("door.keeps_nothing"));
    const about = game && game !== title && h("p", null, t("room.playing", { game }));
    render(
      app,
      notice(isolate(title), about, h("p.hint", null, company(summary)), fields, warning, languageButton(".plain")),
    );
    input().focus();
  });

/** @type {(app: HTMLElement) => Promise<boolean>} */
export const askToSwapSeats = (app) =>
  new Promise((resolve) =>
    render(
      app,
      notice(
        t("door.move.title"),
        h("p", null, t("door.move.warning")),
        button(".primary", t("door.move.yes"), () => resolve(true)),
        button("", t("door.move.no"), () => resolve(false)),
      ),
    ),
  );

/** @type {(title: string, explanation: string, ...actions: Child[]) => Child} */
const ending = (title, explanation, ...actions) => notice(title, h("p", { role: "alert" }, explanation), actions);

/** @type {(app: HTMLElement) => void} */
export const showLost = (app) =>
  render(app, ending(t("door.end.no_page"), t("door.why.no_page"), lobbyLink(".primary", t("door.go_to_lobby"))));

/** @type {(why: Refusal, code: string) => Child} */
export function endScreen(why, code) {
  const retry = [reloadLink(t("door.try_again"), ".primary"), lobbyLink()];
  switch (why.code) {
    case "closed":
    case "not_found":
      return goneScreen(why.code === "closed", recentRoom(code.match(/\w+/)?.[0].toUpperCase() ?? ""));
    case "removed":
      return ending(t("door.end.removed"), why.message, reloadLink(t("door.go_back_in"), ".primary"), lobbyLink());
    case "banned":
      return ending(t("door.end.banned"), why.message, h("p.hint", null, t("room.ban_may_lift")), retry);
    case "unreachable":
      return ending(t("door.end.unreachable"), why.message, retry);
    default:
      return ending(t("door.end.other"), why.message, retry);
  }
}

/**
 * The server keeps no trace of a room that is gone, so only a browser that saw it close knows that it did not expire.
 * @type {(justClosed: boolean, known?: RecentRoom) => Child}
 */
function goneScreen(justClosed, known) {
  const fate = justClosed || known?.closed ? "closed" : known ? "gone" : "no_room";
  const actions = known
    ? [button(".primary", t("door.start_alike"), () => attempt(() => startAlike(known))), lobbyLink()]
    : lobbyLink(".primary", t("door.start_new"));
  return ending(t(`door.end.${fate}`), t(`door.why.${fate}`), actions);
}

/** @param {RecentRoom} room */
async function startAlike({ code, game, title }) {
  const { createRoom } = await import("../lobby/create.js");
  await createRoom({ game, title }, "sit", { made: () => forgetRoom(code) });
}
