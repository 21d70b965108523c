// The record book's tables, from a room's state. It needs no DOM.
import { locale } from "../core/format.js";

/** @import { PlayerRecord } from "../protocol.js" */
/** @import { State } from "../room/state.js" */

/** @typedef {PlayerRecord & {player: string, place: number}} Standing */

const names = new Intl.Collator(locale, { numeric: true });

/**
 * A table by points, then wins. Equals share a place, and go by name.
 * @type {(record?: Record<string, PlayerRecord>) => Standing[]}
 */
export function standings(record = {}) {
  /** @type {(a: PlayerRecord, b: PlayerRecord) => number} */
  const order = (a, b) => b.points - a.points || b.wins - a.wins;
  const rows = Object.entries(record).map(([player, results]) => ({ ...results, player }));
  rows.sort((a, b) => order(a, b) || names.compare(a.name, b.name));
  return rows.map((row) => ({ ...row, place: 1 + rows.findIndex((other) => order(other, row) === 0) }));
}

/**
 * Whether six hours have passed since the season's latest match.
 * @type {(state: State, now?: number) => boolean}
 */
export const isOver = ({ room }, now = Date.now()) => now >= (room.evening?.until ?? Infinity);

/**
 * Tonight's table. It is empty once the latest evening is over, until a match starts the next.
 * @type {(state: State, now?: number) => Standing[]}
 */
export const tonight = (state, now) => (isOver(state, now) ? [] : standings(state.room.evening?.record));

/**
 * Whether tonight's table is the season's too, as on its first evening.
 * @type {(state: State, now?: number) => boolean}
 */
export function tonightIsAll(state, now) {
  /** @param {Standing[]} rows */
  const figures = (rows) => rows.map(({ player, wins, points }) => `${player} ${wins} ${points}`).join();
  return figures(tonight(state, now)) === figures(standings(state.room.record));
}
