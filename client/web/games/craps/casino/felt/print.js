// The players' end of the layout, as it is printed on the felt.
import { JOINED } from "../../../../canvas/label.js";
import { leading } from "../../../../canvas/theme.js";
import { clamp, lerp, number, panel, sans, t } from "../../../../kit.js";
import { around, columns, cutLeft, cutTop, middle } from "./boxes.js";
import { INKS } from "./pen.js";
import { oddsOf, printCentre } from "./print-centre.js";

/** @import { Play } from "../../play.js" */
/** @import { Area, Bend } from "./layout.js" */
/** @import { Pen } from "./pen.js" */
/** @typedef {(pen: Pen, area: Area, play: Play) => void} Printer */

const FIELD = [2, 3, 4, 9, 10, 11, 12];
const SMALL_PRINT = { font: sans, weight: 600, color: INKS.faint };

/** @param {string} spot */
const numberOf = (spot) => Number(spot.split(":")[1]);

/**
 * Starts a path round an area.
 * @type {(ctx: CanvasRenderingContext2D, area: Area) => void}
 */
export function trace(ctx, { box, outline }) {
  ctx.beginPath();
  if (outline) for (const { x, y } of outline) ctx.lineTo(x, y);
  else ctx.rect(box.x, box.y, box.w, box.h);
  ctx.closePath();
}

/** @type {Record<Area["kind"], Printer>} */
export const PRINTERS = {
  centre: printCentre,
  band: printBand,
  field: printField,
  behind() {},

  number(pen, { spot, box, head, lanes }, play) {
    const n = numberOf(spot);
    const size = Math.min(0.86 * head.h, 0.6 * box.w);
    // Six and nine are spelled out, since players stand on both sides of them.
    const name = n === 6 || n === 9 ? t(`craps.felt.number_${n}`) : number(n);
    const ink = { size: name === number(n) ? size : 0.8 * size, color: INKS.gold };
    pen.write([name, number(n)], { ...head, y: head.y + 1 }, ink);
    const front = lanes[lanes.length - 1].box;
    const lift = lanes.length < 2 ? 6 : 0;
    const [, foot] = cutTop({ ...front, y: front.y - lift }, Math.max(0, front.h - (lift ? 1.4 : 3) * pen.least));
    if (lift || pen.isFree(front)) pen.write(oddsOf(play.spot(spot)), foot, { ...SMALL_PRINT, size: head.w / 7 });
    if (lanes.length < 2) return;
    pen.ctx.fillStyle = "#f4eedb55";
    pen.ctx.fillRect(head.x, front.y - 0.5, head.w, 1);
  },

  come(pen, { box, head }) {
    const ink = { size: Math.min(0.8 * box.h, 1.05 * head.h), color: INKS.red, spacing: box.h / 7 };
    pen.write(t("craps.felt.come"), head.w < box.w ? head : { ...head, y: head.y + 0.06 * head.h }, ink);
  },

  dont_come(pen, { box, head, perch }) {
    const words = t("craps.felt.dont_come").split(" ");
    const room = perch ? head : box;
    const size = Math.max(pen.least, Math.min(room.w / 4, room.h / 3.8));
    const step = 1.12 * leading * size;
    if (!pen.isFree(room)) {
      pen.write(t("craps.felt.marker.dont_come"), head);
      return;
    }
    const barred = perch && room.h > (words.length + 1) * step;
    const { x, y } = middle(room);
    const first = y - ((words.length - (barred ? 0 : 1)) * step) / 2;
    for (const [i, word] of words.entries()) pen.write(word, around(x, first + i * step, box.w, step), { size });
    if (barred) pen.dice([6, 6], x, first + (words.length + 0.15) * step, step);
  },

  big(pen, { spot, head }) {
    const n = numberOf(spot);
    // Joined scripts hang far below the line, into a number under them.
    if (head.h < 2.3 * pen.least || JOINED.test(t("craps.felt.big"))) {
      if (!pen.write(t("craps.felt.big_number", { n }), head, { color: INKS.red }))
        pen.write(number(n), head, { size: 0.9 * head.h, color: INKS.red });
      return;
    }
    const [above, below] = cutTop(head, Math.max(1.1 * pen.least, 0.3 * head.h));
    pen.write(t("craps.felt.big"), { ...above, y: above.y + 2 }, { size: 0.65 * above.h });
    pen.write(number(n), below, { size: Math.min(1.1 * below.h, 0.8 * below.w), color: INKS.red });
  },

  odds(pen, { head }) {
    pen.write(t("craps.felt.odds"), head, { size: 0.4 * head.h, color: INKS.faint, spacing: 3 });
  },
};

/** @type {Printer} */
function printBand(pen, { spot, box, head, band }) {
  if (!band) return;
  const { outer, inner } = band;
  const pass = spot === "pass";
  const text = t(`craps.felt.${spot}`);
  const color = pass ? INKS.white : INKS.gold;
  const size = Math.min(head.h * (pass ? 0.86 : 0.66), head.w / (pass ? 6.2 : 10));
  const ink = { size, color, spacing: size * (pass ? 0.22 : 0.04) };
  if (pass) pen.write(text, head, ink);
  else {
    // The twelve that is barred is printed as dice.
    const die = clamp(size, pen.least, head.h - 3);
    const words = pen.write([text, t("craps.felt.dont_pass_short")], cutLeft(head, head.w - 2.5 * die)[0], ink);
    if (words) pen.dice([6, 6], words.x + words.w + 1.5 * die, middle(head).y, die);
  }

  const width = inner.left - outer.left;
  /** @type {(side: keyof Bend) => number} */
  const mean = (side) => lerp(outer[side], inner[side], 0.5);
  const radius = mean("radius");
  const path = { ...outer, left: mean("left"), bottom: mean("bottom"), radius };
  const small = Math.max(pen.least, width * (pass ? 0.62 : 0.52));
  const straight = path.bottom - radius - path.top;
  const along = { size: small, color, spacing: small * (pass ? 0.32 : 0.08) };
  // A phone's band is too narrow to letter round the corner, where the words would run into those along the side.
  const sweeps = pass && head.w === box.w;
  if (width > 1.35 * pen.least && (sweeps || straight > 7 * small))
    pen.curve(text, path, sweeps ? straight : 0.55 * straight, along);
}

/**
 * What the field pays for each chip on a total that pays extra.
 * @type {(play: Play, total: number) => number}
 */
function fieldPays(play, total) {
  const terms = play.spot("field").text?.pays.map(({ args = {} }) => args) ?? [];
  return Number(terms.find(({ others, last }) => [others, last].includes(String(total)))?.win);
}

/**
 * The numbers rise in an arc between the two that pay more, which are ringed.
 * @type {Printer}
 */
function printField(pen, { box, head }, play) {
  const roomy = head.h > 3.4 * pen.least;
  const size = Math.min(roomy ? 0.46 * head.h : 0.72 * head.h, box.w / 12.5);
  const cells = columns({ ...head, x: head.x + 0.05 * head.w, w: 0.9 * head.w }, FIELD.length);
  const [, foot] = cutTop(box, head.h);
  for (const [i, n] of FIELD.entries()) {
    const { x } = middle(cells[i]);
    const ringed = n === 2 || n === 12;
    const y = head.y + head.h * (roomy ? 0.32 + 0.32 * ((i - 3) / 3) ** 2 : 0.56);
    const ring = Math.min(Math.max(1.55 * size, 1.6 * pen.least), head.h - 1, 1.05 * cells[i].w);
    const ink = { size: ringed ? 0.9 * size : size, color: INKS.gold };
    pen.write(number(n), around(x, y, cells[i].w, head.h), ink);
    if (!ringed) continue;
    panel(pen.ctx, around(x, y, ring, ring), { stroke: INKS.gold, radius: ring, lineWidth: Math.max(1, ring / 22) });
    const times = fieldPays(play, n);
    const under = around(x, y + ring / 2 + 0.7 * pen.least, 1.9 * (cells[0].w / 2 + 0.05 * box.w), pen.least);
    const words = t(`craps.felt.pays_${times}`);
    const fits = pen.width(words, SMALL_PRINT) < under.w - 1;
    const caption = fits ? words : t("craps.felt.times", { times });
    const above = { ...under, y: y - ring / 2 - 1.1 * pen.least };
    pen.write(caption, above.y > head.y ? above : under, SMALL_PRINT);
  }
  const name = { size: Math.min(0.95 * size, 0.7 * foot.h), color: INKS.white, spacing: size / 4 };
  const { x } = middle(box);
  const text = t("craps.felt.field");
  pen.write(text, around(x, roomy ? head.y + 0.83 * head.h : foot.y + 0.38 * foot.h, 0.4 * box.w, head.h), name);
}
