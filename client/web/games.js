/** @import { GameModule } from "./room/game.js" */

/**
 * Each game loads only when it is needed.
 * @type {Record<string, () => Promise<GameModule>>}
 */
export const games = {
  craps: () => import("./craps/index.js"),
  dilemma: () => import("./dilemma/index.js"),
  league: () => import("./league/index.js"),
};
