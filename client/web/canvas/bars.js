import { clamp, label, panel } from "./shapes.js";
import { colors } from "./theme.js";

export const BAR_ROW = 28;
const THICKNESS = 12;
const GAP = 10;

/**
 * Draws a horizontal bar chart for a dark panel. Negative values grow leftwards from a zero line.
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("./theme.js").Box} box
 * @param {readonly {label: string, value: number, text: string, color?: string}[]} rows
 * @param {{max?: number}} [scale] `max` is the value of a full bar, by default the largest.
 */
export function drawBars(ctx, box, rows, { max } = {}) {
  const values = rows.map((row) => row.value);
  const low = Math.min(0, ...values);
  const high = Math.max(0, max ?? Math.max(...values));
  /** @param {number} i */
  const middle = (i) => box.y + (i + 0.5) * BAR_ROW;

  // The words go first, and the bars take the room that they leave.
  let [left, right] = [box.x, box.x + box.w];
  for (const [i, row] of rows.entries()) {
    const name = label(ctx, row.label, box.x, middle(i), { align: "left", maxWidth: box.w * 0.36 });
    const figure = label(ctx, row.text, box.x + box.w, middle(i), {
      align: "right",
      weight: 600,
      maxWidth: box.w * 0.3,
    });
    left = Math.max(left, box.x + name + GAP);
    right = Math.min(right, box.x + box.w - figure - GAP);
  }

  /** @param {number} value */
  const xOf = (value) => left + (right - left) * clamp((value - low) / (high - low || 1), 0, 1);
  const zero = xOf(0);
  for (const [i, { value, color }] of rows.entries()) {
    const track = { x: left, y: middle(i) - THICKNESS / 2, w: right - left, h: THICKNESS };
    const bar = { ...track, x: Math.min(zero, xOf(value)), w: Math.max(2, Math.abs(xOf(value) - zero)) };
    panel(ctx, track, { fill: "#ffffff12", radius: 3 });
    if (value) panel(ctx, bar, { fill: color ?? (value < 0 ? colors.lose : colors.brass), radius: 3 });
  }
  if (low < 0) panel(ctx, { x: zero - 0.5, y: box.y, w: 1, h: rows.length * BAR_ROW }, { fill: colors.muted });
}
