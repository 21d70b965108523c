// What the server counted, and the figures that both a chart and its sentence read from it. It needs no DOM.

/** @typedef {{cooperated: number, cards: number}} Count */
/** @typedef {[share: number, points: number, students: number]} Dot */
/**
 * @typedef {object} Treatment
 * @property {string} name
 * @property {boolean} [unnamed]
 * @property {number} [rounds]
 * @property {number} [continue]
 * @property {number} students
 * @property {Count} overall
 * @property {Count[]} first_rounds
 * @property {Count[]} by_round
 * @property {Count} after_cooperate
 * @property {Count} after_defect
 * @property {Dot[]} earnings
 * @property {number} threshold
 * @property {boolean} equilibrium
 * @property {{subjects: number, shares: Record<string, number>, error: number}} [estimate]
 */
/** @typedef {{treatments: Treatment[], students: number, rehearsal?: boolean, early?: boolean}} Debrief */

/** All but the first begin by cooperating. */
export const STRATEGIES = ["defector", "cooperator", "grim", "tit-for-tat", "win-stay-lose-shift", "t2"];

/** A trend is shown only among this many students, and when it is this many standard errors from none. */
const FEWEST_FOR_A_TREND = 5;
const CLEAR_TREND = 2;
/** Shares that are closer than this are not ranked. */
const CLEAR_LEAD = 0.05;

/** @type {<T>(items: T[], value: (item: T) => number) => number} */
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

/** @type {(counts: Count[]) => Count} */
export const pooled = (counts) => ({
  cooperated: sum(counts, (count) => count.cooperated),
  cards: sum(counts, (count) => count.cards),
});

/** Shares are compared as they are shown, so that two that read alike are a tie. */
const asShown = (/** @type {number} */ share) => Math.round(share * 100) / 100;

/** @param {Count} count */
export const rate = ({ cooperated, cards }) => asShown(cooperated / cards);

/** @type {(counts: Count[]) => [number, number][]} The rate at each match or round, from 1, that has cards. */
export const curve = (counts) => counts.flatMap((count, i) => (count.cards ? [[i + 1, rate(count)]] : []));

/** @type {<T>(items: T[], value: (item: T) => number) => T[]} All that tie for the greatest value. */
export function greatest(items, value) {
  const most = Math.max(...items.map(value));
  return items.filter((item) => value(item) === most);
}

/** @type {<T>(items: T[], share: (item: T) => number) => T[]} All whose share is the greatest or near it, from the greatest. */
export function leading(items, share) {
  const most = Math.max(...items.map(share));
  return items.filter((item) => asShown(most - share(item)) < CLEAR_LEAD).sort((a, b) => share(b) - share(a));
}

/**
 * The least-squares line of points against cooperation, if the students clearly follow one.
 * @type {(dots: Dot[]) => {slope: number, at: (share: number) => number} | undefined}
 */
export function trend(dots) {
  const students = sum(dots, (dot) => dot[2]);
  const means = [0, 1].map((axis) => sum(dots, (dot) => dot[axis] * dot[2]) / students);
  /** @type {(a: number, b: number) => number} */
  const spread = (a, b) => sum(dots, (dot) => (dot[a] - means[a]) * (dot[b] - means[b]) * dot[2]);
  const varies = (/** @type {number} */ axis) => dots.some((dot) => dot[axis] !== dots[0][axis]);
  if (students < FEWEST_FOR_A_TREND || !varies(0) || !varies(1)) return undefined;
  const explained = spread(0, 1) ** 2 / (spread(0, 0) * spread(1, 1));
  if (explained * (students - 2) < CLEAR_TREND ** 2 * (1 - explained)) return undefined;
  const slope = spread(0, 1) / spread(0, 0);
  return { slope, at: (share) => means[1] + slope * (share - means[0]) };
}

/** @param {Treatment} treatment */
export const isOneShot = ({ by_round }) => !by_round.slice(1).some((count) => count.cards);

/**
 * The strategies' shares. One round cannot tell the five that begin by cooperating apart, so there they are one, "kind".
 * @type {(treatment: Treatment) => Record<string, number>}
 */
export function mixOf(treatment) {
  const shares = treatment.estimate?.shares;
  if (!shares) return {};
  if (isOneShot(treatment)) return { defector: asShown(shares.defector), kind: asShown(1 - asShown(shares.defector)) };
  return Object.fromEntries(STRATEGIES.map((id) => [id, asShown(shares[id])]));
}
