import { language } from "../core/format.js";

/** @typedef {{x: number, y: number, w: number, h: number}} Box A rectangle in CSS pixels, from its top left. */

export const colors = {
  felt: "#0f5a3c",
  feltDark: "#083524",
  walnut: "#4a2c18",
  brass: "#d9b25f",
  brassDark: "#a17c35",
  burgundy: "#741c2b",
  ivory: "#f7f0de",
  ink: "#1d1a14",
  pip: "#009966",
  muted: "#b9cdbd",
  win: "#8fe3a8",
  lose: "#ff9c8a",
  shade: "rgba(0,0,0,0.28)",
};

/** The first seats' colours. None is green, which would sink into the felt. */
const seatColors = ["#d23b35", "#2f6fd6", "#e8b923", "#8a4fc7", "#ee7d24", "#39b8d6", "#ec79ae", "#858b9c"];

const NO_SEAT = "#4d453c";
const GOLDEN_RATIO = 0.618034;

/** @type {(channels: number[]) => string} */
const hex = (channels) => `#${channels.map((n) => Math.round(n).toString(16).padStart(2, "0")).join("")}`;

/**
 * The colour of a seat's chips, as #rrggbb. Seat -1, which is none, is dark.
 * @param {number} seat
 */
export function seatColor(seat) {
  if (seat < seatColors.length) return seatColors[seat] ?? NO_SEAT;
  // Hues go the long way round from cyan to yellow, each as far as can be from those before it.
  const hue = 180 + 245 * ((seat * GOLDEN_RATIO) % 1);
  const lightness = [0.42, 0.56, 0.72][seat % 3];
  const reach = 0.7 * Math.min(lightness, 1 - lightness);
  const phases = [0, 8, 4].map((offset) => (offset + hue / 30) % 12);
  return hex(phases.map((k) => 255 * (lightness - reach * Math.max(-1, Math.min(k - 3, 9 - k, 1)))));
}

/**
 * A seat's colour, lightened so that text in it can be read on the dark panel.
 * @param {number} seat
 */
export function seatTextColor(seat) {
  const channels = [1, 3, 5].map((at) => Number.parseInt(seatColor(seat).slice(at, at + 2), 16));
  return hex(channels.map((n) => n + (255 - n) * 0.45));
}

/** As in scripts.css. */
const script = /^(ar|hi|ja|zh)/.test(language) ? "system-ui" : "serif";

/** How much further apart than Latin the page's script needs closely set lines. */
export const leading = /^(ar|hi)/.test(language) ? 1.2 : 1;

export const serif = `"Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Noto Serif", ${script}`;
export const sans = "system-ui, sans-serif";
