import { disc, label, lerp, panel } from "./shapes.js";
import { colors } from "./theme.js";

/** @typedef {{label: string, color: string, points: [number, number][]}} Series */
/** @typedef {{xText: (x: number) => string, yText: (y: number) => string, low?: number, high?: number, tagWidth?: number}} Axes */

const TEXT = { size: 12, color: colors.muted };

/**
 * Draws a line chart for a dark panel. Each line is named at its end, so that none depends on its colour.
 * @type {(ctx: CanvasRenderingContext2D, box: import("./theme.js").Box, series: Series[], axes: Axes) => void}
 */
export function drawLines(ctx, box, series, { xText, yText, tagWidth = 56, ...range }) {
  const [xs, ys] = [0, 1].map((axis) => series.flatMap(({ points }) => points.map((point) => point[axis])));
  const [first, last] = [Math.min(...xs), Math.max(...xs)];
  const [low, high] = [range.low ?? Math.min(...ys), range.high ?? Math.max(...ys)];
  const [left, right, top, bottom] = [box.x + 42, box.x + box.w - tagWidth, box.y + 8, box.y + box.h - 22];
  const xOf = (/** @type {number} */ x) => lerp(left, right, (x - first) / (last - first || 1));
  const yOf = (/** @type {number} */ y) => lerp(bottom, top, high === low ? 0.5 : (y - low) / (high - low));

  for (const y of new Set([low, (low + high) / 2, high])) {
    panel(ctx, { x: left, y: yOf(y), w: right - left, h: 1 }, { fill: "#ffffff1c" });
    label(ctx, yText(y), left - 6, yOf(y), { ...TEXT, align: "right", maxWidth: 36 });
  }
  label(ctx, xText(first), left, bottom + 14, { ...TEXT, align: "left" });
  if (last > first) label(ctx, xText(last), right, bottom + 14, { ...TEXT, align: "right" });

  const endOf = (/** @type {Series} */ { points }) => points[points.length - 1];
  const ranked = series.filter(({ points }) => points.length).sort((a, b) => endOf(b)[1] - endOf(a)[1]);
  let tagY = -Infinity;
  ctx.save();
  Object.assign(ctx, { lineWidth: 2, lineJoin: "round" });
  for (const [i, line] of ranked.entries()) {
    ctx.beginPath();
    for (const [x, y] of line.points) ctx.lineTo(xOf(x), yOf(y));
    ctx.strokeStyle = line.color;
    ctx.stroke();
    const [x, y] = endOf(line);
    disc(ctx, xOf(x), yOf(y), 3, line.color);
    if (!line.label) continue;
    const below = ranked.slice(i + 1).filter((other) => other.label).length;
    tagY = Math.min(Math.max(yOf(y), tagY + 13), bottom - 13 * below);
    disc(ctx, right + 9, tagY, 3, line.color);
    label(ctx, line.label, right + 15, tagY, { size: 12, align: "left", maxWidth: tagWidth - 15 });
  }
  ctx.restore();
}
