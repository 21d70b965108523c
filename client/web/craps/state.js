import { recent } from "../room/state.js";

/** @import { CrapsView } from "../protocol.js" */

const REMEMBERED_ROLLS = 30;

/** @type {import("../room/state.js").Fold<CrapsView>} */
export const fold = {
  "craps.committed"(game, { commit }) {
    game.commit = commit;
  },
  "craps.chips_moved"(game, { players }) {
    Object.assign(game.players, players);
  },
  "craps.turn"(game, { shooter, waiting }) {
    Object.assign(game, { shooter, waiting });
  },
  "craps.rolled"(game, event) {
    const { roll, dice, call, point, shooter, waiting, open } = event;
    Object.assign(game, { roll: roll + 1, commit: event.next_commit, point, shooter, waiting, open });
    Object.assign(game.players, event.players);
    game.recent = recent(game.recent, REMEMBERED_ROLLS, { roll, dice, call });
  },
  player_forgotten(game, { player }) {
    delete game.players[player];
  },
};

/** @param {import("../protocol.js").CrapsPlayer} player */
export const staked = ({ bets }) => Object.values(bets).reduce((sum, bet) => sum + bet, 0);

/**
 * What a player is up or down, buy-ins apart.
 * @param {import("../protocol.js").CrapsPlayer} player
 */
export const net = (player) => player.chips + staked(player) - player.bought_in;
