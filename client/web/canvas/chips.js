import { label, smallestText, textWidth } from "./label.js";
import { blend, clamp, disc, noise, TURN } from "./shapes.js";
import { colors } from "./theme.js";

/** A chip's thickness, as a share of its radius. */
const THICKNESS = 0.2;
const LEAST = { size: 0, weight: 700 };

/**
 * Draws one striped chip from above.
 * @type {(ctx: CanvasRenderingContext2D, x: number, y: number, radius: number, color: string, text?: string) => void}
 */
export function drawChip(ctx, x, y, radius, color, text = "") {
  drawStack(ctx, x, y, radius, color, 1, text);
}

/**
 * Draws a pile of 1 to 8 chips, the bottom one centred on x, y. Text that a chip is too small for is left out.
 * @type {(ctx: CanvasRenderingContext2D, x: number, y: number, radius: number, color: string, count: number,
 *   text?: string) => void}
 */
export function drawStack(ctx, x, y, radius, color, count, text = "") {
  const above = clamp(Math.round(count), 1, 8) - 1;
  const lettered = text && smallestText(ctx) <= radius * 1.5 && textWidth(ctx, text, LEAST) <= radius * 1.6;
  ctx.save();
  ctx.transform(radius, 0, 0, radius, x, y);
  paintShadow(ctx);
  for (let i = 0; i <= above; i++) {
    const twist = noise(above - i) * TURN;
    paintStripes(ctx, THICKNESS * 0.8, color, twist);
    disc(ctx, 0, THICKNESS * 0.8, 1, "#00000058");
    if (i === above) paintStripes(ctx, 0, color, twist);
    else {
      disc(ctx, 0, 0, 1, "#000000a0");
      ctx.translate(0, -THICKNESS);
    }
  }
  // Small chips give more of their face to the text.
  const inlay = lettered && radius < 16 ? 0.72 : 0.62;
  disc(ctx, 0, 0, inlay + 0.1, color);
  disc(ctx, 0, 0, inlay + 0.03, colors.shade);
  disc(ctx, 0, 0, inlay, colors.ivory);
  if (!lettered) disc(ctx, 0, 0, inlay - 0.1, color);
  paintSheen(ctx);
  ctx.restore();
  const size = radius * inlay * Math.min(1.35, 3.2 / Math.max(1, text.length));
  const middle = y - above * THICKNESS * radius + size * 0.05;
  if (lettered) label(ctx, text, x, middle, { size, color: colors.ink, weight: 700 });
}

/**
 * Draws a marker, such as a dealer's button: white when it is on, and otherwise black.
 * @type {(ctx: CanvasRenderingContext2D, x: number, y: number, radius: number, on: boolean, text?: string) => void}
 */
export function drawPuck(ctx, x, y, radius, on, text = "") {
  const [face, color] = on ? ["#fffcf2", colors.ink] : ["#23211e", colors.ivory];
  ctx.save();
  ctx.transform(radius, 0, 0, radius, x, y);
  paintShadow(ctx);
  disc(ctx, 0, THICKNESS, 1, on ? "#b3a889" : "#0b0a09");
  disc(ctx, 0, 0, 1, face);
  disc(ctx, 0, 0, 0.88, colors.brassDark);
  disc(ctx, 0, 0, 0.82, face);
  paintSheen(ctx);
  ctx.restore();
  const size = radius * (on ? 0.8 : 0.68);
  const style = { size: Math.min(size, (radius * 2) / text.length), color, weight: 800 };
  // Where a word would run off the puck, its colour says enough.
  if (textWidth(ctx, text, style) <= 2 * radius + 1) label(ctx, text, x, y + size * 0.05, style);
}

/** @type {(ctx: CanvasRenderingContext2D, y: number, color: string, twist: number) => void} */
function paintStripes(ctx, y, color, twist) {
  disc(ctx, 0, y, 1, color);
  ctx.beginPath();
  for (let i = 0; i < 6; i++) {
    const start = twist + (i * TURN) / 6;
    ctx.moveTo(0, y);
    ctx.arc(0, y, 1, start, start + 0.36);
  }
  ctx.fillStyle = colors.ivory;
  ctx.fill();
}

/** @param {CanvasRenderingContext2D} ctx */
function paintShadow(ctx) {
  for (const radius of [1.14, 1.07, 1]) disc(ctx, 0.04, 0.24, radius, "#0000001f");
}

/** @param {CanvasRenderingContext2D} ctx */
function paintSheen(ctx) {
  disc(ctx, 0, 0, 1, blend(ctx.createLinearGradient(-0.5, -1, 0.5, 1), "#ffffff30", "#ffffff00", "#00000020"));
}
