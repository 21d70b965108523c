// The slides' charts that have axes.
import { h, isolate, number, percent, t, table } from "../../../kit.js";
import { curve, pooled, rate, trend } from "./figures.js";
import { heading } from "./marks.js";
import { plot, wholeTicks } from "./plot.js";

/** @import { Child } from "../../../core/dom.js" */
/** @import { Count, Treatment } from "./figures.js" */

const SHARES = { low: 0, high: 1, ticks: [0, 0.25, 0.5, 0.75, 1], text: percent };
/** The most marks on one line. */
const MOST_MARKS = 12;
/** How far apart the lines are set, in letters, so that equal ones all show. */
const LINE_SHIFT = 0.3;

/** @type {(treatments: Treatment[], unit: string, countsOf: (treatment: Treatment) => Count[], legend: Child[]) => Child} */
function lines(treatments, unit, countsOf, legend) {
  const curves = treatments.map((treatment) => curve(countsOf(treatment)));
  const last = Math.max(1, ...curves.flat().map(([x]) => x));
  const ticks = [1, ...wholeTicks(0, last, 12).filter((tick) => tick > 1 && tick <= last)];
  const every = Math.ceil(last / MOST_MARKS);
  const chart = plot({ x: { low: 1, high: last, ticks, text: number }, y: SHARES, data: curves }, (on) => {
    const shiftOf = (/** @type {number} */ i) => (i - (curves.length - 1) / 2) * LINE_SHIFT;
    for (const [i, points] of curves.entries()) on.line(i, points, { shift: shiftOf(i) });
    for (const [i, points] of curves.entries()) {
      const marked = points.filter((_, n) => (n + i) % every === 0 || n === 0 || n === points.length - 1);
      for (const point of marked) on.mark(i, point, { radius: 0.45, shift: shiftOf(i) });
    }
  });
  const rows = Array.from({ length: last }, (_, n) => [
    number(n + 1),
    ...treatments.map((one) => (countsOf(one)[n]?.cards ? percent(rate(countsOf(one)[n])) : "")),
  ]);
  return h(
    "div.lines",
    null,
    h("div.axes", { "aria-hidden": true }, h("div.canvas", null, chart), h("small.across", null, unit)),
    h("div.legend", null, legend),
    h("div.unseen", null, table(t("class.slides.figures"), [unit, ...treatments.map(({ name }) => name)], rows)),
  );
}

/** @param {Treatment[]} treatments */
export function firstRoundsChart(treatments) {
  const legend = treatments.map((treatment, i) => {
    const all = pooled(treatment.first_rounds);
    const detail = all.cards ? t("class.slides.first.in_all", { share: percent(rate(all)) }) : t("class.slides.empty");
    return heading(treatment, i, detail);
  });
  return lines(treatments, t("class.slides.first.axis"), (one) => one.first_rounds, legend);
}

/** @param {Treatment[]} treatments */
export function roundsChart(treatments) {
  const legend = treatments.map((one, i) => heading(one, i, one.overall.cards ? undefined : t("class.slides.empty")));
  return lines(treatments, t("class.slides.rounds.axis"), (one) => one.by_round, legend);
}

/** @param {Treatment} treatment */
function describeEarnings({ name, earnings }) {
  const line = trend(earnings);
  const points = earnings.map((dot) => dot[1]);
  const way = line ? (line.slope > 0 ? "rising" : "falling") : "scattered";
  const range = { treatment: isolate(name), low: Math.min(...points), count: Math.max(...points) };
  return points.length ? t(`class.slides.earnings.${way}`, range) : undefined;
}

/**
 * A chart for each treatment, on one scale, since hundreds of marks in four shapes would hide each other.
 * @param {Treatment[]} treatments
 */
export function earningsChart(treatments) {
  const points = treatments.flatMap(({ earnings }) => earnings.map((dot) => dot[1]));
  const [low, high] = points.length ? [Math.min(...points), Math.max(...points)] : [0, 1];
  const ticks = low < high ? wholeTicks(low, high, 5) : wholeTicks(low - 1, high + 1, 5);
  const y = { low: ticks[0], high: ticks[ticks.length - 1], ticks, text: number };
  const panels = treatments.map((treatment, i) => {
    const { earnings, students } = treatment;
    const axes = {
      x: { ...SHARES, ticks: [0, 0.5, 1] },
      y,
      data: [earnings, ticks],
      label: describeEarnings(treatment),
    };
    const chart = plot(axes, (on) => {
      const line = trend(earnings);
      const radius = students > 60 ? 0.2 : 0.32;
      for (const dot of earnings)
        on.mark(i, dot, { radius: Math.min(0.7, radius * Math.sqrt(dot[2])), opacity: line ? 0.6 : 0.85 });
      if (!line) return;
      const shares = earnings.map(([share]) => share);
      const ends = [Math.min(...shares), Math.max(...shares)].map((share) => [share, line.at(share)]);
      on.line(i, ends, { solid: true });
    });
    const detail = students ? t("class.slides.earnings.students", { count: students }) : t("class.slides.empty");
    return h("div.axes", null, heading(treatment, i, detail), h("div.canvas", null, chart));
  });
  return h("div.axes", null, h("div.panels", null, panels), h("small.across", null, t("class.slides.earnings.axis")));
}
