// Prints on the felt. Print is never cut short or run under a stake: what does not fit is left out.
import { JOINED } from "../../../../canvas/label.js";
import { colors, disc, label, panel, serif, TURN, textWidth } from "../../../../kit.js";
import { around, middle, overlap } from "./boxes.js";

/** @import { Box } from "../../../../canvas/theme.js" */
/** @import { Bend } from "./layout.js" */
/** @typedef {{size?: number, color?: string, font?: string, weight?: number, spacing?: number}} Ink */

export const INKS = { white: "#f4eedb", gold: "#f2cf6b", red: "#ff7a66", faint: "#cfe0cf" };
/** The pips of faces 1 to 6, as cells of a 3 × 3 grid. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export class Pen {
  #taken;

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {Box[]} taken Where something stands on the felt.
   * @param {number} least The size of the smallest print.
   */
  constructor(ctx, taken, least) {
    this.least = least;
    this.ctx = ctx;
    this.#taken = taken;
  }

  /** @param {Box} box */
  isFree(box) {
    return !this.#taken.some((other) => overlap(box, other));
  }

  /** @type {(text: string, ink: Ink) => number} */
  width(text, ink) {
    return textWidth(this.ctx, text, { font: serif, weight: 700, ...ink, size: Math.max(this.least, ink.size ?? 0) });
  }

  /**
   * How far a line's ink reaches from its middle, for each pixel of its size. Capitals and figures are all alike.
   * @type {(text: string, ink: Ink) => {above: number, below: number}}
   */
  #reach(text, { font = serif, weight = 700 }) {
    if (!JOINED.test(text)) return { above: 0.42, below: 0.3 };
    const { ctx } = this;
    ctx.save();
    Object.assign(ctx, { font: `${weight} 100px ${font}`, textBaseline: "middle" });
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = ctx.measureText(text);
    ctx.restore();
    return { above: above / 100, below: below / 100 };
  }

  /**
   * Prints the first of some wordings that fits a box, at `ink.size` or less. Returns the room that it took.
   * @type {(wordings: string | string[], box: Box, ink?: Ink) => Box | undefined}
   */
  write(wordings, box, { size = 0, spacing = 0, ...ink } = {}) {
    const { x, y } = middle(box);
    for (const text of [wordings].flat()) {
      const { above, below } = this.#reach(text, ink);
      const across = (box.w - 4) / this.width(text, { ...ink, size, spacing });
      const scale = Math.min(1, across, JOINED.test(text) ? (box.h - 2) / (above + below) / size : 1);
      const fitted = { ...ink, size: Math.max(this.least, size * scale), spacing: scale < 0.8 ? 0 : spacing * scale };
      const room = around(x, y, this.width(text, fitted), 0.72 * fitted.size);
      if (room.w > box.w - 1 || room.h > box.h || !this.isFree(room)) continue;
      const style = { font: serif, weight: 700, color: INKS.white, ...fitted };
      label(this.ctx, text, x + fitted.spacing / 2, y + ((above - below) / 2) * fitted.size, style);
      return room;
    }
    return undefined;
  }

  /**
   * Prints along a line that runs down the table's end and round its corner, centred `at` that far from the top.
   * @type {(text: string, path: Bend, at: number, ink: Ink & {size: number}) => void}
   */
  curve(text, { left, top, bottom, radius }, at, ink) {
    const { ctx } = this;
    // Letters that join cannot bend, so their line goes down the straight in one piece.
    const joined = JOINED.test(text);
    const letters = (joined ? [text] : [...text]).map((letter) => ({
      letter,
      w: this.width(letter, { ...ink, spacing: 0 }),
    }));
    const straight = bottom - radius - top;
    const spacing = ink.spacing ?? 0;
    const length = letters.reduce((sum, { w }) => sum + w + spacing, -spacing);
    const room = straight + (joined ? 0 : (radius * TURN) / 5.5);
    if (length > room - 4) return;
    let along = Math.max(2, Math.min(at - length / 2, room - length));
    for (const { letter, w } of letters) {
      const past = along + w / 2 - straight;
      ctx.save();
      ctx.translate(left + radius, bottom - radius + Math.min(0, past));
      ctx.rotate(TURN / 4 - Math.max(0, past) / radius);
      label(ctx, letter, 0, radius + 0.06 * ink.size, { font: serif, weight: 700, ...ink, spacing: 0 });
      ctx.restore();
      along += w + spacing;
    }
  }

  /**
   * Prints a pair of dice, flat as a layout has them.
   * @type {(faces: number[], x: number, y: number, size: number, fill?: string) => void}
   */
  dice(faces, x, y, size, fill = INKS.white) {
    const pip = fill === INKS.white ? colors.feltDark : "#fff";
    for (const [i, face] of faces.entries()) {
      const centre = x + (i - 0.5) * size * 1.14;
      panel(this.ctx, around(centre, y, size, size), { fill, radius: size / 7 });
      for (const cell of [...PIPS[face - 1]].map(Number)) {
        const [across, down] = [(cell % 3) - 1, Math.floor(cell / 3) - 1];
        disc(this.ctx, centre + across * size * 0.27, y + down * size * 0.27, size * 0.105, pip);
      }
    }
  }
}
