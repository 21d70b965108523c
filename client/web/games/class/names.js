// What a treatment is called, and how its length is put, in the reader's language. It needs no DOM.
import { t } from "../../core/text.js";

/** @import { Treatment } from "./state.js" */

/**
 * How a match ends: after so many rounds, or by chance. With no chance of going on, it has one round.
 * @type {(key: string, treatment: Pick<Treatment, "rounds" | "continue">) => string}
 */
export const byLength = (key, { rounds = 1, continue: chance }) =>
  chance ? t(`${key}.chance`, { chance }) : t(`${key}.${rounds > 1 ? "rounds" : "single"}`, { count: rounds });

/**
 * A treatment that the teacher did not name is called after its length, and by number where that is not enough.
 * @type {(treatments: (Omit<Treatment, "payoffs"> | undefined)[]) => string[]} One may have no length yet.
 */
export function shownNames(treatments) {
  const names = treatments.map((one) => (one?.unnamed ? byLength("class.treatment", one) : one?.name));
  return names.map((name, i) => {
    const serves = name && (!treatments[i]?.unnamed || names.indexOf(name) === names.lastIndexOf(name));
    return serves ? name : t("class.treatment.numbered", { n: i + 1 });
  });
}

/** @type {(treatments: Treatment[], stored: string) => string} Messages know a treatment by its stored name. */
export const shownName = (treatments, stored) =>
  shownNames(treatments)[treatments.findIndex(({ name }) => name === stored)];
