// The teacher's controls before a session.
import { button, h, isolate, recall, remember, t, toast } from "../../../kit.js";
import { minutesFor, PRESETS, presetDraft, readDraft } from "./draft.js";
import { openForm } from "./form.js";
import { studentsIn } from "./joining.js";

/** @import { Draft } from "./draft.js" */
/** @import { Table } from "../state.js" */

export const FEWEST_STUDENTS = 2;
const COMPUTER_STUDENTS = 24;

export class Setup {
  /** @type {Draft} This browser keeps it, so that a lesson can be prepared the night before. */
  draft;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    const seconds = `${table.state.room.options.turn_seconds}`;
    this.draft = recall("class.draft") ?? { ...this.#preset("shadow"), design: "within", neutral: false, seconds };
  }

  /** @param {string} id */
  #preset(id) {
    return presetDraft(id, this.#table.state.room.options.payoffs);
  }

  /** @type {<T extends object>(part: T, changes: Partial<T>) => void} Changes the draft, or one of its treatments. */
  change(part, changes) {
    Object.assign(part, changes);
    remember("class.draft", this.draft);
    this.#table.refresh();
  }

  /** @returns {{session?: import("./draft.js").Session, estimate?: string, problem?: string}} */
  outlook() {
    const { state, catalog } = this.#table;
    const options = catalog.games.find(({ id }) => id === state.room.game)?.options;
    const timer = /** @type {import("../../../protocol.js").Option} */ (options?.find(({ timer }) => timer));
    try {
      const session = readDraft(this.draft, timer);
      return { session, estimate: t("class.setup.estimate", { count: minutesFor(session, studentsIn(state)) }) };
    } catch (error) {
      return { problem: /** @type {Error} */ (error).message };
    }
  }

  /** @param {number} [rehearsal] How many computer students to play with. */
  async start(rehearsal) {
    const { state, send } = this.#table;
    const { session, problem = "" } = this.outlook();
    if (!session) {
      openForm(this);
      return void toast(problem);
    }
    const { seconds, ...plan } = session;
    const timers = { turn_seconds: seconds };
    if (seconds !== state.room.options.turn_seconds && !(await send("configure", { timers }))) return;
    await send("class.start", { ...plan, hold: true, rehearsal }, () => state.game.phase === "running");
  }

  rehearse() {
    return this.start(COMPUTER_STUDENTS);
  }

  /** This screen is often the projector, so it does not show one group what another will play. */
  #summary() {
    const { session, estimate, problem } = this.outlook();
    if (!session) return h("p.grow.problem", null, problem);
    const { treatments, matches, design, neutral } = session;
    const names = treatments.map(({ name }) => isolate(name));
    const kind =
      names.length === 1 ? "single" : design === "between" ? "between" : names.length === 2 ? "pair" : "many";
    const parts = t(design === "between" ? "class.setup.groups" : "class.setup.treatments", { count: names.length });
    const plan = t(`class.setup.${kind}`, { names, parts, count: matches });
    return h("p.grow", null, plan, h("small", null, estimate, " ", neutral && t("class.setup.neutral")));
  }

  render() {
    const { draft } = this;
    /** @param {string} id */
    const preset = (id) => {
      const { matches, treatments } = this.#preset(id);
      const picked = JSON.stringify([matches, treatments]) === JSON.stringify([draft.matches, draft.treatments]);
      const lines = [
        h("strong", null, t(`class.preset.${id}.name`)),
        " ",
        h("small", null, t(`class.preset.${id}.about`)),
      ];
      return button("", lines, () => this.change(draft, { matches, treatments }), {
        "aria-pressed": picked,
        repeats: true,
      });
    };
    const enough = studentsIn(this.#table.state) >= FEWEST_STUDENTS;
    return [
      h("div.presets", { role: "group", "aria-label": t("class.setup.presets") }, Object.keys(PRESETS).map(preset)),
      h(
        "div.row.class-outlook",
        null,
        this.#summary(),
        button("", t("class.setup.edit"), () => void openForm(this)),
      ),
      h(
        "div.row.actions",
        { key: "start" },
        button("", t("class.setup.rehearse"), () => this.rehearse()),
        button(".primary", t("class.setup.start"), () => this.start(), { off: !enough }),
      ),
    ];
  }
}
