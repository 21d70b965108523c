// What a student takes away: their earnings, and the strategy that their play most resembles.
import { h, number, t } from "../../kit.js";
import { deckOf } from "./decks.js";
import { shownName } from "./names.js";
import { planOf } from "./state.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Game, Resemblance } from "./state.js" */

/** @type {(game: Game, played: Resemblance) => Child} */
function resemblance(game, { treatment, strategies, matched, compared }) {
  const deck = deckOf(game);
  const names = strategies.map((id) => t(`class.strategy.${id}.${deck.id}`));
  const [first, second] = [deck.name("cooperate"), deck.name("defect")];
  const alone = strategies.length === 1;
  return h(
    "li",
    null,
    h("small", null, h("bdi", null, shownName(planOf(game).treatments, treatment))),
    h("h3", null, alone ? t("class.summary.like", { name: names[0] }) : t("class.summary.several")),
    alone
      ? h("p", null, t(`class.strategy.${strategies[0]}.about`, { first, second }))
      : h(
          "p.class-tied",
          null,
          names.map((name) => h("span", null, name)),
        ),
    h(
      "small",
      null,
      t(`class.summary.${alone ? "fits" : "each_fits"}${matched === compared ? "_all" : ""}`, {
        matched,
        count: compared,
      }),
    ),
  );
}

/** @type {(game: Game) => Child} */
export function summaryPage(game) {
  const { points = 0, treatments: played = [] } = game.you?.summary ?? {};
  const treatments = played.filter(({ strategies }) => strategies?.length);
  return h(
    "section.class-page.class-summary",
    { key: "summary", tabindex: 0, "aria-label": t("class.summary.title") },
    h("h2", null, h("small", null, t("class.summary.title")), h("strong", null, number(points))),
    treatments.length
      ? h(
          "ul",
          null,
          treatments.map((each) => resemblance(game, each)),
        )
      : h("p", null, t("class.summary.no_cards")),
  );
}
