// Each slide's sentence, which says only what its chart shows. Each is given the treatments that have cards.
import { isolate, list, percent } from "../../../core/format.js";
import { t } from "../../../core/text.js";
import { curve, greatest, leading, mixOf, pooled, rate, trend } from "./figures.js";

/** @import { Treatment } from "./figures.js" */
/** @typedef {(treatments: Treatment[]) => string} Sentence */

/** @param {Treatment[]} treatments */
const named = (...treatments) => list(treatments.map(({ name }) => t("class.slides.named", { name: isolate(name) })));

/** @param {Treatment[]} treatments */
const overall = (treatments) => percent(rate(pooled(treatments.map((treatment) => treatment.overall))));

/** @param {number[]} shares Said once if they are all the same. */
const inTurn = (shares) => (new Set(shares).size > 1 ? list(shares.map(percent)) : percent(shares[0]));

/** @param {[number, number][]} points */
function ends(points) {
  const [[first, from], [last, to]] = [points[0], points[points.length - 1]];
  const way = from === to ? "level" : from < to ? "rose" : "fell";
  return { way, size: Math.abs(to - from), first, last, from: percent(from), to: percent(to) };
}

/** @type {Sentence} */
export function onFirstRounds(treatments) {
  const played = treatments.filter(({ first_rounds }) => pooled(first_rounds).cards);
  if (!played.length) return t("class.slides.no_cards");
  const share = (/** @type {Treatment} */ { first_rounds }) => rate(pooled(first_rounds));
  const [top, bottom] = [leading(played, share), leading(played, (treatment) => -share(treatment))];
  const [high, low] = [percent(share(top[0])), percent(share(bottom[0]))];
  if (top.length < played.length) {
    // One that is near both ends is at neither.
    const [most, least] = [top.filter((one) => !bottom.includes(one)), bottom.filter((one) => !top.includes(one))];
    return t("class.slides.first.differ", {
      most: named(...most),
      least: named(...least),
      high: inTurn(most.map(share)),
      low: inTurn(least.map(share)),
    });
  }
  if (high !== low) return t("class.slides.first.close", { low, high });
  if (played.length > 1) return t("class.slides.first.same", { share: high });
  const points = curve(played[0].first_rounds);
  if (points.length === 1) return t("class.slides.first.once", { share: high });
  return t(`class.slides.first.${ends(points).way}`, ends(points));
}

/** @type {Sentence} */
export function onRounds(treatments) {
  const changes = treatments
    .filter(({ by_round }) => curve(by_round).length > 1)
    .map((treatment) => ({ ...ends(curve(treatment.by_round)), treatment: named(treatment) }));
  const [change] = greatest(changes, ({ size }) => size);
  if (!change) return t("class.slides.rounds.once", { share: overall(treatments) });
  return t(`class.slides.rounds.${change.way}`, change);
}

/** @type {Sentence} */
export function onAnswers(treatments) {
  const both = treatments.filter(({ after_cooperate, after_defect }) => after_cooperate.cards && after_defect.cards);
  const [widest] = greatest(both, (one) => Math.abs(rate(one.after_cooperate) - rate(one.after_defect)));
  const treatment = widest ?? treatments.find((one) => one.after_cooperate.cards || one.after_defect.cards);
  if (!treatment) return t("class.slides.answers.none");
  const { after_cooperate, after_defect } = treatment;
  const seen = widest ? "both" : after_cooperate.cards ? "cooperation" : "defection";
  return t(`class.slides.answers.${seen}`, {
    treatment: named(treatment),
    kind: percent(rate(after_cooperate)),
    unkind: percent(rate(after_defect)),
  });
}

/** @type {Sentence} */
export function onEarnings(treatments) {
  const [up, down] = [1, -1].map((sign) =>
    treatments.filter(({ earnings }) => sign * (trend(earnings)?.slope ?? 0) > 0),
  );
  const names = { up: named(...up), down: named(...down) };
  if (up.length && down.length) return t("class.slides.earnings.mixed", names);
  if (!up.length && !down.length) return t("class.slides.earnings.unclear");
  const where = up.length + down.length === treatments.length ? "everywhere" : "somewhere";
  return t(`class.slides.earnings.${up.length ? "more" : "less"}_${where}`, names);
}

/** @type {Sentence} */
export function onTheory(treatments) {
  const [allowed, others] = [true, false].map((wanted) => treatments.filter((one) => one.equilibrium === wanted));
  if (allowed.length && others.length)
    return t("class.slides.theory.some", {
      allowed: named(...allowed),
      share: overall(allowed),
      rest: overall(others),
    });
  const rates = treatments.map((treatment) => rate(treatment.overall));
  const [low, high] = [percent(Math.min(...rates)), percent(Math.max(...rates))];
  const key = allowed.length ? "all" : "none";
  return t(`class.slides.theory.${key}${low === high ? "" : "_varied"}`, { share: low, low, high });
}

/** @param {Treatment} treatment */
function leadersOf(treatment) {
  const top = leading(Object.entries(mixOf(treatment)), ([, share]) => share);
  const strategy = t(`class.slides.strategy.${top[0][0]}.in_sentence`);
  const [share, low] = [percent(top[0][1]), percent(top[top.length - 1][1])];
  return { tied: top.length > 1, strategy, share, low, treatment: named(treatment) };
}

/** @type {Sentence} */
export function onMix(treatments) {
  const all = treatments.map(leadersOf);
  const clear = all.filter(({ tied }) => !tied);
  const [one] = clear;
  if (!one) return t(all[0].low === all[0].share ? "class.slides.mix.tied" : "class.slides.mix.close", all[0]);
  const other = clear.filter(({ strategy }) => strategy !== one.strategy).pop();
  if (other)
    return t("class.slides.mix.differ", {
      ...one,
      other_treatment: other.treatment,
      other_strategy: other.strategy,
      other_share: other.share,
    });
  return t(all.length > 1 && clear.length === all.length ? "class.slides.mix.same" : "class.slides.mix.one", one);
}
