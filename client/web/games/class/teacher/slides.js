// When the debrief shows, and who turns it.
import { attempt, button, isHost, onTV, recall, remember, t } from "../../../kit.js";
import { downloads } from "./downloads.js";

/** @import { Table } from "../state.js" */

export class Slides {
  /** @type {((props: any) => import("../../../core/dom.js").Child) | undefined} */
  #render;
  #loading = false;
  /** @type {string | undefined} The session whose slides the teacher or a spectator has put away. */
  #closed = recall("class.closed");
  /** @type {number | undefined} A replay's slide, while it shows them. */
  #replayed;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  get #inReplay() {
    return !this.#table.state.you.id;
  }

  get #session() {
    const { room, game } = this.#table.state;
    return `${room.watch} ${game.plan?.first_match}`;
  }

  get #showing() {
    const { phase, slides_away, slides_held } = this.#table.state.game;
    if (phase !== "ended") return false;
    if (this.#inReplay) return this.#replayed !== undefined;
    return !slides_away && !slides_held && (onTV() || this.#closed !== this.#session);
  }

  /** @param {boolean} on The teacher's choice is everyone's, so that a projector follows. */
  #show(on) {
    const { state, send } = this.#table;
    this.showHere(on);
    if (isHost(state) && !this.#inReplay) send("class.show", { slide: state.game.slide, away: !on });
  }

  /** @param {boolean} on */
  showHere(on) {
    if (this.#inReplay) this.#replayed = on ? 0 : undefined;
    else {
      this.#closed = on ? undefined : this.#session;
      remember("class.closed", this.#closed);
    }
    this.#table.refresh();
  }

  async #load() {
    this.#loading = true;
    const loaded = await attempt(async () => {
      this.#render = await (await import("../debrief/index.js")).openDebrief();
    });
    if (loaded) this.#table.refresh();
  }

  /** @param {number} slide */
  #turn(slide) {
    if (!this.#inReplay) return this.#table.send("class.show", { slide });
    this.#replayed = slide;
    return this.#table.refresh();
  }

  /** @param {string} classes */
  button(classes) {
    const show = () => {
      this.#loading = false;
      this.#show(true);
    };
    return button(classes, t("class.debrief.show"), show);
  }

  /** Goes on without showing them. */
  skipButton() {
    return button(".plain", t("class.debrief.skip"), () => this.#show(false));
  }

  render() {
    if (!this.#showing) return null;
    if (!this.#render && !this.#loading) this.#load();
    const { state } = this.#table;
    return this.#render?.({
      debrief: state.game.debrief,
      slide: this.#replayed ?? state.game.slide,
      neutral: state.game.plan?.neutral,
      turn: isHost(state) || this.#inReplay ? (/** @type {number} */ slide) => this.#turn(slide) : undefined,
      close: onTV() ? undefined : () => this.#show(false),
      downloads: isHost(state) ? downloads(this.#table) : undefined,
    });
  }
}
