// The end of a match, the same in every game.
import { restartTurns } from "../canvas/by-turns.js";
import { onTV } from "../canvas/label.js";
import { noise } from "../canvas/shapes.js";
import { seatColor } from "../canvas/theme.js";
import { button, h, icon } from "../core/dom.js";
import { announce, openDialog } from "../core/feedback.js";
import { isolate, list } from "../core/format.js";
import { t } from "../core/text.js";
import { nameNow } from "../record/words.js";
import { me } from "../room/state.js";
import { loaded } from "./assets.js";
import { eveningList, fittedLists, matchList, wholeList } from "./lists.js";
import { whoCalledIt } from "./picks.js";
import { inOrder, unbroken } from "./results.js";
import { showingOf } from "./showing.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Place } from "../protocol.js" */
/** @import { Table } from "../room/game.js" */

/**
 * @typedef {object} Extras
 * @property {string} [story] One line about the match.
 * @property {string | false} [detail] A second, plainer line.
 * @property {(place: Place) => string | false | undefined} [name] Words a name, as of a computer that has no seat.
 * @property {(place: Place) => string} [score] Words a score, where a plain number will not do.
 * @property {(place: Place) => string | false | undefined} [note] A few words beside a name.
 * @property {{label: string, href?: string, action?: () => unknown}[]} [links] Downloads, or things to open.
 * @property {number} [wait] How many milliseconds a result that has just come in leaves the table in sight.
 * @property {boolean} [announced] The game has told screen readers who won, so the ending does not.
 */

const CROWN = "M4 18L2.5 8l5.5 4 4-7 4 7 5.5-4L20 18zM5 21h14";
const CONFETTI = 36;
/** More joint winners than this are counted in the headline, and named in the list alone. */
const MOST_NAMED = 6;

/** @type {(table: Table<any>, extras?: Extras) => Child} */
export function resultSheet(table, extras = {}) {
  const { last_match: last, record } = table.state.room;
  if (!last || !loaded(table)) return null;
  const places = last.places
    .map((place) => ({ ...place, name: nameNow(table.state, place) }))
    .map((place) => ({ ...place, name: extras.name?.(place) || place.name }));
  const showing = showingOf(table);
  showing.wait = extras.wait ?? showing.wait;
  if (showing.waiting) return null;
  const winners = inOrder(places).filter(({ place }) => place === 1);
  if (!showing.begun) {
    showing.begun = true;
    restartTurns(); // a TV opens on the winners, whichever page its other lists had reached
    if (!extras.announced) announce(inWords(winners));
  }
  const toggle = () => {
    showing.aside = !showing.aside;
    table.refresh();
  };
  if (showing.aside)
    return button(".ending-back", [icon(CROWN), h("span", null, t("ending.title"))], toggle, {
      key: "ending",
      "aria-label": t("ending.back"),
    });

  const match = matchList(table, places, extras);
  const named = winners.length > 1 && winners.length <= MOST_NAMED ? winners.length : 0;
  const lists = fittedLists(table, [{ ...match, named }, ...(onTV() ? eveningList(table) : [])]);
  const legend = (/** @type {boolean} */ shown) =>
    match.legend && h("p.ending-legend", { class: !shown && "left-out" }, match.legend);
  const openAll = () => openDialog(t("ending.title"), () => [wholeList(table, match), legend(true)]);
  const links = [
    { label: t("ending.aside"), action: toggle },
    ...(lists.shown === places.length ? [] : [{ label: t("ending.all", { count: places.length }), action: openAll }]),
    ...(record && table.openRecord ? [{ label: t("record.title"), action: table.openRecord }] : []),
    ...(extras.links ?? []),
  ];
  const { celebrating } = showing;
  return h(
    "section.ending",
    { key: "ending", class: celebrating && "celebrating", "aria-label": t("ending.title") },
    celebrating && winners.length > 0 && confetti(),
    h(
      "div.ending-sheet",
      { tabindex: 0 },
      headline(winners, me(table.state)),
      extras.story && h("p.ending-story", null, unbroken(extras.story)),
      extras.detail && h("p.ending-detail", null, unbroken(extras.detail)),
      last.struck && h("p.ending-detail", null, h("strong", null, t("ending.struck"))),
      lists.html,
      legend(lists.shown > 0),
      whoCalledIt(table.state),
    ),
    h("div.ending-links", null, links.map(link)),
  );
}

/** @type {(link: NonNullable<Extras["links"]>[number]) => Child} */
const link = ({ label, href, action }) =>
  action
    ? button(".plain", label, action, { key: label })
    : h("a.button.plain", { key: label, href, download: "" }, label);

/** @type {(winners: Place[]) => string} */
function inWords(winners) {
  const count = winners.length;
  if (count === 0 || count > MOST_NAMED) return t(count ? "ending.winners" : "ending.no_winner", { count });
  return t("ending.announced", { count, names: winners.map(({ name }) => isolate(name)) });
}

/** @type {(winners: Place[], viewer: string) => Child} */
function headline(winners, viewer) {
  const count = winners.length;
  const won = winners.some(({ player }) => player === viewer);
  // These are not plural forms, since in Russian the form for 1 also serves for 21.
  const [alone, shared] = won ? ["ending.you_win", "ending.you_share"] : ["ending.winner", "ending.winners"];
  const verdict = t(count === 0 ? "ending.no_winner" : count === 1 ? alone : shared, { count });
  if (count === 0 || count > MOST_NAMED) return h("h2.ending-names", null, verdict);
  const names = winners.map(({ name }) => name);
  return [
    h("p.ending-verdict", null, icon(CROWN), verdict),
    h(
      "h2.ending-names",
      {
        class: count > 1 && "joint",
        vars: { letters: names.join("").length },
        "aria-label": count > 1 ? list(names) : undefined,
      },
      names.map((name) => h("bdi", null, unbroken(name))),
    ),
  ];
}

const confetti = () =>
  h(
    "div.ending-confetti",
    { "aria-hidden": true },
    Array.from({ length: CONFETTI }, (_, i) =>
      h("i", { vars: { color: seatColor(i % 7), x: (i + 0.5) / CONFETTI, lag: noise(i), sway: noise(i + 99) - 0.5 } }),
    ),
  );
