// A student's match, on the dilemma's card table.
import { h, me, playSound, t } from "../../kit.js";
import { CardButtons } from "../dilemma/card-buttons.js";
import { DEAL_TIME, drawDuel, FLIP_TIME } from "../dilemma/felt.js";
import { roundsPanel } from "../dilemma/rounds.js";
import { bothSides } from "../dilemma/state.js";
import { deckOf } from "./decks.js";
import { byLength } from "./names.js";
import { payoffTable } from "./rules.js";
import { cardDue, ownGroup, planOf, pointsFor, treatmentOf } from "./state.js";

/** @import { Duel, DuelRound, Message } from "../../protocol.js" */
/** @import { Group, Result, Table, You } from "./state.js" */

/** The height of .class-strip, in rem. */
const STRIP = 3.25;

/** Its members but `applied` are only for a student who is in a match. */
export class Match {
  /** @type {Result | undefined} */
  #turning;
  #table;
  #draws;
  #buttons;

  /**
   * @param {Table} table
   * @param {import("./draws.js").Draws} draws
   */
  constructor(table, draws) {
    this.#table = table;
    this.#draws = draws;
    this.#buttons = new CardButtons(table.refresh, (card) => {
      const { match, round } = this.#group;
      // A card that comes too late is told as a missed one.
      return table.send("class.play", { match, round, card }, () => this.#missed?.round === round);
    });
  }

  get #game() {
    return this.#table.state.game;
  }

  get #you() {
    return /** @type {You} */ (this.#game.you);
  }

  get #group() {
    return /** @type {Group} */ (ownGroup(this.#game));
  }

  get #treatment() {
    return treatmentOf(this.#game, this.#group);
  }

  /** The result of the round on the table, once it is in. */
  get #result() {
    return this.#you.rounds.find(({ round }) => round === this.#group.round);
  }

  /** The last round, if the student laid no card in it. */
  get #missed() {
    const last = this.#you.rounds.at(-1);
    return last?.timed_out || last?.covered ? last : undefined;
  }

  /** @type {(result: Result) => DuelRound} */
  #asRound({ card, other, points, timed_out, covered }) {
    return {
      cards: { left: card, right: other },
      points: { left: points, right: pointsFor(this.#treatment.payoffs, other, card) },
      timed_out: { left: Boolean(timed_out || covered), right: false },
    };
  }

  /** @returns {Duel} The student is on the left. Nobody is told when a partner plays, so that card always lies face down. */
  get #duel() {
    const { card, rounds } = this.#you;
    const history = rounds.map((result) => this.#asRound(result));
    return {
      game: this.#group.match,
      round: history.length + (this.#result ? 0 : 1),
      sides: { left: { strategy: "human", player: me(this.#table.state) }, right: { strategy: "human" } },
      played: { left: Boolean(card), right: true },
      history,
      scores: bothSides((side) => history.reduce((sum, { points }) => sum + points[side], 0)),
      result: null,
    };
  }

  get #names() {
    const partner = this.#you.computer ? "computer" : this.#duel.round === 1 ? "new" : "same";
    return { left: t("dilemma.you_alone"), right: t(`class.partner.${partner}`) };
  }

  /** @type {(key: string, result: Result) => string} */
  #tell(key, { round, card, other, points }) {
    const { name } = deckOf(this.#game);
    return t(key, { round, card: name(card), other: name(other), count: points });
  }

  /** @param {Result} result */
  #resultInWords(result) {
    const kind = result.covered ? "covered" : result.timed_out ? "missed" : "played";
    return this.#tell(`class.result.${kind}`, result);
  }

  /** @param {Message} message */
  suspense({ type }) {
    return type === "class.result" ? FLIP_TIME : 0;
  }

  /** @type {(message: Message, duration: number) => void} */
  tease({ data }, duration) {
    this.#turning = data;
    this.#table.stage.play("flip", duration);
    playSound("flip");
  }

  /** @type {(message: Message, animate: boolean) => string | undefined} */
  applied({ type, data }, animate) {
    const ownNews = (data?.group ?? 0) === this.#game.you?.group && this.#game.you?.match === this.#group?.match;
    if (type === "welcome" || type === "class.result") this.#turning = undefined;
    if (type === "class.result") return this.#resultInWords(data);
    if (type === "class.card") playSound("card");
    if (type === "class.card" && animate) this.#table.stage.play("deal.left", DEAL_TIME);
    if (!ownNews || (type !== "class.round" && type !== "class.drawn")) return undefined;
    if (type === "class.round") {
      this.#buttons.rest();
      return this.status();
    }
    playSound("dice");
    return this.#draws.announcement(this.#group);
  }

  /** @type {(ctx: CanvasRenderingContext2D, felt: import("../../canvas/theme.js").Box) => void} */
  draw(ctx, felt) {
    const deck = deckOf(this.#game);
    const { card, points } = this.#you;
    const { rounds } = this.#treatment;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const captions = this.#result
      ? { left: this.#missed ? t("class.caption.missed") : "", right: "" }
      : {
          left: card ? t("class.caption.down", { card: deck.name(card) }) : t("dilemma.caption.your_move"),
          right: t("class.caption.hidden"),
        };
    drawDuel(
      ctx,
      { ...felt, h: felt.h - STRIP * rem },
      {
        duel: this.#duel,
        deck,
        stage: this.#table.stage,
        turning: this.#turning && this.#asRound(this.#turning),
        own: "left",
        names: this.#names,
        seats: { left: -1, right: -1 },
        captions: this.#turning ? { left: "", right: "" } : captions,
        heading: t(`class.heading.${(rounds ?? 1) > 1 ? "known" : "open"}`, {
          ...this.#group,
          rounds,
          matches: planOf(this.#game).matches,
        }),
        footer: ["", t("class.earned", { count: points })],
      },
    );
  }

  /** Under the cards: the draw, or what to keep in mind. */
  overlay() {
    const missed = !this.#result && this.#missed;
    const note = missed
      ? h("p.class-missed", null, this.#tell("class.strip.missed", missed))
      : h("p", null, byLength("class.strip", this.#treatment));
    return h(
      "div.class-strip",
      { key: "strip" },
      this.#group.phase === "drawn" ? this.#draws.render(this.#group) : note,
      Boolean(this.#treatment.continue) && this.#draws.shield(),
    );
  }

  status() {
    const { round, over } = this.#group;
    const result = this.#result;
    if (result) return this.#tell(`class.status.${this.#missed ? "missed" : over ? "match_over" : "result"}`, result);
    if (this.#buttons.sending) return t("dilemma.status.sending");
    if (this.#you.card) return t("class.status.down");
    if (this.#you.rounds.length) return t("dilemma.status.choose", { round });
    return t(this.#you.computer ? "class.status.computer" : "class.status.new_partner");
  }

  describe() {
    const last = this.#you.rounds.at(-1);
    const { left, right } = this.#duel.scores;
    return [
      t("class.describe.match", { ...this.#group, left, right }),
      this.#you.computer && t("class.describe.computer"),
      last && this.#resultInWords(last),
      t("class.describe.earned", { count: this.#you.points }),
    ]
      .filter(Boolean)
      .join(" ");
  }

  controls() {
    const deck = deckOf(this.#game);
    const result = this.#result;
    return [
      payoffTable(this.#treatment.payoffs, deck, result && [result.card, result.other]),
      this.#buttons.render({ deck, due: cardDue(this.#game), down: this.#you.card }),
    ];
  }

  rounds() {
    return roundsPanel(this.#duel, this.#names, deckOf(this.#game));
  }
}
