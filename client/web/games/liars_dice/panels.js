// The round's bids, the last call and the viewer's hand, in HTML.
import { h, nameOf, onTV, seatColor, t } from "../../kit.js";
import { bidFigure, die } from "./dice-html.js";
import { counts, inMatch, playerIn, sorted } from "./state.js";
import { about, bidNews, callNews, handWords, verdict } from "./words.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Call, State } from "./state.js" */

/** Nobody scrolls a TV. */
const MOST_ON_A_TV = 6;

/** @type {(state: State, player: string, said: string, shown: Child, note?: string) => Child} */
function row(state, player, said, shown, note) {
  const swatch = h("span.swatch", { vars: { color: seatColor(playerIn(state.game, player)?.seat ?? -1) } });
  const who = h("span.grow", { "aria-hidden": true }, nameOf(state, player), note && h("small", null, note));
  return h("li.row", { "aria-label": said }, swatch, who, shown);
}

/** @type {(state: State, call: Call) => Child} */
const callInWords = (state, call) => h("p", null, callNews(state, call), " ", h("strong", null, verdict(state, call)));

/** @type {(state: State) => Child} The latest first. */
function bidList(state) {
  const bids = state.game.bids.slice(onTV() ? -MOST_ON_A_TV : 0).reverse();
  if (!bids.length) return h("p.hint", null, t("liars_dice.panel.no_bids"));
  const rows = bids.map((bid) =>
    row(state, bid.player, bidNews(state, bid), bidFigure(bid), bid.by && t(`liars_dice.felt.${bid.by}`)),
  );
  return h("ol.liars-list", null, rows);
}

/** @type {(state: State) => Child} It takes the table's place while any panel covers that, as on a phone. */
export function ownHand({ game }) {
  const { hand } = game;
  if (!hand || !inMatch(game)) return null;
  const dice = sorted(hand).map((face) => die(face));
  return h(
    "div.row.liars-own",
    { role: "img", "aria-label": t("liars_dice.describe.hand", { hand: handWords(hand) }) },
    h("span", null, t("liars_dice.panel.hand")),
    h("span.liars-figure", null, dice),
  );
}

/** @type {(state: State, counting: boolean) => Child} A TV hides its tabs, so it gets headings, and the last call too. */
export function bidsPanel(state, counting) {
  if (!onTV()) return bidList(state);
  const { call } = state.game;
  return [
    h("div", null, h("h2", null, t("liars_dice.panel.bids")), bidList(state)),
    call && !counting && h("div", null, h("h2", null, t("liars_dice.panel.call")), callInWords(state, call)),
  ];
}

/** @type {(state: State, counting: boolean) => Child} */
export function callPanel(state, counting) {
  const { call, players, wild_ones } = state.game;
  if (!call) return h("p.hint", null, t("liars_dice.panel.no_call"));
  if (counting) return h("p", null, callNews(state, call));
  const rows = players.map(({ player }) => {
    const hand = call.hands[player];
    const dice = sorted(hand ?? []).map((face) => die(face, counts(face, call.bid.face, wild_ones) ? "lit" : "dim"));
    return (
      hand &&
      row(state, player, about(state, "had", player, { hand: handWords(hand) }), h("span.liars-figure", null, dice))
    );
  });
  return [callInWords(state, call), h("ul.liars-list", null, rows)];
}
