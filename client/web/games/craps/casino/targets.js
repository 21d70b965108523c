// A real button over every area of the felt, and what a tap or a key does there.
import { render } from "../../../core/dom.js";
import { attempt, button, feltBox, h, t } from "../../../kit.js";
import { spotText } from "../words.js";
import { arrange, pageOf } from "./felt/index.js";
import { nextTarget } from "./steps.js";

/** @import { Box } from "../../../canvas/theme.js" */
/** @import { BetCard } from "./bet-card.js" */
/** @import { Page, Target } from "./felt/layout.js" */
/** @import { Casino } from "./index.js" */

const LEAST_TARGET = 36;
/** Stands among the targets for the button that opens the sheet of hops. */
const HOPS = "hops";

/** @param {Box} box */
const over = ({ x, y, w, h }) => ({ x: `${x}px`, y: `${y}px`, w: `${w}px`, h: `${h}px` });

export class Targets {
  /** @type {Page} */
  page = "main";
  /** @type {BetCard | undefined} */
  card;
  /** The layout is one tab stop, and the arrow keys move within it. */
  #tabStop = "pass";
  /** @type {{element: HTMLElement, width: number, height: number} | undefined} The felt's size when the buttons were placed. */
  #placed;
  #casino;

  /** @param {Casino} casino */
  constructor(casino) {
    this.#casino = casino;
  }

  #arrange() {
    const { play } = this.#casino;
    const { width, height } = play.table.stage;
    const layout = arrange(play, feltBox(width, height), this.page);
    const hops = layout.hops ? [{ spot: HOPS, spots: [], box: layout.hops }] : [];
    return { ...layout, targets: /** @type {Target[]} */ ([...layout.targets, ...hops]) };
  }

  /** The player's bets in an area. Odds are chosen through their flat bet, unless they have the area to themselves. */
  #held(/** @type {Target} */ { spots }) {
    const { play } = this.#casino;
    return spots.filter((id) => play.offers?.stake(id) && !spots.includes(play.spot(id).behind ?? ""));
  }

  /** @param {Target} target */
  #tap(target) {
    const { play, betting, rack, explain, sheets } = this.#casino;
    const [own] = this.#held(target);
    this.#tabStop = target.spot;
    if (target.spot === HOPS) attempt(async () => (await sheets()).openHops(this.#casino));
    else if (rack.asking || !play.own) explain(target.spots, own);
    else if (own && !this.card?.spots.includes(own)) attempt(() => this.#choose(target, own));
    // A tap that puts the card away spends nothing.
    else if (this.card) this.close();
    else betting.bet(target.spot);
  }

  /** @type {(target: Target, spot: string) => Promise<void>} */
  async #choose(target, spot) {
    const { BetCard } = await this.#casino.sheets();
    const { offers, table } = this.#casino.play;
    const layout = { close: () => this.close(), choose: (/** @type {string} */ id) => this.#choose(target, id) };
    this.card = offers && new BetCard(this.#casino, offers, { spot, spots: target.spots }, layout);
    table.refresh();
  }

  close() {
    if (document.activeElement?.closest(".bet-card")) this.#focus(this.#tabStop);
    this.card = undefined;
    this.#casino.play.table.refresh();
  }

  /** @param {string} spot */
  #focus(spot) {
    /** @type {HTMLElement | null} */ (document.querySelector(`.spot[data-spot="${spot}"]`))?.focus();
  }

  /** @type {(event: KeyboardEvent, target: Target) => void} */
  #onKey(event, target) {
    const next = nextTarget(this.#arrange().targets, target.spot, event.key);
    if (next) this.#focus(next);
    else if (event.key === "Delete" || event.key === "Backspace") this.#casino.betting.takeDown(this.#held(target)[0]);
    else if (event.key === "Escape") this.close();
    else return;
    event.preventDefault();
  }

  /** @type {(target: Target, tabStop: string) => import("../../../core/dom.js").Tag} */
  #button(target, tabStop) {
    const { play, betting, explain } = this.#casino;
    const { spot, spots, box, arm } = target;
    const held = spots.filter((id) => play.offers?.stake(id));
    const closed = spot !== HOPS && !held.length && !play.isOpen(spot) && spotText(play.spot(spot), "closed");
    const corner =
      arm &&
      h("span.arm", { vars: { ...over({ ...arm.box, x: arm.box.x - box.x, y: arm.box.y - box.y }), clip: arm.clip } });
    return button(".spot", corner, () => this.#tap(target), {
      key: spot,
      vars: over(box),
      tabindex: spot === tabStop ? 0 : -1,
      class: closed && "closed",
      "data-spot": spot,
      "aria-label": spot === HOPS ? t("craps.hops.title") : betting.name(spot),
      "aria-description": closed || held.map((id) => betting.holding(id)).join(" ") || null,
      "aria-expanded": held.length ? Boolean(this.card?.spots.includes(spot)) : null,
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event, target),
      onfocus: () => {
        this.#tabStop = spot;
        play.table.refresh();
      },
      oncontextmenu: (/** @type {Event} */ event) => {
        event.preventDefault();
        if (spot !== HOPS) explain(spots, this.#held(target)[0]);
      },
    });
  }

  /**
   * Turns a phone's felt to its other page, and counts the player's bets there.
   * @param {Box} box
   */
  #flip(box) {
    const page = this.page === "main" ? "centre" : "main";
    const there = Object.keys(this.#casino.play.offers?.player.bets ?? {}).filter((id) => pageOf(id) === page).length;
    const turn = () => {
      this.page = page;
      this.close();
    };
    const badge = there > 0 && h("span.badge", { "aria-hidden": true }, there);
    return button(".flip", [t(`craps.casino.page.${page}`), badge], turn, { vars: over(box) });
  }

  /**
   * A low strip of players borrows its height from the status under it, which takes no taps.
   * @param {Box} strip
   */
  #players(strip) {
    const { play, showBets } = this.#casino;
    const { width, height } = play.table.stage;
    const props = { vars: over({ ...strip, h: Math.max(strip.h, LEAST_TARGET) }), "aria-label": t("craps.bets.title") };
    return (strip.h >= LEAST_TARGET || height > width) && button(".spot.players", null, showBets, props);
  }

  /** @type {(overlay: HTMLElement, shield: Box) => void} */
  #placeShield(overlay, { x, y, w }) {
    const table = /** @type {HTMLElement | null} */ (overlay.closest(".table"));
    table?.style.setProperty("--shield-top", `${y}px`);
    table?.style.setProperty("--shield-right", `${this.#casino.play.table.stage.width - x - w}px`);
  }

  /** The felt is drawn as soon as its size changes, but the page may rest first, so the buttons cannot wait for that. */
  followFelt() {
    const { width, height } = this.#casino.play.table.stage;
    const placed = this.#placed;
    if (!placed?.element.isConnected || (placed.width === width && placed.height === height)) return;
    Object.assign(placed, { width, height });
    render(placed.element, this.#buttons());
  }

  render() {
    const { width, height } = this.#casino.play.table.stage;
    const ref = (/** @type {HTMLElement} */ element) => {
      this.#placed = { element, width, height };
    };
    return h("div.felt-buttons", { key: "felt-buttons", ref }, this.#buttons());
  }

  #buttons() {
    const { offers } = this.#casino.play;
    const { targets, flip, players, shield } = this.#arrange();
    const tabStop = targets.some(({ spot }) => spot === this.#tabStop) ? this.#tabStop : targets[0].spot;
    const chosen = targets.find(({ spots }) => spots.includes(this.card?.spot ?? ""));
    const ref = (/** @type {HTMLElement} */ spots) => this.#placeShield(spots, shield);
    return [
      flip && this.#flip(flip),
      h(
        "div.spots",
        { role: "toolbar", "aria-label": t("craps.casino.layout"), ref },
        targets.map((target) => this.#button(target, tabStop)),
      ),
      chosen && offers && this.card?.render(offers, chosen.box),
      this.#players(players),
    ];
  }
}
