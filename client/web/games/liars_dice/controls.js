// The buttons of someone who has dice: Call, the learner's chance, and the making of a bid.
import { announce, button, h, icon, me, number, recall, remember, t } from "../../kit.js";
import { chanceOf } from "./chance.js";
import { bidFigure, die } from "./dice-html.js";
import { diceOn, FACES, legalBid, startingCount } from "./state.js";
import { bidWords, chanceWords } from "./words.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Bid, Table } from "./state.js" */

/** Bid and Call wake this long after the turn arrives, so that a tap meant for the last turn does nothing. */
const GUARD = 600;
const SHOW_CHANCE = "liars_dice.chance";

export class Controls {
  /** @type {Partial<Bid>} */
  #wish = {};
  /** The turn that the wish is for. */
  #turn = "";
  #guarded = false;
  #timer = 0;
  #sending = false;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  get myTurn() {
    const { state } = this.#table;
    return state.game.turn === me(state);
  }

  /** Call it after every message. */
  update() {
    const { game } = this.#table.state;
    const { round, bids, phase } = game;
    const turn = `${round} ${bids.length} ${phase}`;
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.#wish = { count: startingCount(game) };
    this.#guarded = this.myTurn;
    clearTimeout(this.#timer);
    if (!this.#guarded) return;
    this.#timer = setTimeout(() => {
      this.#guarded = false;
      this.#table.refresh();
    }, GUARD);
  }

  /** @returns {Child} */
  render() {
    const { game } = this.#table.state;
    const bid = legalBid(game, this.#wish);
    const idle = !this.myTurn || this.#sending;
    const off = idle || this.#guarded;
    const call = button(".liars-call", t("liars_dice.button.call"), () => this.#send("liars_dice.call"), {
      off: off || !game.bids.length,
      "aria-keyshortcuts": "C",
    });
    const words = bid && !idle ? t("liars_dice.button.bid_of", { bid: bidWords(bid) }) : t("liars_dice.button.bid");
    const place = button(
      ".primary",
      [t("liars_dice.button.bid"), bid && !idle && bidFigure(bid)],
      () => this.#send("liars_dice.bid", bid),
      {
        off: off || !bid,
        "aria-label": words,
        "aria-keyshortcuts": "B",
      },
    );
    return h(
      "div.liars-controls",
      { key: "liars" },
      h("div.row.liars-doubt", null, call, this.#chance()),
      h(
        "div.liars-faces",
        { class: !game.wild_ones && "six", role: "group", "aria-label": t("liars_dice.button.faces") },
        this.#faces(idle ? undefined : bid),
      ),
      h("div.row.liars-raise", null, this.#stepper(idle ? undefined : bid), place),
    );
  }

  /** @param {Bid} [bid] */
  #faces(bid) {
    const { lowest, wild_ones } = this.#table.state.game;
    return FACES.slice(wild_ones ? 1 : 0).map((face) =>
      button("", die(face), () => this.#choose({ face }), {
        off: !bid || !lowest[face - 1],
        repeats: true,
        "aria-label": t(`liars_dice.face.${face}`),
        "aria-pressed": face === bid?.face,
        "aria-keyshortcuts": String(face),
      }),
    );
  }

  /** @param {Bid} [bid] */
  #stepper(bid) {
    /** @type {(by: number, key: string, shortcut: string, path: string) => Child} */
    const step = (by, key, shortcut, path) => {
      const next = bid && { ...bid, count: bid.count + by };
      const off = !next || legalBid(this.#table.state.game, next)?.count !== next.count;
      const props = { off, repeats: true, "aria-label": t(`liars_dice.button.${key}`), "aria-keyshortcuts": shortcut };
      return button("", icon(path), () => this.#choose({ ...next }), props);
    };
    return [
      step(-1, "fewer", "-", "M6 12h12"),
      h("span.liars-count", { "aria-hidden": true }, bid && number(bid.count)),
      step(1, "more", "=", "M6 12h12M12 6v12"),
    ];
  }

  #chance() {
    const { state, refresh } = this.#table;
    const { bids, hand, players, wild_ones, phase } = state.game;
    const [on, last] = [Boolean(recall(SHOW_CHANCE)), bids.at(-1)];
    const known = on && phase === "bidding" && last && hand;
    const words = known
      ? t("liars_dice.chance.is", { chance: chanceWords(chanceOf(last, hand, diceOn(players), wild_ones)) })
      : t("liars_dice.chance.show");
    const toggle = () => {
      remember(SHOW_CHANCE, !on);
      refresh();
    };
    const props = { role: "switch", "aria-checked": on, "aria-keyshortcuts": "O", class: known && "known" };
    return button(".plain.liars-chance", [h("span", null, words), h("i", null)], toggle, props);
  }

  /** @param {Partial<Bid>} wish */
  #choose(wish) {
    const { state, refresh } = this.#table;
    this.#wish = { ...this.#wish, ...wish };
    const bid = legalBid(state.game, this.#wish);
    if (bid) announce(bidWords(bid));
    refresh();
  }

  /** @type {(type: any, bid?: Bid) => Promise<void>} */
  async #send(type, bid) {
    const { state, send, refresh } = this.#table;
    if (this.#sending) return;
    this.#sending = true;
    refresh();
    await send(type, { round: state.game.round, ...bid });
    this.#sending = false;
    refresh();
  }
}
