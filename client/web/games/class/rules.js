// A treatment's rules, in plain words and as a table.
import { h, number, t } from "../../kit.js";
import { CARDS } from "../dilemma/deck.js";
import { byLength } from "./names.js";
import { pointsFor } from "./state.js";

/** @import { Card, Payoffs } from "../../protocol.js" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Deck } from "../dilemma/deck.js" */
/** @import { Treatment } from "./state.js" */

/**
 * The viewer's points, and then their partner's, for each pair of cards.
 * @type {(payoffs: Payoffs, deck: Deck, marked?: Card[]) => Child}
 */
export function payoffTable(payoffs, deck, marked) {
  /** @type {(scope: string, who: string, card: Card) => Child} */
  const heading = (scope, who, card) => h("th", { scope }, t(`class.payoffs.${who}.${deck.id}.${card}`));
  /** @type {(own: Card, other: Card) => Child} */
  function cell(own, other) {
    const [mine, theirs] = [pointsFor(payoffs, own, other), pointsFor(payoffs, other, own)];
    return h(
      "td",
      { class: marked?.[0] === own && marked[1] === other && "marked" },
      h("span.unseen", null, t("class.payoffs.cell", { mine, theirs })),
      h("span", { "aria-hidden": true }, h("b", null, number(mine)), h("span", null, number(theirs))),
    );
  }
  const key = [h("b", null, t("class.payoffs.yours")), h("span", null, t("class.payoffs.theirs"))];
  return h(
    "table.class-payoffs",
    { key: "payoffs", "aria-label": t("class.payoffs.title") },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("td", null, h("span", { "aria-hidden": true }, key)),
        CARDS.map((other) => heading("col", "they", other)),
      ),
    ),
    h(
      "tbody",
      null,
      CARDS.map((own) =>
        h(
          "tr",
          null,
          heading("row", "you", own),
          CARDS.map((other) => cell(own, other)),
        ),
      ),
    ),
  );
}

/** @param {Treatment} treatment */
export const lengthRule = (treatment) => h("p.class-length", null, byLength("class.rules.length", treatment));

/** @type {(treatment: Treatment, deck: Deck) => Child} */
export const rules = (treatment, deck) => [
  h("p", null, t("class.rules.cards")),
  payoffTable(treatment.payoffs, deck),
  lengthRule(treatment),
];
