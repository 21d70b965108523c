// Fetches the parts of the record book that a room's state leaves out.
import { button, h } from "../core/dom.js";
import { refreshDialogs } from "../core/feedback.js";
import { api } from "../core/site.js";
import { t } from "../core/text.js";
import { translateNames } from "../room/given-names.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Table } from "../room/game.js" */

export class Reader {
  /** @type {Map<string, {answer?: any, problem?: string, asked?: unknown}>} */
  #parts = new Map();
  #table;

  /** @param {Table<any>} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * Draws a part. When the book changes it is fetched again, and the old answer shows meanwhile.
   * @type {(path: string, draw: (answer: any) => Child) => Child}
   */
  show(path, draw) {
    const part = this.#parts.get(path) ?? {};
    this.#parts.set(path, part);
    const { room } = this.#table.state;
    // Whatever changes the book replaces its table, or removes it and is news.
    const edition = room.record ?? room.news ?? room;
    if (part.asked !== edition) {
      Object.assign(part, { asked: edition, problem: undefined });
      const settle = (/** @type {object} */ result) => part.asked === edition && Object.assign(part, result);
      api(`rooms/${room.watch}/${path}`)
        .then(
          (answer) => [translateNames(answer, room, this.#table.catalog), settle({ answer })],
          ({ message }) => settle({ problem: message }),
        )
        .then(refreshDialogs);
    }
    if (!part.problem) return part.answer ? draw(part.answer) : h("p.hint.waiting", null, t("record.loading"));
    const retry = () => [this.#parts.delete(path), refreshDialogs()];
    return [h("p.problem", { role: "alert" }, part.problem), button("", t("record.retry"), retry)];
  }
}
