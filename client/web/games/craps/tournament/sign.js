// A tournament on the felt: the sign with its rolls left and its leader, and the show that its last rolls get.
import { leading } from "../../../canvas/theme.js";
import { clamp, colors, easeOut, inset, label, panel, serif, smallestSize } from "../../../kit.js";
import { inLastRolls, lead, rollsLeft } from "./words.js";

/** @import { Box } from "../../../canvas/theme.js" */
/** @import { CrapsTournament, CrapsView } from "../../../protocol.js" */
/** @import { Table } from "../../../room/game.js" */

const GOLD = "#ffd977";
/** How far into its motion the call of a last roll appears, by when the chips have been paid. */
const CALL_FROM = 0.45;

/**
 * It fills as the rolls go by, and turns gold for the last ones. A tall sign has two lines.
 * @type {(ctx: CanvasRenderingContext2D, box: Box, table: Table<CrapsView>, tournament: CrapsTournament) => void}
 */
export function drawSign(ctx, box, { state }, tournament) {
  const last = inLastRolls(tournament);
  const radius = Math.min(6, box.h / 4);
  const [rolls, leader] = [rollsLeft(tournament), lead(state, tournament)];
  panel(ctx, box, { fill: last ? GOLD : "#4d111b", radius });
  const done = box.w * (1 - tournament.left / tournament.rolls);
  if (!last && done > 0) panel(ctx, { ...box, w: done }, { fill: "#86222f", radius });
  panel(ctx, box, { stroke: colors.brass, radius });

  const two = box.h >= 2.3 * leading * smallestSize() && box.w < 12 * box.h;
  const size = Math.max(smallestSize(), ((two ? 0.36 : 0.62) * box.h) / leading);
  const strong = { size, weight: 700, color: last ? colors.ink : GOLD };
  const plain = { size: (two ? 0.85 : 1) * size, weight: 600, color: last ? colors.ink : colors.ivory };
  const [x, y, maxWidth] = [box.x + box.w / 2, box.y + box.h / 2 + 0.5, box.w - size];
  if (!leader) label(ctx, rolls, x, y, { ...strong, maxWidth });
  else if (two) {
    label(ctx, rolls, x, y - 0.22 * box.h, { ...strong, maxWidth });
    label(ctx, leader, x, y + 0.22 * box.h, { ...plain, maxWidth });
  } else {
    const used = label(ctx, rolls, x - maxWidth / 2, y, { ...strong, align: "left" });
    label(ctx, leader, x + maxWidth / 2, y, { ...plain, align: "right", maxWidth: maxWidth - used - size });
  }
}

/**
 * The rail glows for the last rolls, brighter for each, and each is called across the felt, within `clear`.
 * @type {(ctx: CanvasRenderingContext2D, felt: Box, table: Table<CrapsView>, clear?: Box) => void}
 */
export function drawLastRolls(ctx, felt, { state: { game }, stage }, clear = felt) {
  const { tournament } = game;
  if (!tournament || !inLastRolls(tournament)) return;
  const lineWidth = 1 + felt.x / 2 / tournament.left;
  ctx.save();
  Object.assign(ctx, { shadowColor: GOLD, shadowBlur: 4 * lineWidth });
  panel(ctx, inset(felt, -lineWidth / 2), { stroke: GOLD, lineWidth, radius: felt.x + 4 });
  ctx.restore();

  const progress = (stage.progress("last_rolls") - CALL_FROM) / (1 - CALL_FROM);
  if (progress <= 0 || progress >= 1) return;
  const size = Math.min(felt.w / 9, felt.h / 7, clear.h / 2);
  const [y, h] = [clear.y + clear.h / 2, 2 * size * easeOut(clamp(6 * progress, 0, 1))];
  ctx.save();
  ctx.globalAlpha = clamp(6 * Math.min(progress, 1 - progress), 0, 1);
  panel(ctx, { ...felt, y: y - h / 2, h }, { fill: "#4d111bee", stroke: GOLD, lineWidth: 2, radius: 0 });
  label(ctx, rollsLeft(tournament), felt.x + felt.w / 2, y, { size, font: serif, weight: 700, color: GOLD });
  ctx.restore();
}
