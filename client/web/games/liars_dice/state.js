// The server's view of the game, and what can be read from it. It needs no DOM.

/** @typedef {{count: number, face: number}} Bid */
/** @typedef {Bid & {round: number, player: string, turn: string, by?: "clock" | "stand_in"}} BidMade */

/**
 * @typedef {object} Player
 * @property {string} player
 * @property {number} seat
 * @property {number} dice
 * @property {string} [computer]
 * @property {"away" | "sitting_out" | "left" | "removed"} [stand_in] Why a computer plays for them.
 * @property {number} [right_calls]
 */

/**
 * @typedef {object} Call
 * @property {number} round
 * @property {string} player
 * @property {"clock" | "stand_in"} [by]
 * @property {BidMade} bid
 * @property {Record<string, number[]>} hands
 * @property {Record<string, number>} seats
 * @property {number} found
 * @property {string} loser
 * @property {string} secret
 * @property {number} reveal_ms
 */

/**
 * @typedef {object} Game
 * @property {"waiting" | "bidding" | "reveal" | "over"} phase
 * @property {number} round
 * @property {number} match_round
 * @property {Player[]} players
 * @property {string} [turn]
 * @property {BidMade[]} bids
 * @property {string} [commit]
 * @property {Call} [call]
 * @property {boolean} [hurried] Only computers have dice, and they play fast.
 * @property {Bid & {player: string, found: number}} [bluff] The match's boldest false bid that nobody called.
 * @property {boolean} wild_ones
 * @property {number[]} lowest By face from 1 to 6, the least count that can be bid, or 0.
 * @property {number[]} [hand]
 */

/** @typedef {import("../../room/state.js").State<Game>} State */
/** @typedef {import("../../room/game.js").Table<Game>} Table */

export const FACES = [1, 2, 3, 4, 5, 6];

/** @param {Game} game */
export const inMatch = ({ phase }) => phase === "bidding" || phase === "reveal";

/** @param {Player[]} players */
export const diceOn = (players) => players.reduce((sum, { dice }) => sum + dice, 0);

/** @type {(game: Game, id?: string) => Player | undefined} */
export const playerIn = ({ players }, id) => players.find(({ player }) => player === id);

/** @type {(game: Game) => Call | undefined} The call whose hands lie open on the table. */
export const openCall = ({ phase, call }) => (phase === "bidding" ? undefined : call);

/** @type {(die: number, face: number, wild: boolean) => boolean} */
export const counts = (die, face, wild) => die === face || (wild && die === 1);

/** @type {(hand: number[], face: number, wild: boolean) => number} */
export const matching = (hand, face, wild) => hand.filter((die) => counts(die, face, wild)).length;

/** @param {Call} call */
export const holds = ({ found, bid }) => found >= bid.count;

/** @param {number[]} hand */
export const sorted = (hand) => [...hand].sort();

/** @type {(game: Game) => Player[]} The players as they were dealt in, before any open call cost one a die. */
export function asDealt(game) {
  const call = openCall(game);
  return game.players.map((player) => (player.player === call?.loser ? { ...player, dice: player.dice + 1 } : player));
}

/**
 * The legal bid that is nearest to a wish, if there is any. With no wish it is the lowest.
 * @type {(game: Game, wish?: Partial<Bid>) => Bid | undefined}
 */
export function legalBid({ lowest, players }, { count = 0, face = 0 } = {}) {
  const open = FACES.filter((face) => lowest[face - 1]).sort((a, b) => lowest[a - 1] - lowest[b - 1]);
  const chosen = open.includes(face) ? face : open[0];
  if (!chosen) return undefined;
  return { count: Math.min(Math.max(count, lowest[chosen - 1]), diceOn(players)), face: chosen };
}

/** A raise starts at the lowest while a sensible count is at most this many taps above it. */
const FEW_TAPS = 3;

/**
 * The count at which a turn starts: one under what the table is expected to hold of a face, which is true more often
 * than not. It owes nothing to the viewer's hand, so a bid that is made as offered gives nothing away.
 * @param {Game} game
 */
export function startingCount(game) {
  const likely = Math.floor(diceOn(game.players) / (game.wild_ones ? 3 : 6)) - 1;
  const lowest = legalBid(game)?.count ?? 0;
  return game.bids.length && likely - lowest <= FEW_TAPS ? lowest : Math.max(lowest, likely);
}
