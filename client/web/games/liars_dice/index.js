// The table of liar's dice.
import { addStyles, button, h, icon, isSeated, me, openDialog, t } from "../../kit.js";
import { betweenMatches, ending } from "../../kit-ending.js";
import { Controls } from "./controls.js";
import { drawTable } from "./felt.js";
import { Motion } from "./motion.js";
import { bidsPanel, callPanel, ownHand } from "./panels.js";
import { help } from "./pictures.js";
import { createShield } from "./shield.js";
import { inMatch, playerIn } from "./state.js";
import { bidNews, status, story, tableInWords } from "./words.js";

export { poster } from "./pictures.js";

/** Play now seats so many computers, and the room gives each a different character. */
const OPPONENTS = 3;
const LOOK_BACK = "M4 12a8 8 0 1 0 2.5-5.8M4 4v4h4M12 8v4l3 2";

/** @param {string} text It replaces the buttons, and takes the focus if one of them had it. */
function note(text) {
  const hadFocus = document.activeElement?.closest(".controls");
  const ref = (/** @type {HTMLElement} */ element) => hadFocus && element.focus();
  return h("p.hint.waiting", { key: "note", tabindex: -1, ref }, text);
}

/** @type {(table: import("./state.js").Table) => Promise<import("../../room/game.js").View>} */
export async function createView(table) {
  await addStyles(new URL("./style.css", import.meta.url));
  const { state } = table;
  const [motion, controls, shield] = [new Motion(table), new Controls(table), createShield(table)];
  /** @param {(type: any, data: {}) => unknown} send */
  const start = (send) => send("liars_dice.start", {});
  const own = () => playerIn(state.game, me(state));
  const lastCall = () => callPanel(state, motion.counting);
  // The server has already left the last call in sight before it ends the match.
  const result = () =>
    ending(table, { story: story(state), score: ({ score }) => t("liars_dice.score", { count: score }), wait: 0 });

  function lookBack() {
    const name = t("liars_dice.panel.call");
    const shown = state.game.call && state.game.phase === "bidding";
    return (
      shown &&
      button(".plain.liars-look-back", icon(LOOK_BACK), () => openDialog(name, lastCall), {
        "aria-label": name,
        title: name,
      })
    );
  }

  return {
    className: "liars",
    draw: (ctx, felt) => drawTable(ctx, felt, table, motion.showdown),
    applied(message, animate) {
      shield.applied(message);
      controls.update();
      return motion.applied(message, animate);
    },
    status: () => status(state, motion.counting),
    describe: () => tableInWords(state, motion.counting),
    moment() {
      const { phase, bids, match_round: round } = state.game;
      if (phase === "waiting") return t("liars_dice.replay.before");
      if (phase !== "bidding") return status(state, motion.counting);
      return bids.length ? bidNews(state, bids[bids.length - 1]) : t("liars_dice.replay.dealt", { round });
    },
    myTurn: () => controls.myTurn,
    controls() {
      if (!inMatch(state.game)) return betweenMatches(table, start);
      if (!isSeated(state)) return null;
      // Whoever has just lost their last die keeps the buttons until the next deal, so that the table stays still.
      if (state.game.hand) return controls.render();
      return note(t(own() ? "liars_dice.note.out" : "liars_dice.note.latecomer"));
    },
    overlay: () => [lookBack(), state.game.phase === "over" && result(), shield.render(), ownHand(state)],
    help: () => help(state.game.wild_ones),
    panels: { "liars_dice.panel.bids": () => bidsPanel(state, motion.counting), "liars_dice.panel.call": lastCall },
    costOfLeaving: () => (inMatch(state.game) && own()?.dice ? t("liars_dice.leaving") : ""),
    matchInPlay() {
      const { players, match_round: round } = state.game;
      const count = players.filter(({ dice }) => dice).length;
      return inMatch(state.game) ? t("liars_dice.in_play", { round, count }) : "";
    },
    async playNow() {
      for (let i = 0; i < OPPONENTS; i++) await table.send("add_computer", {});
      start(table.send);
    },
  };
}

/** @type {import("../../room/game.js").GameModule["replay"]} */
export const replay = {
  chapter: "liars_dice.replay.chapter",
  mark({ type }) {
    if (type === "liars_dice.round") return "chapter";
    return ["liars_dice.bid_made", "liars_dice.called", "match_ended"].includes(type) ? "step" : undefined;
  },
};
