// A room's state, folded from its messages. It holds no rules and needs no DOM.
import { isolate } from "../core/format.js";

/** @import { Message, Messages, Welcome } from "../protocol.js" */

/**
 * @template [G=any]
 * @typedef {Omit<Welcome, "game"> & {game: G}} State
 */

/**
 * @template S
 * @typedef {{[T in keyof Messages]?: (state: S, data: Messages[T]) => void}} Fold
 */

const REMEMBERED_CHATS = 50;

/** @type {<T>(list: T[], limit: number, ...items: T[]) => T[]} */
export const recent = (list, limit, ...items) => [...list, ...items].slice(-limit);

/** @type {(state: State, data: {player: string, name: string}) => void} */
function setName({ room }, { player, name }) {
  room.people[player] = { ...room.people[player], name };
}

/** @type {(state: State, player: string, on: boolean) => void} */
function setQueued({ room }, player, on) {
  room.queue = [...room.queue.filter((other) => other !== player), ...(on ? [player] : [])];
}

/** @type {Fold<State>} */
const roomFold = {
  seat_taken(state, event) {
    state.room.seats[event.seat] = { player: event.player, status: "present" };
    setQueued(state, event.player, false);
    setName(state, event);
  },
  seat_freed({ room }, { seat }) {
    room.seats[seat] = {};
  },
  status_changed(state, { player, status }) {
    state.room.seats[seatOf(state, player)].status = status;
  },
  chat_posted(state, event) {
    state.room.chat = recent(state.room.chat, REMEMBERED_CHATS, event);
    setName(state, event);
  },
  renamed: setName,
  queue_changed(state, event) {
    setQueued(state, event.player, event.on);
    setName(state, event);
  },
  moderated({ room }, { player, person }) {
    room.people[player] = person;
  },
  configured: ({ room }, settings) => Object.assign(room, settings),
  host_changed: ({ room }, hosts) => Object.assign(room, hosts),
  player_forgotten({ room }, { player }) {
    delete room.people[player];
  },
  presence(state, presence) {
    state.presence = presence;
  },
  clocks(state, { clocks }) {
    state.clocks = clocks;
  },
};

/**
 * Applies a message in place. Unknown types only move `seq` on.
 * @type {(state: State, message: Message, gameFold: Fold<any>) => void}
 */
export function apply(state, message, gameFold) {
  const type = /** @type {"ping"} */ (message.type);
  roomFold[type]?.(state, message.data);
  gameFold[type]?.(state.game, message.data);
  state.seq = message.seq ?? state.seq;
}

/** @type {(state: State, player: string) => number} */
export const seatOf = ({ room }, player) => room.seats.findIndex((seat) => seat.player === player);

/**
 * The viewer's id if they may act as themselves, and otherwise an id that nobody has.
 * @param {State} state
 */
export const me = ({ you }) => (you.watch_only ? "nobody" : you.id);

/** @param {State} state */
export const isSeated = (state) => seatOf(state, me(state)) >= 0;

/** @param {State} state */
export const isHost = (state) => state.room.host === me(state);

/**
 * A name that is safe to put in a sentence.
 * @type {(state: State, player: string) => string}
 */
export const nameOf = ({ room }, player) => isolate(room.people[player]?.name ?? "Someone");

/**
 * A word for a seated player who is not taking part.
 * @type {(state: State, player: string) => string}
 */
export function absenceOf(state, player) {
  const status = state.room.seats[seatOf(state, player)]?.status;
  return status === "away" ? "away" : status === "sitting_out" ? "sitting out" : "";
}
