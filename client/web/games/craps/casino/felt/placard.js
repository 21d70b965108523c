// The sign that states the house rules.
import { leading } from "../../../../canvas/theme.js";
import { blend, colors, disc, inset, panel, sans } from "../../../../kit.js";
import { around, middle, rows } from "./boxes.js";

/** @import { Box } from "../../../../canvas/theme.js" */
/** @import { Pen } from "./pen.js" */

const BETWEEN = "  ·  ";

/**
 * The rules come in order of weight. Those that the sign has no room for are in the help.
 * @type {(pen: Pen, room: Box, rules: string[]) => void}
 */
export function drawPlacard(pen, room, rules) {
  const { ctx, least } = pen;
  const two = room.h >= 2.3 * leading * least;
  const inks = [
    two ? { size: 0.36 * room.h, color: "#f6dc96" } : { font: sans, weight: 600, color: "#f6dc96" },
    { size: 0.26 * room.h, font: sans, weight: 500, color: colors.ivory },
  ].slice(0, two ? 2 : 1);
  const margin = two ? 0.9 * room.h : least;
  let left = rules;
  const lines = inks.map((ink, i) => {
    // The first of two lines leaves a rule for the second.
    let count = left.length - (inks.length - 1 - i);
    while (count > 1 && pen.width(left.slice(0, count).join(BETWEEN), ink) > room.w - margin) count--;
    const text = left.slice(0, count).join(BETWEEN);
    left = left.slice(count);
    return { text, ink };
  });
  const { x, y } = middle(room);
  const w = Math.min(room.w, Math.max(...lines.map(({ text, ink }) => pen.width(text, ink))) + margin);
  const sign = around(x, y, w, room.h);
  const fill = blend(ctx.createLinearGradient(0, sign.y, 0, sign.y + sign.h), "#86222f", "#5c1420");
  panel(ctx, { ...sign, y: sign.y + sign.h / 14 }, { fill: "#00000050", radius: sign.h / 7 });
  panel(ctx, sign, { fill, stroke: colors.brass, radius: sign.h / 7, lineWidth: two ? 1.5 : 0.75 });
  if (two) for (const side of [-1, 1]) disc(ctx, x + (side * (w - 0.4 * sign.h)) / 2, y, sign.h / 18, colors.brass);
  const boxes = rows(
    inset(sign, two ? sign.h / 12 : 0),
    lines.map(() => [0, 1]),
  );
  for (const [i, { text, ink }] of lines.entries()) pen.write(text, boxes[i], ink);
}
