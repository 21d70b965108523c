// The whole table, drawn from the state and from how far its motions have got.
import {
  colors,
  drawDie,
  easeOut,
  label,
  me,
  nameOf,
  number,
  panel,
  seatColor,
  serif,
  smallestSize,
  t,
} from "../../kit.js";
import { layOut } from "./layout.js";
import { drawBid, drawSmallBid, tokenWidth } from "./pieces.js";
import { drawSeat } from "./seat.js";
import { asDealt, counts, diceOn, holds, openCall, playerIn, sorted } from "./state.js";
import { about } from "./words.js";

/** @import { Box } from "../../canvas/theme.js" */
/** @import { Context } from "./pieces.js" */
/** @import { Seat } from "./seat.js" */
/** @import { Showdown } from "./showdown.js" */
/** @import { Game, Player, State, Table } from "./state.js" */

/** @type {(ctx: Context, felt: Box, table: Table, showdown?: Showdown) => void} */
export function drawTable(ctx, felt, { state, stage }, showdown) {
  const { game } = state;
  const players = game.phase === "waiting" ? seated(state) : asDealt(game);
  const own = players.findIndex(({ player }) => player === me(state));
  const layout = layOut(felt, players.length, smallestSize(), players[own]?.dice > 0);
  const { text, heading } = layout;
  const rule = game.wild_ones ? "wild" : "plain";
  const title =
    game.phase === "waiting"
      ? t(`liars_dice.felt.each.${rule}`, { count: state.room.options.dice })
      : t(`liars_dice.felt.in_play.${rule}`, { count: diceOn(players) });
  const style = { size: text, weight: 700, color: colors.brass, spacing: text / 16, maxWidth: heading.w };
  label(ctx, title, heading.x + heading.w / 2, heading.y + heading.h / 2, style);
  drawCentre(ctx, layout.centre, text, state, showdown, stage.progress("bid"));
  drawTrail(ctx, layout.trail, text, game);
  for (const [i, box] of layout.seats.entries()) {
    const player = players[(i + Math.max(0, own)) % players.length];
    drawSeat(ctx, box, text, { ...seatOf(state, player, showdown), shake: stage.progress("shake") });
  }
}

/** @type {(state: State) => Player[]} Those who would play if a match began. */
const seated = ({ room }) =>
  room.seats.flatMap(({ player, computer }, seat) =>
    player ? { player, seat, computer, dice: room.options.dice } : [],
  );

/** @type {(state: State, player: Player, showdown?: Showdown) => Omit<Seat, "shake">} */
function seatOf(state, { player, seat, dice, computer, stand_in }, showdown) {
  const { game } = state;
  const own = player === me(state);
  const call = openCall(game);
  const lost = showdown?.decided && call?.loser === player;
  const turn = game.turn === player || (call?.player === player && !showdown?.decided);
  const bid = call ? undefined : game.bids.filter((bid) => bid.player === player).at(-1);
  const tag = dice ? (stand_in ? "stand_in" : bid?.by === "clock" && "clock") : "out";
  return {
    name: own ? t(game.turn === player ? "liars_dice.felt.your_turn" : "liars_dice.felt.you") : nameOf(state, player),
    color: seatColor(seat),
    dice,
    own,
    computer: Boolean(computer || stand_in),
    mark: lost ? "loser" : turn ? "turn" : undefined,
    tag: tag ? t(`liars_dice.felt.${tag}`) : undefined,
    bid: bid && { ...bid, standing: bid === game.bids.at(-1) },
    shown: shownDice(game, player, own, showdown),
    lift: showdown?.cups.get(player)?.lift ?? 0,
  };
}

/** @type {(game: Game, player: string, own: boolean, showdown?: Showdown) => Seat["shown"]} */
function shownDice(game, player, own, showdown) {
  const call = openCall(game);
  if (!call || !showdown) return sorted((own && game.hand) || []).map((face) => ({ face }));
  const { lift = 0, counted = 0 } = showdown.cups.get(player) ?? {};
  const hand = sorted(call.hands[player] ?? []);
  const matches = hand.map((face) => counts(face, call.bid.face, game.wild_ones));
  const lit = [...hand.keys()].filter((i) => matches[i]).slice(0, counted);
  const lost = call.loser === player ? Math.max(0, matches.lastIndexOf(false)) : -1;
  return hand.map((face, i) => ({
    face,
    look: lit.includes(i) ? "lit" : lift === 1 && !matches[i] ? "dim" : undefined,
    gone: i === lost ? showdown.rolled : 0,
  }));
}

/** @type {(ctx: Context, room: Box, text: number, state: State, showdown: Showdown | undefined, fresh: number) => void} */
function drawCentre(ctx, room, text, state, showdown, fresh) {
  const { game } = state;
  const [w, h] = [Math.min(room.w, text * 17), Math.min(room.h, text * 11)];
  const box = { x: room.x + (room.w - w) / 2, y: room.y + (room.h - h) / 2, w, h };
  const call = openCall(game);
  const bid = call?.bid ?? game.bids.at(-1);
  const tone = !call || !showdown?.decided ? colors.brass : holds(call) ? colors.win : colors.lose;
  /** @type {(words: string, down: number, style?: object) => void} */
  const line = (words, down, style) =>
    void label(ctx, words, box.x + w / 2, box.y + h * down, { size: text, maxWidth: w - text * 0.6, ...style });
  const large = { size: Math.min(h * 0.2, w / 6), font: serif, weight: 700, color: tone };
  if (game.phase === "waiting") {
    line(t("liars_dice.name"), 0.32, large);
    const size = Math.min(w / 4, h / 3.6);
    for (const [i, face] of [5, 1, 5].entries())
      drawDie(ctx, box.x + w / 2 + (i - 1) * size * 1.25, box.y + h * 0.64, size, face, (i - 0.8) * 0.25);
    return;
  }
  panel(ctx, box, {
    fill: "#03170e66",
    stroke: bid ? tone : `${colors.brass}55`,
    lineWidth: bid ? 1.5 : 1,
    radius: text,
  });
  if (!bid) {
    line(t("liars_dice.felt.round", { round: game.match_round }), 0.4, large);
    line(t("liars_dice.felt.no_bid"), 0.64, { color: colors.muted });
  } else if (call && showdown) {
    const word = showdown.decided ? (holds(call) ? "true" : "false") : "called";
    line(t(`liars_dice.felt.${word}`), 0.17, large);
    drawBid(ctx, box.x + w / 2, box.y + h * 0.49, Math.min(h * 0.28, w / 3.6), bid);
    const color = showdown.tally >= bid.count ? colors.win : colors.ivory;
    // Before the first match is found, a count of 0 would read as the verdict.
    if (showdown.tally || showdown.decided)
      line(t("liars_dice.felt.found", { found: number(showdown.tally) }), 0.83, { ...large, color });
  } else {
    line(about(state, "felt.bidder", bid.player), 0.2, { color: colors.muted, weight: 600 });
    const size = Math.min(h * 0.42, w / (bid.count > 9 ? 3.3 : 2.7));
    drawBid(ctx, box.x + w / 2, box.y + h * 0.6, size * (1.3 - 0.3 * easeOut(fresh)), bid);
  }
}

/** @type {(ctx: Context, box: Box, text: number, game: Game) => void} As many of the latest bids as fit, in order. */
function drawTrail(ctx, box, text, game) {
  if (game.bids.length < 2) return;
  const widthOf = (/** @type {Game["bids"]} */ bids) => bids.reduce((sum, bid) => sum + tokenWidth(bid, text), 0);
  const bids = [...game.bids];
  while (widthOf(bids) > box.w - text * 2) bids.shift();
  const more = bids.length < game.bids.length ? text * 0.8 : 0;
  const w = widthOf(bids) + more + text * 0.7;
  const strip = { x: box.x + (box.w - w) / 2, y: box.y, w, h: text * 1.75 };
  const y = strip.y + strip.h * 0.46;
  panel(ctx, strip, { fill: "#03170e70", radius: text * 0.6 });
  if (more) label(ctx, "‹", strip.x + more * 0.85, y, { size: text * 1.2, color: colors.muted });
  let x = strip.x + more + text * 0.35;
  for (const bid of bids) {
    const width = tokenWidth(bid, text);
    ctx.save();
    ctx.globalAlpha = bid === bids.at(-1) ? 1 : 0.75;
    drawSmallBid(ctx, x + width / 2, y, text, bid, colors.ivory);
    const fill = seatColor(playerIn(game, bid.player)?.seat ?? -1);
    panel(ctx, { x: x + text * 0.35, y: y + text * 0.7, w: width - text * 0.6, h: text * 0.17 }, { fill });
    ctx.restore();
    x += width;
  }
}
