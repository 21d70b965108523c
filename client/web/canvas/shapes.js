import { colors, sans } from "./theme.js";

export const TURN = 2 * Math.PI;

/** @type {(x: number, lo: number, hi: number) => number} */
export const clamp = (x, lo, hi) => Math.min(hi, Math.max(lo, x));

/** @type {(a: number, b: number, t: number) => number} */
export const lerp = (a, b, t) => a + (b - a) * t;

/** @type {(t: number) => number} */
export const easeOut = (t) => 1 - (1 - clamp(t, 0, 1)) ** 3;

/**
 * Draws one line and returns its width. Too wide a line shrinks by up to a quarter, then ends in an ellipsis.
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} text
 * @param {number} x
 * @param {number} y The middle of the line.
 * @param {{size?: number, color?: string, font?: string, weight?: number, align?: CanvasTextAlign,
 *   maxWidth?: number, spacing?: number}} [style] `spacing` is in pixels between letters.
 */
export function label(ctx, text, x, y, style = {}) {
  const { size = 14, color = colors.ivory, font = sans, weight = 400, align = "center" } = style;
  const { maxWidth = Infinity, spacing = 0 } = style;
  /** @param {number} scale */
  const measureAt = (scale) => {
    ctx.font = `${weight} ${size * scale}px ${font}`;
    ctx.letterSpacing = `${spacing * scale}px`;
    return ctx.measureText(text).width;
  };
  ctx.save();
  let line = text;
  let width = measureAt(1);
  // The extra 3% allows for hinting, under which width is not quite proportional to size.
  if (width > maxWidth) width = measureAt(Math.max(0.75, (0.97 * maxWidth) / width));
  if (width > maxWidth) {
    line = truncate(ctx, text, maxWidth);
    width = ctx.measureText(line).width;
  }
  ctx.fillStyle = color;
  ctx.textAlign = align;
  ctx.textBaseline = "middle";
  ctx.fillText(line, x, y);
  ctx.restore();
  return width;
}

const graphemes = new Intl.Segmenter();

/** @type {(ctx: CanvasRenderingContext2D, text: string, maxWidth: number) => string} */
function truncate(ctx, text, maxWidth) {
  let longest = "";
  for (const { index } of graphemes.segment(text)) {
    // The bidi isolate keeps the ellipsis at the cut end of right-to-left text.
    const line = `\u2068${text.slice(0, index).trimEnd()}…\u2069`;
    if (ctx.measureText(line).width > maxWidth) break;
    longest = line;
  }
  return longest;
}

/**
 * Draws a rounded rectangle.
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("./theme.js").Box} box
 * @param {{fill?: string | CanvasGradient, stroke?: string, radius?: number, lineWidth?: number,
 *   dash?: number[]}} [style]
 */
export function panel(ctx, { x, y, w, h }, { fill, stroke, radius = 10, lineWidth = 1, dash = [] } = {}) {
  ctx.save();
  ctx.beginPath();
  ctx.roundRect(x, y, w, h, Math.max(0, radius));
  if (fill) {
    ctx.fillStyle = fill;
    ctx.fill();
  }
  if (stroke) {
    ctx.strokeStyle = stroke;
    ctx.lineWidth = lineWidth;
    ctx.setLineDash(dash);
    ctx.stroke();
  }
  ctx.restore();
}

/** @type {(box: import("./theme.js").Box, by: number) => import("./theme.js").Box} */
export const inset = ({ x, y, w, h }, by) => ({ x: x + by, y: y + by, w: w - 2 * by, h: h - 2 * by });

/**
 * Fills a circle, leaving `fill` as the context's fill style.
 * @type {(ctx: CanvasRenderingContext2D, x: number, y: number, radius: number, fill: string | CanvasGradient) => void}
 */
export function disc(ctx, x, y, radius, fill) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, TURN);
  ctx.fillStyle = fill;
  ctx.fill();
}

/**
 * Spreads colours evenly along a gradient.
 * @type {(gradient: CanvasGradient, ...stops: string[]) => CanvasGradient}
 */
export function blend(gradient, ...stops) {
  for (const [i, color] of stops.entries()) gradient.addColorStop(i / (stops.length - 1), color);
  return gradient;
}

/**
 * Scatters integers over 0..1, the same way on every frame.
 * @param {number} n
 */
export function noise(n) {
  const mixed = Math.imul(n ^ (n >>> 15) ^ 0x5bd1e995, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
}
