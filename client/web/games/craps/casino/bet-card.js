// The card that opens beside one of a player's own bets, with what they can do to it.
import { button, clamp, h, icon, t } from "../../../kit.js";
import { isOff } from "../offers.js";
import { CROSS } from "../tips.js";
import { caption } from "./tools.js";

/** @import { Box } from "../../../canvas/theme.js" */
/** @import { Offers, Wager } from "../offers.js" */
/** @import { Casino } from "./index.js" */

/**
 * @typedef {object} Action
 * @property {string} key Its label, under `craps.card.`.
 * @property {string} spot
 * @property {(offers: Offers) => Wager[]} wagers What it would do now.
 * @property {() => unknown} [run] In place of simply making the wagers.
 * @property {boolean} [repeats] Whether every tap counts, and the card stays open for the next.
 * @property {string} [shortcut]
 */

const INFO = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M12 11v5M12 8v.01";
const GAP = 4;

export class BetCard {
  #casino;
  #close;
  #choose;
  #actions;
  #others;
  #focused = false;

  /**
   * Its buttons are settled now, so that no roll moves one under a finger. One that stops applying is greyed.
   * @param {Casino} casino
   * @param {Offers} offers
   * @param {{spot: string, spots: string[]}} choice The bet, and every spot that lies with it.
   * @param {{close: () => void, choose?: (spot: string) => void}} layout
   */
  constructor(casino, offers, { spot, spots }, { close, choose }) {
    this.spot = spot;
    this.spots = spots;
    this.#choose = choose;
    this.#casino = casino;
    this.#close = close;
    const neighbours = spots.filter((id) => id !== spot && !casino.play.spot(id).behind);
    this.#others = neighbours.filter((id) => offers.stake(id));
    this.#actions = this.#offered(
      offers,
      neighbours.filter((id) => !offers.stake(id) && offers.isOpen(id)),
    );
  }

  /** @type {(offers: Offers, empty: string[]) => Action[]} */
  #offered(offers, empty) {
    const { play, betting } = this.#casino;
    const { spot } = this;
    const odds = offers.oddsBehind(spot) ?? "";
    /** @type {(key: string, id: string, more?: Partial<Action>) => Action} */
    const add = (key, id, more) => ({ key, spot: id, wagers: (now) => now.add(id, betting.chip), ...more });
    /** @type {(key: string, id: string) => Action} */
    const down = (key, id) => ({ key, spot: id, wagers: (now) => now.takeDown(id), run: () => betting.takeDown(id) });
    /** @type {(id: string) => Action} */
    const fill = (id) => ({ key: "max_odds", spot: id, wagers: (now) => now.maxOdds([id]) });
    /** @type {Action} */
    const press = { key: "press", spot, wagers: (now) => now.press(spot), shortcut: "P" };
    return [
      offers.isOpen(spot) ? [add("add", spot, { repeats: true }), press] : [],
      play.spot(spot).behind ? fill(spot) : [],
      offers.isOpen(odds) ? [add("odds", odds, { repeats: true }), fill(odds), down("odds_down", odds)] : [],
      offers.isLocked(spot) ? [] : down("take_down", spot),
      empty.map((id) => add("other", id)),
    ].flat();
  }

  /** @type {(offers: Offers, beside: Box) => import("../../../core/dom.js").Tag} */
  render(offers, beside) {
    const { betting, explain } = this.#casino;
    const name = betting.name(this.spot);
    const title = this.#stakes(offers, this.spot, "title");
    const about = [h("strong", null, title, icon(INFO)), " ", h("small", null, this.#summary(offers))];
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault(); // a sheet that it lies on stays open
      this.#close();
    };
    /** @param {HTMLElement} card */
    const ref = (card) => this.#place(card, beside);
    /** @param {string} id */
    const other = (id) =>
      button(".held", caption(betting.name(id), this.#stakes(offers, id, "held")), () => this.#choose?.(id), {
        off: !offers.stake(id),
      });
    return h(
      "div.bet-card",
      { key: this.spot, role: "group", "aria-label": t("craps.card.label", { spot: name }), onkeydown, ref },
      h(
        "div.row",
        null,
        button(".plain.bet-about", about, () => explain(this.spots, this.spot)),
        button(".plain", icon(CROSS), this.#close, { "aria-label": t("craps.card.close") }),
      ),
      h(
        "div.bet-actions",
        null,
        this.#actions.map((action) => this.#button(offers, action)),
        this.#others.map(other),
      ),
    );
  }

  /**
   * Says what is on a spot and behind it, and which of the two is off.
   * @type {(offers: Offers, spot: string, form: "title" | "held") => string}
   */
  #stakes(offers, spot, form) {
    const { play, betting } = this.#casino;
    const behind = offers.oddsBehind(spot) ?? "";
    const [stake, odds] = [offers.stake(spot), offers.stake(behind)];
    const off = isOff(play.spot(odds ? behind : spot), offers.game, offers.player);
    const [working, resting] = odds ? ["with_odds", "odds_off"] : ["stake", "off"];
    const key = !stake ? "none" : off ? resting : working;
    return t(`craps.card.${form}.${key}`, { spot: betting.name(spot), stake, odds });
  }

  /** @param {Offers} offers */
  #summary(offers) {
    const stake = offers.stake(this.spot);
    return stake ? this.#casino.adviser.summary(this.spot, stake) : t("craps.card.gone");
  }

  /** @type {(offers: Offers, action: Action) => import("../../../core/dom.js").Tag} */
  #button(offers, { key, spot, wagers, run, repeats = false, shortcut }) {
    const { play, betting } = this.#casino;
    const now = wagers(offers);
    const chips = now.reduce((sum, { amount }) => sum + amount, 0);
    const figure = key === "press" ? "to" : chips > 0 ? "more" : "back";
    const amount =
      now.length > 0 && t(`craps.card.${figure}`, { chips: Math.abs(chips), total: offers.stake(spot) + chips });
    const act = () => {
      if (!repeats) this.#close();
      if (run) run();
      else betting.make(now);
    };
    return button("", caption(t(`craps.card.${key}`, { spot: betting.name(spot) }), amount), act, {
      off: now.length === 0 || Boolean(play.rolling),
      repeats,
      "aria-keyshortcuts": shortcut,
    });
  }

  /**
   * Puts the card over its bet, or under one that is high on the table, and gives it the focus once.
   * @type {(card: HTMLElement, beside: Box) => void}
   */
  #place(card, { x, y, w, h }) {
    const { clientWidth: width, clientHeight: height } = card.offsetParent ?? card;
    const top = y + h / 2 > height / 2 ? y - card.offsetHeight - GAP : y + h + GAP;
    card.style.left = `${clamp(x + (w - card.offsetWidth) / 2, GAP, width - card.offsetWidth - GAP)}px`;
    card.style.top = `${clamp(top, 0, Math.max(0, height - card.offsetHeight))}px`;
    if (this.#focused) return;
    this.#focused = true;
    /** @type {HTMLElement} */ (card.querySelector(".bet-actions button") ?? card.querySelector("button")).focus();
  }
}
