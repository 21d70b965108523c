/** @import { Message } from "../protocol.js" */

/**
 * Holds messages back while dice tumble or cards turn, so that results wait for them.
 * When it falls behind, it skips to the present.
 */
export class Director {
  /** @type {Message[]} */
  #queue = [];
  #timer = 0;
  #show;

  /**
   * @param {object} show
   * @param {(message: Message) => number} show.suspense
   * @param {(message: Message, duration: number) => void} show.tease
   * @param {(message: Message, animate: boolean) => void} show.apply
   * @param {() => boolean} show.animates Whether motion is wanted and can be seen.
   */
  constructor(show) {
    this.#show = show;
  }

  /** @param {Message} message */
  push(message) {
    if (this.#timer && (message.type === "welcome" || this.#show.suspense(message) > 0)) this.skip();
    this.#queue.push(message);
    if (!this.#timer) this.#advance();
  }

  skip() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const message of this.#queue.splice(0)) this.#show.apply(message, false);
  }

  /** @param {Message} [teased] A message whose suspense is over. */
  #advance(teased) {
    this.#timer = 0;
    for (let message = this.#queue[0]; message; message = this.#queue[0]) {
      const animate = this.#show.animates();
      const duration = animate && message !== teased ? this.#show.suspense(message) : 0;
      if (duration > 0) {
        this.#show.tease(message, duration);
        this.#timer = setTimeout(() => this.#advance(message), duration);
        return;
      }
      this.#queue.shift();
      this.#show.apply(message, animate);
    }
  }
}
