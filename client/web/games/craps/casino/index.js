// The casino table: joins the felt, the buttons over it and the controls under it.
import { addStyles, attempt, button, h, me, t } from "../../../kit.js";
import { mainButton } from "../buttons.js";
import { loadDetails } from "../on-demand.js";
import { Adviser } from "./adviser.js";
import { Betting } from "./betting.js";
import { drawCasino } from "./felt/index.js";
import { Rack } from "./rack.js";
import { Targets } from "./targets.js";
import { tools } from "./tools.js";

/** @import { Play } from "../play.js" */
/** @import { Tips } from "../tips.js" */
/** @import { Layout } from "../view.js" */

/**
 * The parts that the casino's controls share.
 * @typedef {object} Casino
 * @property {Play} play
 * @property {Tips} tips
 * @property {Betting} betting
 * @property {Adviser} adviser
 * @property {Rack} rack
 * @property {(spots: string[], shown?: string) => unknown} explain
 * @property {() => unknown} showBets
 * @property {typeof sheets} sheets
 */

const sheets = async () =>
  (await Promise.all([import("./sheets.js"), addStyles(new URL("./sheets.css", import.meta.url)), loadDetails()]))[0];

/** @type {(play: Play, tips: Tips) => Layout} */
export function createLayout(play, tips) {
  const betting = new Betting(play);
  /** @type {Casino} */
  const casino = {
    play,
    tips,
    betting,
    adviser: new Adviser(play),
    rack: new Rack(play, betting),
    sheets,
    explain: (spots, shown) => attempt(async () => (await sheets()).explain(casino, spots, shown)),
    showBets: () => attempt(async () => (await sheets()).showBets(play)),
  };
  const targets = new Targets(casino);
  const putCardAway = () => targets.close();
  const openMore = () => attempt(async () => (await sheets()).openMore(casino));

  return {
    draw(ctx, felt) {
      targets.followFelt();
      return drawCasino(ctx, felt, play, {
        page: targets.page,
        chosen: targets.card?.spot,
        suggested: play.rolling ? undefined : tips.suggestion?.spot,
        pending: play.slip.changes,
        isOpen: (id) => play.isOpen(id),
      });
    },
    applied(message) {
      casino.adviser.applied(message);
      if (message.type === "craps.ended") putCardAway();
      // So that the first tap on a bet need not wait for its card.
      if (message.data?.action === "bet" && message.data.player === me(play.table.state)) attempt(sheets);
    },
    overlay: () => play.table.stage.width > 0 && targets.render(),
    controls: () =>
      h(
        "div.casino-controls",
        { class: tips.on && "with-tip" },
        tips.render(),
        h(
          "div.bet-tools",
          null,
          play.offers && tools(casino, play.offers, putCardAway),
          button(".more", t("craps.more.button"), () => [putCardAway(), openMore()]),
        ),
        h("div.rack", null, casino.rack.render(), mainButton(play, putCardAway)),
      ),
  };
}
