// The server's view of a class, and what can be read from it. It needs no DOM.

/** @import { Card, Payoffs } from "../../protocol.js" */

/** @typedef {{name: string, unnamed?: boolean, payoffs: Payoffs, rounds?: number, continue?: number}} Treatment */

/**
 * @typedef {object} Plan
 * @property {Treatment[]} treatments
 * @property {number} matches
 * @property {"within" | "between"} design
 * @property {boolean} [neutral]
 * @property {number} [rehearsal] How many computer students there are.
 * @property {number} first_match
 */

/**
 * Students who play in step.
 * @typedef {object} Group
 * @property {string} treatment
 * @property {number} match
 * @property {number} number The match's place in its treatment, from 1.
 * @property {number} round
 * @property {"reading" | "playing" | "result" | "drawn" | "done"} phase
 * @property {number} students
 * @property {number} done How many are through the questions, or have a card down.
 * @property {boolean} [over] Whether that was the match's last round.
 * @property {number} [draw] From 1 to 100.
 */

/** @typedef {{round: number, card: Card, other: Card, points: number, timed_out?: boolean, covered?: boolean}} Result */
/** @typedef {{treatment: string, compared: number, strategies: string[], matched: number}} Resemblance */

/**
 * @typedef {object} You
 * @property {boolean} [reader] Whether the server knows that this student reads a page.
 * @property {number} [group]
 * @property {string} [ready] The last treatment whose questions they answered.
 * @property {number} points
 * @property {number} [match]
 * @property {boolean} [computer] Whether the partner is one.
 * @property {Card} [card]
 * @property {Result[]} rounds
 * @property {{points: number, treatments: Resemblance[]}} [summary]
 */

/**
 * @typedef {object} Game
 * @property {"gathering" | "running" | "ended"} phase
 * @property {{roll: number, dice?: number[], commit: string}} cup
 * @property {Plan} [plan]
 * @property {Group[]} groups
 * @property {any} [debrief]
 * @property {number} slide
 * @property {boolean} [slides_away]
 * @property {boolean} [slides_held] Whether the teacher has yet to show the slides, or put them away.
 * @property {boolean} [earlier] Whether the room had matches before it changed game, until a session starts.
 * @property {string[][]} [waiting] For the teacher: whom each group waits for.
 * @property {You} [you]
 */

/** @typedef {Omit<import("../../room/game.js").Table<Game>, "send"> & {send: (type: any, data: any, isMoot?: () => boolean) => Promise<boolean>}} Table */

/** @type {(game: Game) => You} */
function you(game) {
  game.you ??= { points: 0, rounds: [] };
  return game.you;
}

/** @type {(target: any, name: string, value: unknown) => void} The server's view leaves out what is false. */
function setOrDrop(target, name, value) {
  if (value) target[name] = value;
  else delete target[name];
}

/** @type {(game: Game, group: number, change: (players: string[]) => string[]) => void} */
function changeWaiting(game, group, change) {
  game.waiting ??= game.groups.map(() => []);
  game.waiting[group] = change(game.waiting[group]);
}

/** @type {Record<string, (game: Game, data: any) => void>} */
export const fold = {
  "dice.committed"({ cup }, { commit }) {
    cup.commit = commit;
  },
  "dice.rolled"(game, { roll, dice, next_commit }) {
    game.cup = { roll, dice, commit: next_commit };
  },
  "class.started"(game, { plan, groups }) {
    Object.assign(game, { phase: "running", plan, groups, slide: 0 });
    for (const name of ["debrief", "earlier", "slides_away", "slides_held"]) setOrDrop(game, name, false);
    setOrDrop(game, "you", game.you?.reader && { reader: true, points: 0, rounds: [] });
  },
  "class.reading"({ groups }, { group = 0, treatment, match, students }) {
    groups[group] = { treatment, match, number: 1, round: 0, phase: "reading", students, done: 0 };
  },
  "class.joined"({ groups }, { group = 0 }) {
    if (groups[group].phase === "reading") groups[group].students++;
  },
  "class.readied"({ groups }, { group = 0, count = 1 }) {
    if (groups[group].phase === "reading") groups[group].done += count;
  },
  "class.matched"({ groups }, { group = 0, match, number, students }) {
    Object.assign(groups[group], { match, number, students });
  },
  "class.round"({ groups }, { group = 0, round }) {
    const { over, draw, ...rest } = groups[group];
    groups[group] = { ...rest, round, phase: "playing", done: 0 };
  },
  "class.played"({ groups }, { group = 0, count = 1 }) {
    groups[group].done += count;
  },
  "class.closed"({ groups, waiting }, { group = 0, over }) {
    groups[group].phase = "result";
    setOrDrop(groups[group], "over", over);
    if (waiting) waiting[group] = [];
  },
  "class.drawn"({ groups }, { group = 0, draw, over }) {
    Object.assign(groups[group], { phase: "drawn", draw });
    setOrDrop(groups[group], "over", over);
  },
  "class.finished"({ groups }, { group = 0 }) {
    groups[group].phase = "done";
  },
  "class.ended"(game, { debrief }) {
    Object.assign(game, { phase: "ended", debrief, slide: 0, slides_held: true, groups: [] });
    delete game.waiting;
    delete game.you?.card;
  },
  "class.shown"(game, { slide, away }) {
    game.slide = slide;
    setOrDrop(game, "slides_away", away);
    delete game.slides_held;
  },

  "class.attending"(game) {
    you(game).reader = true;
  },
  "class.placed"(game, { group = 0 }) {
    you(game).group = group;
  },
  "class.through"(game, { treatment }) {
    you(game).ready = treatment;
  },
  "class.paired"(game, { match, computer }) {
    const own = Object.assign(you(game), { match, rounds: [] });
    setOrDrop(own, "computer", computer);
    delete own.card;
  },
  "class.card"(game, { card }) {
    you(game).card = card;
  },
  "class.result"(game, result) {
    const own = you(game);
    own.rounds.push(result);
    own.points += result.points;
    setOrDrop(own, "computer", result.computer);
    delete own.card;
  },
  "class.summary"(game, summary) {
    you(game).summary = summary;
  },

  "class.waiting": (game, { group = 0, players }) => changeWaiting(game, group, () => players),
  "class.awaited": (game, { group = 0, player }) => changeWaiting(game, group, (players) => [...players, player]),
  "class.answered": (game, { group = 0, player }) =>
    changeWaiting(game, group, (players) => players.filter((other) => other !== player)),
};

/** @type {(game: Game) => Plan} Only for a session that has started. */
export const planOf = (game) => /** @type {Plan} */ (game.plan);

/** @type {(game: Game, group: Group) => Treatment} */
export const treatmentOf = (game, group) =>
  /** @type {Treatment} */ (planOf(game).treatments.find(({ name }) => name === group.treatment));

/**
 * Which of the class's treatments a group has reached. Between groups, each has only its own.
 * @type {(game: Game, group: Group) => {part: number, parts: number}}
 */
export function partOf(game, group) {
  const { treatments, design } = planOf(game);
  if (design === "between") return { part: 1, parts: 1 };
  return { part: treatments.indexOf(treatmentOf(game, group)) + 1, parts: treatments.length };
}

/** @type {(game: Game) => Group | undefined} */
export const ownGroup = ({ groups, you }) => groups[you?.group ?? -1];

/** @type {(game: Game) => boolean} Whether the viewer has a partner in their group's present match. */
export function inMatch(game) {
  const group = ownGroup(game);
  return Boolean(group?.round) && group?.phase !== "done" && game.you?.match === group?.match;
}

/** @type {(game: Game) => boolean} */
export const cardDue = (game) => inMatch(game) && ownGroup(game)?.phase === "playing" && !game.you?.card;

/** @type {(payoffs: Payoffs, own: Card, other: Card) => number} */
export function pointsFor({ reward, sucker, temptation, punishment }, own, other) {
  if (own === "cooperate") return other === "cooperate" ? reward : sucker;
  return other === "cooperate" ? temptation : punishment;
}

/** Of the 216 throws of three dice, these many make each number twice. The rest are thrown again. */
const FAIR_THROWS = 200;

/**
 * The number from 1 to 100 that three dice draw, if any.
 * @param {number[]} dice
 */
export function drawOf(dice) {
  const throwNumber = dice.reduce((sum, face) => 6 * sum + face - 1, 0);
  return dice.length === 3 && throwNumber < FAIR_THROWS ? (throwNumber % 100) + 1 : undefined;
}
