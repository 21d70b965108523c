// Lettering on the canvas that may take more than one line.
import { leading } from "../../canvas/theme.js";
import { label, smallestText, textWidth } from "../../kit.js";
import { piecesOf } from "./line-breaks.js";

/** @import { Lettering } from "../../canvas/label.js" */

const LEADING = 1.25 * leading;

/**
 * Breaks text into centred lines. `draw` takes the middle of the top edge.
 * @type {(ctx: CanvasRenderingContext2D, text: string, style: Lettering & {size: number, maxWidth: number}) => {height: number, draw: (x: number, top: number) => void}}
 */
export function paragraph(ctx, text, style) {
  const fits = (/** @type {string} */ line) =>
    textWidth(ctx, line.trimEnd(), { ...style, maxWidth: Infinity }) <= style.maxWidth;
  /** @type {string[]} */
  const lines = [];
  for (const piece of text && fits(text) ? [text] : piecesOf(text)) {
    const last = lines.length - 1;
    if (last >= 0 && fits(lines[last] + piece)) lines[last] += piece;
    else lines.push(piece);
  }
  const lineHeight = LEADING * Math.max(style.size, smallestText(ctx));
  return {
    height: lines.length * lineHeight,
    draw(x, top) {
      for (const [i, line] of lines.entries()) label(ctx, line.trimEnd(), x, top + (i + 0.5) * lineHeight, style);
    },
  };
}
