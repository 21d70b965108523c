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

/** One chip colour per seat. None is green, which would sink into the felt. */
export const seatColors = ["#d23b35", "#2f6fd6", "#e8b923", "#8a4fc7", "#ee7d24", "#39b8d6", "#ec79ae", "#858b9c"];

export const serif = '"Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Noto Serif", serif';
export const sans = "system-ui, sans-serif";
