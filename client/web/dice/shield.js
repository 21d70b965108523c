// The mark on the table that says whether the dice were checked.
import { button, h, icon } from "../core/dom.js";
import { attempt } from "../core/feedback.js";
import { randomText } from "../core/random.js";
import { api } from "../core/site.js";
import { loadText, t } from "../core/text.js";
import { loadStyles } from "../room/styles.js";
import { Checker } from "./checker.js";

/** @import { EventPage, Message } from "../protocol.js" */
/** @import { Table } from "../room/game.js" */

const THROW_LENGTH = 22;
/** A longer gap is left unchecked, and the shield says so. */
const MOST_PAGES = 20;

const styled = loadStyles(new URL("./shield.css", import.meta.url));

const OUTLINE = "M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6z";
const SIGNS = { unused: "", checking: "", good: "M9 12l2 2 4-4", incomplete: "M12 8v4M12 16v.01" };

/**
 * The shield, or the alarm that replaces it once there is a fault.
 * @param {Table<any>} table
 * @param {{status: keyof typeof SIGNS, text: string, fault?: string, explain: () => unknown}} findings
 * @returns {import("../core/dom.js").Child}
 */
export function shieldMark(table, { status, text, fault, explain }) {
  if (fault) {
    const details = button("", t("dice.details"), explain);
    return h("div.shield-alarm", { role: "alert" }, h("strong", null, t("dice.alarm")), fault, details);
  }
  const content = [icon(OUTLINE + SIGNS[status]), h("span", null, text)];
  return styled(table.refresh) && button(".shield", content, explain, { "aria-label": text, class: status });
}

/** Checks every roll of a table, those made while this browser was offline too. */
export class Shield {
  #table;
  #commitIn;
  #missed;
  #checker;
  #seq = 0;

  /**
   * @param {Table<any>} table
   * @param {object} [options] By default, they suit a game with a dice.Cup in its view as `cup`.
   * @param {string} [options.prefix] The events are PREFIX.committed and PREFIX.rolled.
   * @param {(game: any) => string} [options.commit] Finds the commitment in the game's view.
   * @param {(events: Message[]) => void} [options.missed] Gets all the events of a gap in which dice were rolled.
   */
  constructor(table, { prefix = "dice", commit = (game) => game.cup.commit, missed } = {}) {
    this.#table = table;
    this.#commitIn = commit;
    this.#missed = missed;
    this.#checker = new Checker(prefix);
  }

  /**
   * Fetches the events after one, up to another. It fails if they are too many.
   * @type {(table: Table<any>, after: number, last: number) => Promise<Message[]>}
   */
  static async fetchMissed({ state }, after, last) {
    /** @type {Message[]} */
    const events = [];
    for (let pages = 0; after + events.length !== last; pages++) {
      // A room that was restored from a backup may be behind what this browser saw.
      if (pages === MOST_PAGES || after > last) throw new RangeError(`cannot fetch events ${after} to ${last}`);
      /** @type {EventPage} */
      const page = await api(`rooms/${state.room.watch}/events?after=${after + events.length}`);
      events.push(...page.events.slice(0, last - after - events.length));
    }
    return events;
  }

  /** @param {Message} message Every one that the view's `applied` gets. */
  applied(message) {
    const { game, seq } = this.#table.state;
    if (message.type === "welcome") this.#resume(this.#commitIn(game), this.#seq, seq);
    else this.#checker.see(message);
    this.#seq = seq;
  }

  /**
   * Makes up a throw, and if the server accepts it, holds the roll to it.
   * @param {(text: string, commit: string) => Promise<boolean>} send
   */
  async throw(send) {
    const [text, commit] = [randomText(THROW_LENGTH), this.#checker.commit];
    const accepted = await send(text, commit);
    if (accepted) this.#checker.threw(text, commit);
    this.#table.refresh();
    return accepted;
  }

  /** @returns {import("../core/dom.js").Child} For the view's `overlay`. */
  render() {
    const { fault, fetching, incomplete, checked } = this.#checker;
    const explain = () =>
      attempt(async () => {
        const [dialog] = await Promise.all([import("./explanation.js"), loadText("dice/")]);
        dialog.explain(this.#checker, this.#table.state.room.watch);
      });
    const status = fetching ? "checking" : incomplete ? "incomplete" : checked ? "good" : "unused";
    const text = t(`dice.shield.${status}`);
    return shieldMark(this.#table, { status, text, fault: fault && t(`dice.fault.${fault.reason}`, fault), explain });
  }

  /** @type {(commit: string, from: number, to: number) => void} */
  #resume(commit, from, to) {
    const checker = this.#checker;
    // A replay, whose viewer has no id, jumps about. A jump claims nothing of the rolls that it skips.
    if (!checker.commit || !this.#table.state.you.id) checker.commit = commit;
    if (commit === checker.commit) return;
    const missed = Shield.fetchMissed(this.#table, from, to);
    checker.catchUp(commit, missed).then(this.#table.refresh);
    missed.then(this.#missed, () => {});
  }
}
