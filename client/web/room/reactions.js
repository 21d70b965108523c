import { button, h } from "../core/dom.js";

/** @import { Reaction } from "../protocol.js" */
/** @import { Table } from "./game.js" */

/** @type {Record<string, string>} */
const EMOJI = { clap: "👏", laugh: "😂", gasp: "😮", fire: "🔥", groan: "😩" };

export class Reactions {
  /** The layer over the table on which they float. */
  sky = Object.assign(document.createElement("div"), { className: "sky", ariaHidden: "true" });

  /** @param {Record<string, number>} counts */
  show(counts) {
    if (document.hidden) return;
    for (const [reaction, n] of Object.entries(counts)) {
      const bubble = Object.assign(document.createElement("span"), {
        textContent: (EMOJI[reaction] ?? "") + (n > 1 ? `×${n}` : ""),
      });
      bubble.style.left = `${5 + Math.random() * 75}%`;
      this.sky.append(bubble);
      setTimeout(() => bubble.remove(), 2500);
    }
  }

  /** @param {Table<any>} table */
  buttons({ send }) {
    const all = /** @type {Reaction[]} */ (Object.keys(EMOJI));
    return h(
      "div.row.minor.reactions",
      null,
      all.map((reaction) =>
        button(".plain", EMOJI[reaction], () => send("react", { reaction }), { "aria-label": `React: ${reaction}` }),
      ),
    );
  }
}
