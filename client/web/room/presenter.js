// Turns a stream of messages into a page. Live play and replays differ only in where the messages come from.
import { drawFelt } from "../canvas/felt.js";
import { tellApart } from "../canvas/label.js";
import { Stage } from "../canvas/stage.js";
import { showFailure } from "../core/failure.js";
import { announce, closeDialogs, dropGlimpse, refreshDialogs } from "../core/feedback.js";
import { loadGame } from "../games.js";
import { nextTick } from "./clocks.js";
import { Director } from "./director.js";
import { translateNames } from "./given-names.js";
import { paced } from "./pace.js";
import { apply } from "./state.js";
import { withDefaults } from "./view.js";

/** @import { Catalog, Message, Welcome } from "../protocol.js" */
/** @import { GameModule, Table } from "./game.js" */
/** @import { FullView } from "./view.js" */

/**
 * What surrounds the game.
 * @typedef {object} Frame
 * @property {() => void} render
 * @property {(message: Message) => string | undefined} [applied] Returns what to announce.
 * @property {(sentence: string) => void} [narrate] Hears what the game announces.
 */

/** These change nothing on the canvas. */
const UNDRAWN = new Set([
  "presence",
  "clocks",
  "reactions",
  "audience",
  "chat_posted",
  "picks",
  "picks_stored",
  "hidden",
]);

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {unknown} error Reaches the console as uncaught, without stopping the messages behind it. */
function throwLater(error) {
  queueMicrotask(() => {
    throw error;
  });
}

export class Presenter {
  /** @type {{table: Table<any>, view: FullView, frame: Frame, game: GameModule, setup: string} | undefined} */
  current;
  #canvasIsStale = false;
  /** How long the canvas last took to paint. */
  #paintTime = 0;
  /** Whether a motion may have begun since they were last ended. */
  #moving = false;
  #tick = 0;
  /** Loading a game takes a moment, and the messages behind its welcome must wait their turn. */
  #inOrder = Promise.resolve();
  #source;

  #stage = new Stage(
    document.createElement("canvas"),
    (ctx, width, height) => {
      const start = performance.now();
      this.current?.view.draw(ctx, drawFelt(ctx, width, height));
      this.#paintTime = performance.now() - start;
    },
    () => this.render(),
  );

  #director = new Director({
    animates: () => !document.hidden && !reducedMotion.matches,
    suspense: (message) => this.current?.view.suspense(message) ?? 0,
    tease: (message, duration) => {
      this.#moving = true;
      this.current?.view.tease(message, duration);
      this.#refresh();
    },
    apply: (message, animate) => this.#apply(message, animate),
  });

  /** @param {{catalog: Catalog, send: Table<any>["send"], frame: (table: Table<any>, view: FullView) => Frame}} source */
  constructor(source) {
    this.#source = source;
    tellApart(() => Object.values(this.current?.table.state.room.people ?? {}).map(({ name }) => name));
    document.addEventListener("visibilitychange", () => this.#director.skip());
  }

  /**
   * Settles once the message is shown or queued behind a motion.
   * @param {Message} message
   */
  present(message) {
    const next = async () => {
      if (message.type === "welcome") await this.#prepare(message.data).catch((error) => this.#fail(error));
      // The countdown on show has been replaced, though its replacement must wait for the dice.
      if (message.type === "clocks" && this.#director.holding)
        this.#apply({ type: "clocks", data: { clocks: [] } }, true);
      this.#director.push(message);
    };
    this.#inOrder = this.#inOrder.then(next).catch(throwLater);
    return this.#inOrder;
  }

  /** Shows every message that has come, without waiting for any motion. */
  async catchUp() {
    await this.#inOrder;
    this.#director.skip();
    this.current?.frame.render();
  }

  /** Lets go of the page, once the messages under way have been dealt with. */
  async stop() {
    await this.#inOrder;
    this.current = undefined;
  }

  /** Brings the HTML up to date soon, and leaves the canvas alone. */
  render = paced(() => {
    clearTimeout(this.#tick);
    if (!this.current) return 0;
    const paints = this.#canvasIsStale;
    if (paints) this.#stage.redraw();
    this.#canvasIsStale = false;
    this.current.frame.render();
    refreshDialogs();
    const delay = nextTick(this.current.table.state, this.current.view.showsCountdown);
    if (delay) this.#tick = setTimeout(this.render, delay);
    return paints ? this.#paintTime : 0;
  });

  /** @param {unknown} error */
  #fail(error) {
    this.current = undefined;
    showFailure(error);
    throw error;
  }

  /** @param {string} sentence */
  #narrate(sentence) {
    this.current?.frame.narrate?.(sentence);
    announce(sentence);
  }

  #refresh() {
    this.#canvasIsStale = true;
    this.render();
  }

  /** @param {Welcome} welcome */
  async #prepare(welcome) {
    const { catalog, send, frame } = this.#source;
    const { game: id, options } = welcome.room;
    const rules = catalog.games.find((game) => game.id === id)?.options?.filter((option) => !option.timer) ?? [];
    const setup = JSON.stringify([id, ...rules.map(({ name }) => options?.[name])]);
    if (this.current?.setup === setup) return;
    const game = await loadGame(catalog, id);
    translateNames(welcome, welcome.room, catalog);
    /** @type {Table<any>} */
    const table = {
      state: { ...welcome },
      catalog,
      send,
      stage: this.#stage,
      refresh: () => this.#refresh(),
      narrate: (sentence) => this.#narrate(sentence),
    };
    const view = withDefaults(await game.createView(table), table);
    this.#director.skip();
    if (this.current) closeDialogs();
    this.current = { table, view, game, setup, frame: frame(table, view) };
  }

  /** @type {(message: Message, animate: boolean) => void} */
  #apply(message, animate) {
    if (!this.current) return;
    const { table, view, game, frame } = this.current;
    translateNames(message.data, message.type === "welcome" ? message.data.room : table.state.room, table.catalog);
    if (message.type === "welcome") Object.assign(table.state, message.data);
    else apply(table.state, message, game.fold);
    if (message.type === "match_ended") table.matchEndedAt = performance.now();
    const drawn = !UNDRAWN.has(message.type);
    if (drawn && !animate && this.#moving) this.#stage.skip();
    if (drawn) this.#moving = animate;
    if (message.type === "welcome") dropGlimpse(); // it may no longer be true
    const played = view.applied(message, animate);
    if (played) this.#narrate(played);
    const news = frame.applied?.(message);
    if (news) announce(news);
    if (drawn) this.#refresh();
    else this.render();
  }
}
