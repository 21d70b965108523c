import { h } from "./dom.js";
import { refreshDialogs } from "./feedback.js";
import { api } from "./site.js";

const MARGIN = 4;

/** @type {Map<string, string[] | undefined>} */
const codes = new Map();

/**
 * A QR code, blank until the server has worked it out.
 * @param {string} text
 * @param {string} label
 * @param {() => void} [arrived]
 */
export function qrCode(text, label, arrived = refreshDialogs) {
  if (!codes.has(text)) {
    codes.set(text, undefined);
    api("qr", { method: "POST", body: JSON.stringify({ text }) }).then(
      ({ rows }) => [codes.set(text, rows), arrived()],
      () => codes.delete(text),
    );
  }
  const rows = codes.get(text) ?? [];
  const d = rows
    .flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`),
    )
    .join("");
  const size = rows.length + 2 * MARGIN;
  return h(
    "svg.qr",
    { role: "img", "aria-label": label, viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}` },
    h("path", { d }),
  );
}
