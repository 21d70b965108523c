// A student reads a treatment's rules, and answers two questions on them.
import { announce, button, h, number, percent, recall, remember, t } from "../../kit.js";
import { deckOf } from "./decks.js";
import { byLength } from "./names.js";
import { lengthRule, payoffTable, rules } from "./rules.js";
import { cardDue, ownGroup, partOf, planOf, treatmentOf } from "./state.js";

/** @import { Deck } from "../dilemma/deck.js" */
/** @import { Group, Table, Treatment } from "./state.js" */

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {string[]} answers
 * @property {string} right
 * @property {string} correction
 * @property {(marked: boolean) => import("../../core/dom.js").Child} source The part of the rules that has the answer.
 */

/** The steps are the rules, each question, and this. */
const FINISHED = 3;

/** @type {(values: number[]) => number[]} */
const ascending = (values) => [...new Set(values)].sort((a, b) => a - b);

/** @type {(treatment: Treatment, deck: Deck) => Question} */
const aboutPoints = ({ payoffs }, deck) => ({
  text: t(`class.question.points.${deck.id}`),
  answers: ascending(Object.values(payoffs)).map(number),
  right: number(payoffs.temptation),
  correction: t("class.question.points.correction", { count: payoffs.temptation }),
  source: (marked) => payoffTable(payoffs, deck, marked ? ["defect", "cooperate"] : undefined),
});

/** @type {(treatment: Treatment) => Question} */
function aboutLength(treatment) {
  const { rounds = 1, continue: chance } = treatment;
  const correction = byLength("class.question.length.correction", treatment);
  const source = () => lengthRule(treatment);
  if (chance) {
    const answers = ascending([0, chance, 100 - chance, 100]).map((share) => percent(share / 100));
    return { text: t("class.question.length.chance"), answers, right: percent(chance / 100), correction, source };
  }
  const answers = [...ascending([1, rounds, 2 * rounds]).map(number), t("class.question.length.unknown")];
  return { text: t("class.question.length.rounds"), answers, right: number(rounds), correction, source };
}

export class Questions {
  /** @type {{about: string, step: number, wrong?: string} | undefined} A reload keeps it. */
  #saved = recall("class.questions");
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  get #game() {
    return this.#table.state.game;
  }

  get #group() {
    return /** @type {Group} */ (ownGroup(this.#game));
  }

  get #progress() {
    const about = `${this.#table.state.room.watch} ${planOf(this.#game).first_match} ${this.#group.treatment}`;
    return this.#saved?.about === about ? this.#saved : { about, step: 0 };
  }

  /** Whether the student has still to get through them. */
  get open() {
    const group = ownGroup(this.#game);
    if (!group || group.phase === "done" || this.#game.you?.ready === group.treatment) return false;
    return this.#progress.step < FINISHED;
  }

  /** @returns {Question | undefined} */
  get #question() {
    return [aboutPoints, aboutLength][this.#progress.step - 1]?.(
      treatmentOf(this.#game, this.#group),
      deckOf(this.#game),
    );
  }

  /** @type {(step: number, wrong?: string) => void} */
  #goTo(step, wrong) {
    this.#saved = { about: this.#progress.about, step, wrong };
    remember("class.questions", this.#saved);
    this.#table.refresh();
    if (this.open) announce(wrong ? `${this.#question?.correction}` : `${this.#heading()} ${this.#question?.text}`);
  }

  /** @param {string} answer */
  async #answer(answer) {
    const { step } = this.#progress;
    if (answer !== this.#question?.right) this.#goTo(step, answer);
    else if (step + 1 < FINISHED) this.#goTo(step + 1);
    else {
      const { treatment } = this.#group;
      // If the class has gone on to other rules, the page already shows those.
      await this.#table.send("class.ready", { treatment }, () => ownGroup(this.#game)?.treatment !== treatment);
    }
  }

  #heading() {
    const { step, wrong } = this.#progress;
    if (step) return t(step > 1 && !wrong ? "class.question.next" : "class.question.place", { step });
    if (this.#game.groups.length > 1) return t("class.rules.group", { n: this.#game.groups.indexOf(this.#group) + 1 });
    const place = partOf(this.#game, this.#group);
    return t(place.part > 1 ? "class.rules.new" : "class.rules.title", place);
  }

  /** Forgets a past session, whose treatments may have had the same names. */
  reset() {
    this.#saved = undefined;
    remember("class.questions", undefined);
  }

  /** What to say when the rules come up. */
  announcement() {
    return t("class.announce.rules", {
      title: this.#heading(),
      length: byLength("class.rules.length", treatmentOf(this.#game, this.#group)),
    });
  }

  status() {
    if (cardDue(this.#game)) return t("class.status.round_is_open", this.#group);
    return this.#question ? this.#heading() : t("class.status.read");
  }

  page() {
    const question = this.#question;
    const { wrong } = this.#progress;
    return h(
      "section.class-page",
      { key: "rules", tabindex: 0, "aria-label": t("class.rules.title") },
      question
        ? [
            question.source(Boolean(wrong)),
            h("p.class-question", null, question.text),
            wrong && h("p.class-correction", null, question.correction),
          ]
        : [h("h2", null, this.#heading()), rules(treatmentOf(this.#game, this.#group), deckOf(this.#game))],
    );
  }

  controls() {
    const question = this.#question;
    const { step, wrong } = this.#progress;
    const due = cardDue(this.#game);
    /** @param {string} answer */
    const choice = (answer) => button("", answer, () => this.#answer(answer), { off: answer === wrong });
    return [
      question
        ? h(
            "div.row.class-answers",
            { key: step, role: "group", "aria-label": question.text },
            question.answers.map(choice),
          )
        : button(due ? "" : ".primary", t("class.rules.read"), () => this.#goTo(1), { key: "read" }),
      due && button(".primary", t("class.rules.skip"), () => this.#goTo(FINISHED), { key: "skip" }),
    ];
  }
}
