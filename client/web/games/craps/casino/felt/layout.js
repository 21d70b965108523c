// Where everything lies on the felt. The same boxes place the drawing and the buttons over it.
import { leading } from "../../../../canvas/theme.js";
import { clamp, cutLeft, cutTop, middle, shrink, TARGET } from "./boxes.js";
import { centreBlock, isCentre } from "./centre-areas.js";
import { tableEnd } from "./end-areas.js";

/** @import { Box } from "../../../../canvas/theme.js" */
/** @typedef {"main" | "centre"} Page */

/**
 * @typedef {object} Target A part of the layout that can be tapped.
 * @property {string} spot What a tap bets on.
 * @property {string[]} spots Every spot that lies here, `spot` first.
 * @property {Box} box
 * @property {{box: Box, clip: string}} [arm] The part of a band that sweeps round the corner, with its CSS clip path.
 */

/**
 * @typedef {object} Lane A stretch of felt where chips stand, with a position for each seat.
 * @property {string[]} spots In the order that one player's chips are set down.
 * @property {Box} box
 * @property {Box} [marks] Where the other players' marks go, if not at the lane's own front edge.
 * @property {boolean} [walled] It is in a number's box, which no chip may leave.
 */

/**
 * @typedef {object} Printed
 * @property {"number" | "behind" | "band" | "odds" | "come" | "dont_come" | "field" | "big" | "centre"} kind
 * @property {Box} head Where its name goes, clear of the chips.
 * @property {Lane[]} lanes
 * @property {Box} [perch] Where the puck stands, when it is here.
 * @property {Box} [lamps] Where a side bet shows the numbers that it has collected.
 * @property {Band} [band]
 * @property {{x: number, y: number}[]} [outline] If it is not its box.
 */
/** @typedef {Target & Printed} Area */

/**
 * @typedef {object} Band A strip that runs down the end of the table, round the corner and along the side.
 * @property {Bend} outer
 * @property {Bend} inner
 */
/** @typedef {{left: number, top: number, right: number, bottom: number, radius: number}} Bend */

/**
 * @typedef {object} Layout
 * @property {boolean} wide Whether all of it is on show, with everyone's amounts.
 * @property {number} least The size of its smallest lettering, which grows with a large table.
 * @property {Area[]} areas
 * @property {Target[]} targets
 * @property {Box} call For the dice at rest and the stickman's call.
 * @property {Box} shield
 * @property {Box} players
 * @property {Box} [placard]
 * @property {Box} [hops] For the button behind which the other hops are.
 * @property {Box} [flip] For the button that turns to the other page.
 */

/** The least felt that shows the whole layout. */
const WIDE = { w: 700, h: 365 };
/** Under this height a phone's felt has no room for a placard, and under the second none for the players' names. */
const [PLACARD_FROM, PLATES_FROM] = [300, 345];
const TALL_SIGN_FROM = 360;

/** @type {(spot: string) => Page} */
export const pageOf = (spot) => (isCentre(spot) ? "centre" : "main");

/**
 * Lays out the spots that a table offers. `smallest` is the least size of lettering on this screen.
 * A tournament's sign takes the placard's place, and always has one.
 * @type {(offered: string[], felt: Box, page: Page, smallest: number, tournament?: boolean) => Layout}
 */
export function layOut(offered, felt, page, smallest, tournament = false) {
  const least = Math.max(smallest, Math.min(felt.w / 85, felt.h / 52));
  const wide = felt.w >= WIDE.w && felt.h >= WIDE.h;
  const sign = least * (tournament && felt.h >= TALL_SIGN_FROM ? 2.2 : tournament || felt.h >= PLACARD_FROM ? 1.6 : 0);
  const { areas, ...rest } = wide ? wideTable(offered, felt, least) : narrowTable(offered, felt, page, least, sign);
  for (const part of areas.flatMap((area) => [area, ...area.lanes]))
    part.spots = part.spots.filter((spot) => offered.includes(spot));
  const hops = areas.find(({ spot }) => spot === "hops");
  return { ...rest, wide, least, areas, targets: areas.filter((area) => area !== hops), hops: hops?.box };
}

/** @type {(offered: string[], felt: Box, least: number) => Omit<Layout, "wide" | "least" | "targets">} */
function wideTable(offered, felt, least) {
  const gap = felt.w / 90;
  const cloth = { x: felt.x + 2 * gap, y: felt.y + 4, w: felt.w - 3 * gap, h: felt.h - 10 };
  const [top, below] = cutTop(cloth, Math.max(2.7 * leading * least, clamp(felt.h / 10.5, 46, felt.w / 14)));
  const plate = 2.9 * Math.max(least, Math.min(felt.h / 46, felt.w / 76));
  const [room, players] = cutTop(below, below.h - plate);
  // On an upright tablet the layout keeps its shape, and leaves some felt bare.
  const h = Math.min(room.h - 6, 0.8 * room.w);
  const layout = { ...room, y: room.y + (room.h - 6 - h) / 2, h };
  const [end, centre] = cutLeft(layout, 0.72 * layout.w);
  const [call, rest] = cutLeft(top, 0.38 * top.w);
  const [placard, shield] = cutLeft(rest, rest.w - Math.max(140, 10.5 * least));
  return {
    areas: [...tableEnd(offered, end, least, true), ...centreBlock(offered, cutLeft(centre, gap)[1], least)],
    call,
    shield,
    placard: shrink(placard, gap, Math.max(3, (top.h - 3.6 * leading * least) / 2)),
    players: { ...players, x: felt.x + gap, w: felt.w - 2 * gap },
  };
}

/** @type {(offered: string[], felt: Box, page: Page, least: number, sign: number) => Omit<Layout, "wide" | "least" | "targets">} */
function narrowTable(offered, felt, page, least, sign) {
  const cloth = { x: felt.x + 3, y: felt.y + 1, w: felt.w - 6, h: felt.h - 3 };
  const [top, below] = cutTop(cloth, clamp(felt.h / 10, TARGET + 1, 46));
  const [placard, room] = cutTop(below, sign);
  const [body, players] = cutTop(room, room.h - (felt.h < PLATES_FROM ? 24 : Math.max(TARGET, 3.2 * least)));
  const [call, buttons] = cutLeft(top, top.w - 102);
  const [shield, flip] = cutLeft(buttons, 40);
  const layout = { ...body, h: body.h - 2 };
  return {
    areas: page === "main" ? tableEnd(offered, layout, least, false) : centreBlock(offered, layout, least),
    flip: { ...flip, y: flip.y + (flip.h - TARGET) / 2, h: TARGET },
    call,
    shield,
    placard: placard.h ? { ...placard, h: placard.h - 3 } : undefined,
    players,
  };
}

/**
 * The puck marks the point's box, and otherwise waits on don't come or by the stickman's call.
 * Whatever lay there is moved aside, in `layout`.
 * @type {(layout: Layout, point: number) => {x: number, y: number, radius: number}}
 */
export function placePuck(layout, point) {
  const { least } = layout;
  const at = layout.areas.find(({ spot }) => spot === (point ? `place:${point}` : "dont_come"));
  if (!at?.perch) {
    const radius = Math.max(1.3 * least, 0.3 * layout.call.h);
    const [call, room] = cutLeft(layout.call, layout.call.w - 2 * radius);
    layout.call = call;
    return { ...middle(room), radius };
  }
  const radius = Math.max((point ? 1 : 1.2) * least, Math.min(0.46 * at.perch.h, 0.23 * at.perch.w));
  const [room, rest] = cutLeft(at.perch, 2 * radius + 3);
  const behind = layout.areas.find(({ spot }) => spot === `lay:${point}`)?.lanes[0];
  if (behind) behind.box = { ...behind.box, x: rest.x, w: rest.w - 1 };
  if (!layout.wide) at.head = rest;
  return { ...middle(behind || !layout.wide ? room : at.perch), radius };
}
