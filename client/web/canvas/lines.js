import { isolate } from "../core/format.js";
import { label, smallestText, textWidth } from "./label.js";
import { disc, lerp, panel } from "./shapes.js";
import { colors, leading } from "./theme.js";

/** @typedef {{label: string, color: string, points: [number, number][]}} Series */
/** @typedef {{xText: (x: number) => string, yText: (y: number) => string, low?: number, high?: number}} Axes */

/** The most of a chart's width that the lines' names may take. */
const NAMES_SHARE = 0.42;
const DOT_WIDTH = 15;

/**
 * Draws a line chart for a dark panel. Each line is named at its end, so that none depends on its colour.
 * If the names do not all fit, those of the highest lines are shown.
 * @type {(ctx: CanvasRenderingContext2D, box: import("./theme.js").Box, series: Series[], axes: Axes) => void}
 */
export function drawLines(ctx, box, series, { xText, yText, ...range }) {
  const [xs, ys] = [0, 1].map((axis) => series.flatMap(({ points }) => points.map((point) => point[axis])));
  const [first, last] = [Math.min(...xs), Math.max(...xs)];
  const [low, high] = [range.low ?? Math.min(...ys), range.high ?? Math.max(...ys)];
  const levels = [...new Set([low, (low + high) / 2, high])];
  const size = Math.max(12, smallestText(ctx));
  const lineHeight = size * 1.2 * leading;
  const [top, bottom] = [box.y + size * 0.7, box.y + box.h - size * 0.7 - lineHeight];

  const endOf = (/** @type {Series} */ { points }) => points[points.length - 1];
  const ranked = series.filter(({ points }) => points.length).sort((a, b) => endOf(b)[1] - endOf(a)[1]);
  const named = ranked.filter((line) => line.label).slice(0, 1 + Math.floor((bottom - top) / lineHeight));
  const among = series.map((line) => line.label);
  const nameStyle = { size, maxWidth: box.w * NAMES_SHARE - DOT_WIDTH, among };
  const left = box.x + 6 + Math.max(...levels.map((y) => textWidth(ctx, yText(y), { size })));
  const namesWidth = Math.max(4, ...named.map((line) => DOT_WIDTH + textWidth(ctx, isolate(line.label), nameStyle)));
  const right = box.x + box.w - namesWidth;
  const xOf = (/** @type {number} */ x) => lerp(left, right, (x - first) / (last - first || 1));
  const yOf = (/** @type {number} */ y) => lerp(bottom, top, high === low ? 0.5 : (y - low) / (high - low));

  const axisStyle = { size, color: colors.muted };
  for (const y of levels) {
    panel(ctx, { x: left, y: yOf(y), w: right - left, h: 1 }, { fill: "#ffffff1c" });
    label(ctx, yText(y), left - 6, yOf(y), { ...axisStyle, align: "right" });
  }
  const start = left + label(ctx, xText(first), left, bottom + lineHeight, { ...axisStyle, align: "left" });
  const end = Math.max(right, start + size + textWidth(ctx, xText(last), axisStyle));
  if (last > first) label(ctx, xText(last), end, bottom + lineHeight, { ...axisStyle, align: "right" });

  ctx.save();
  Object.assign(ctx, { lineWidth: 2, lineJoin: "round" });
  for (const line of ranked) {
    ctx.beginPath();
    for (const [x, y] of line.points) ctx.lineTo(xOf(x), yOf(y));
    ctx.strokeStyle = line.color;
    ctx.stroke();
    disc(ctx, xOf(endOf(line)[0]), yOf(endOf(line)[1]), 3, line.color);
  }
  let y = -Infinity;
  for (const [i, line] of named.entries()) {
    y = Math.min(Math.max(yOf(endOf(line)[1]), y + lineHeight), bottom - lineHeight * (named.length - 1 - i));
    disc(ctx, right + 9, y, 3, line.color);
    label(ctx, isolate(line.label), right + DOT_WIDTH, y, { ...nameStyle, align: "left" });
  }
  ctx.restore();
}
