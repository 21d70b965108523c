// The next session as the teacher has typed it: the presets, its reading, and how long it would take. It needs no DOM.
import { t } from "../../../core/text.js";
import { wholeNumber } from "../../../core/typed.js";
import { shownNames } from "../names.js";

/** @import { Payoffs } from "../../../protocol.js" */
/** @import { Treatment } from "../state.js" */

/** @typedef {{name: string, ends: "rounds" | "continue", rounds: string, continue: string} & Record<keyof Payoffs, string>} TypedTreatment */
/** @typedef {{treatments: TypedTreatment[], matches: string, design: string, neutral: boolean, seconds: string}} Draft */
/** @typedef {{treatments: Treatment[], matches: number, design: string, neutral: boolean, seconds: number}} Session */

export const PAYOFFS = /** @type {const} */ (["reward", "punishment", "temptation", "sucker"]);
/** In a dilemma, the first of each pair is the greater. */
const RANKED = [
  ["temptation", "reward"],
  ["reward", "punishment"],
  ["punishment", "sucker"],
];
export const MOST_TREATMENTS = 4;
const RANGES = { rounds: [1, 100], continue: [0, 95], matches: [1, 50], payoff: [-1000, 1000] };

/** Those of Dal Bó and Fréchette (2011). */
const SHADOW_PAYOFFS = { reward: 40, punishment: 25, temptation: 50, sucker: 12 };

/** @type {Record<string, {matches: number, lengths: {rounds?: number, continue?: number}[], payoffs?: Payoffs}>} */
export const PRESETS = {
  repeated: { matches: 6, lengths: [{ rounds: 1 }, { rounds: 6 }] },
  // Both last four rounds on average.
  end: { matches: 6, lengths: [{ rounds: 4 }, { continue: 75 }] },
  shadow: { matches: 8, lengths: [{ continue: 50 }, { continue: 75 }], payoffs: SHADOW_PAYOFFS },
};

/** @type {(id: string, usual: Payoffs) => Pick<Draft, "treatments" | "matches">} */
export function presetDraft(id, usual) {
  const { matches, lengths, payoffs = usual } = PRESETS[id];
  const points = /** @type {Record<keyof Payoffs, string>} */ (
    Object.fromEntries(PAYOFFS.map((name) => [name, `${payoffs[name]}`]))
  );
  return {
    matches: `${matches}`,
    treatments: lengths.map(({ rounds, continue: chance = 75 }) => ({
      name: "",
      ends: rounds ? "rounds" : "continue",
      rounds: `${rounds ?? 4}`,
      continue: `${chance}`,
      ...points,
    })),
  };
}

/** @type {(typed: string, field: string, range: number[]) => number} */
function within(typed, field, [min, max]) {
  const value = wholeNumber(typed, field);
  if (value < min || value > max) throw new Error(t("typed.out_of_range", { field, min, max }));
  return value;
}

/** @type {(typed: string) => string} Takes "75%", and the "0.75" of the literature, as "75". */
function asPercent(typed) {
  const decimals = typed.match(/^\s*0?[.,](\d\d?)0*\s*$/)?.[1];
  return decimals?.padEnd(2, "0") ?? typed.replace(/[%％٪]/g, "");
}

/** @type {(typed: TypedTreatment) => Pick<Treatment, "rounds" | "continue">} */
function readLength({ ends, ...typed }) {
  const text = ends === "rounds" ? typed.rounds : asPercent(typed.continue);
  return { [ends]: within(text, t(`class.form.${ends}`), RANGES[ends]) };
}

/** @type {(treatments: TypedTreatment[]) => string[]} What each is called, even while it is half typed. */
export const draftNames = (treatments) =>
  shownNames(
    treatments.map((typed) => {
      const name = typed.name.trim();
      try {
        return name ? { name } : { name, unnamed: true, ...readLength(typed) };
      } catch {
        return undefined;
      }
    }),
  );

/** @type {(payoff: string, neutral: boolean) => string} */
export const payoffLabel = (payoff, neutral) =>
  t(neutral ? `class.form.letters.${payoff}` : `dilemma.option.${payoff}.label`);

/**
 * What the server would refuse in a treatment's payoffs, and which of them are to blame.
 * @type {(typed: TypedTreatment, neutral: boolean) => {problem: string, fields: string[]} | undefined}
 */
export function payoffFault(typed, neutral) {
  const labels = Object.fromEntries(PAYOFFS.map((name) => [name, payoffLabel(name, neutral)]));
  /** @type {Record<string, number>} */
  const points = {};
  for (const name of PAYOFFS) {
    try {
      points[name] = within(typed[name], labels[name], RANGES.payoff);
    } catch (error) {
      return { problem: /** @type {Error} */ (error).message, fields: [name] };
    }
  }
  const pair = RANKED.find(([more, less]) => points[more] <= points[less]);
  if (pair)
    return { problem: t("class.form.payoff_order", { more: labels[pair[0]], less: labels[pair[1]] }), fields: pair };
  if (2 * points.reward > points.temptation + points.sucker) return undefined;
  return { problem: t("class.form.payoff_turns", labels), fields: ["reward", "temptation", "sucker"] };
}

/** @type {(draft: Draft, index: number) => Treatment} */
function readTreatment({ treatments, neutral }, index) {
  const typed = treatments[index];
  try {
    const length = readLength(typed);
    // The form has the cause beside the fields, which a long line at its foot would cover.
    if (payoffFault(typed, neutral)) throw new Error(t("class.form.check_payoffs"));
    const payoffs = /** @type {any} */ (
      Object.fromEntries(PAYOFFS.map((name) => [name, wholeNumber(typed[name], name)]))
    );
    return { name: draftNames(treatments)[index], unnamed: !typed.name.trim(), ...length, payoffs };
  } catch (error) {
    throw new Error(t("class.form.problem", { n: index + 1, problem: /** @type {Error} */ (error).message }));
  }
}

/**
 * Reads a draft, or throws a message that says what is wrong. The server judges the names.
 * @type {(draft: Draft, seconds: {min: number, max: number}) => Session}
 */
export const readDraft = (draft, { min, max }) => ({
  treatments: draft.treatments.map((_, index) => readTreatment(draft, index)),
  matches: within(draft.matches, t("class.form.matches"), RANGES.matches),
  design: draft.design,
  neutral: draft.neutral,
  seconds: within(draft.seconds, t("class.form.seconds"), [min, max]),
});

/** In seconds: the server's pauses, and a guess at the time to read the rules. */
const TIME = { result: 2.5, draw: 2, match: 2, reading: 75 };
/** The class to reckon with until a larger one has come in. */
const USUAL_CLASS = 30;

/**
 * About how many minutes a session takes. A round lasts as long as its slowest student, who is slower in a large class.
 * @type {(session: Session, students: number) => number}
 */
export function minutesFor({ treatments, matches, design, seconds }, students) {
  const thinking = Math.min(seconds || Infinity, 2 * Math.log2(Math.max(students, USUAL_CLASS)) + 1);
  const times = treatments.map(({ rounds, continue: chance = 0 }) => {
    const round = thinking + TIME.result + (chance ? TIME.draw : 0);
    return TIME.reading + matches * ((rounds ?? 100 / (100 - chance)) * round + TIME.match);
  });
  return Math.ceil((design === "between" ? Math.max(...times) : times.reduce((sum, time) => sum + time)) / 60);
}
