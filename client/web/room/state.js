// A room's state, folded from its messages. It holds no rules and needs no DOM.
import { isolate } from "../core/format.js";
import { t } from "../core/text.js";
import { RememberedChats, RememberedNews } from "../limits.js";

/** @import { Audience, Message, Messages, Welcome } from "../protocol.js" */

/**
 * @template [G=any]
 * @typedef {Omit<Welcome, "game"> & {game: G, audience?: Audience}} State
 */

/**
 * @template S
 * @typedef {{[T in keyof Messages]?: (state: S, data: Messages[T], seq: number | undefined, viewer: string) => void}} Fold
 */

/** The events that `room.news` keeps. */
const NEWS = new Set([
  "seat_taken",
  "seat_freed",
  "queue_changed",
  "renamed",
  "configured",
  "game_switched",
  "moderated",
  "removed",
  "host_changed",
  "chat_cleared",
  "match_struck",
  "season_started",
]);

/** @type {<T>(list: T[], limit: number, ...items: T[]) => T[]} */
export const recent = (list, limit, ...items) => [...list, ...items].slice(-limit);

/** @type {(state: State, data: {player: string, name: string}) => void} */
function setName({ room }, { player, name }) {
  room.people[player] = { ...room.people[player], name };
  for (const record of [room.record, room.evening?.record]) if (record?.[player]) record[player].name = name;
}

/** @type {(state: State, player: string, on: boolean) => void} */
function setQueued({ room }, player, on) {
  room.queue = [...room.queue.filter((other) => other !== player), ...(on ? [player] : [])];
}

/** @type {Fold<State>} */
const roomFold = {
  seat_taken(state, { seat, player, name, computer }) {
    const { room, you } = state;
    room.seats[seat] = { player, status: "present", ...(computer && { computer }) };
    setName(state, { player, name });
    if (computer) room.people[player].computer = computer;
    setQueued(state, player, false);
    if (player === you.id) delete you.lost;
  },
  seat_freed({ room }, { seat }) {
    room.seats[seat] = {};
  },
  status_changed(state, { player, status }) {
    state.room.seats[seatOf(state, player)].status = status;
  },
  chat_posted(state, event, seq) {
    state.room.chat = recent(state.room.chat, RememberedChats, { ...event, seq });
    if (event.player) setName(state, event);
  },
  chat_cleared({ room }) {
    room.chat = [];
  },
  renamed: setName,
  queue_changed(state, event) {
    setQueued(state, event.player, event.on);
    setName(state, event);
    if (event.on && event.player === state.you.id) delete state.you.lost;
  },
  moderated({ room }, { player, person }) {
    room.people[player] = person;
    if (person.banned) room.chat = room.chat.filter((message) => message.player !== player);
  },
  configured: ({ room }, { changed, ...settings }) => Object.assign(room, settings),
  host_changed: ({ room }, { host, owner }) => Object.assign(room, { host, owner }),
  match_ended({ room }, match) {
    room.last_match = match;
  },
  match_struck({ room }, { last }) {
    if (last && room.last_match) room.last_match.struck = true;
  },
  season_started({ room }, { season }) {
    room.past_seasons = season - 1;
    delete room.record;
    delete room.evening;
  },
  record({ room }, book) {
    Object.assign(room, book);
    if (!Object.keys(book.record).length) delete room.record;
  },
  picks(state, picks) {
    state.picks = picks;
  },
  view(state, { game }) {
    state.game = game;
  },
  audience(state, audience) {
    state.audience = audience;
  },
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
 * @type {(state: State, message: Message, gameFold?: Fold<any>) => void}
 */
export function apply(state, message, gameFold) {
  const type = /** @type {"ping"} */ (message.type);
  const { seq, data } = message;
  roomFold[type]?.(state, data, seq, me(state));
  gameFold?.[type]?.(state.game, data, seq, me(state));
  if (NEWS.has(type)) state.room.news = recent(state.room.news ?? [], RememberedNews, { type, seq, data });
  state.seq = seq ?? state.seq;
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

/** @param {State} state In an anonymous game the others' seats look free. */
export const hasFreeSeat = ({ room: { seats }, presence: { players = 0 } }) =>
  players < seats.length && seats.some((seat) => !seat.player);

/** @param {State} state Whether the viewer may neither react nor change their name. */
export const isSilenced = (state) =>
  state.room.people[state.you.id]?.muted || (state.presence.silent && !isHost(state));

/**
 * A name that is safe to put in a sentence.
 * @type {(state: State, player: string) => string}
 */
export const nameOf = ({ room, presence }, player) =>
  isolate(room.people[player]?.name ?? (player === room.host ? presence?.host_name : undefined) ?? t("room.someone"));

/**
 * A word to show for a seated player who is not taking part, or nothing.
 * @type {(state: State, player: string) => string}
 */
export function absenceOf(state, player) {
  const status = state.room.seats[seatOf(state, player)]?.status;
  return status === "away" ? t("room.away") : status === "sitting_out" ? t("room.sitting_out") : "";
}

/** @param {State} state */
export const hasCompany = ({ presence, room }) =>
  Boolean(presence.players) ||
  presence.spectators + room.seats.filter(({ player, computer }) => player && !computer).length > 1;
