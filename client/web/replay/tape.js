// A room's past, read a page at a time, so that its length never matters.

/** @import { EventPage, Message } from "../protocol.js" */

const PAGE = 250;
/** A search gives up after this many pages, and stops where it has got to. */
const REACH = 8;

export class Tape {
  /** @type {Map<number, Promise<Message[]>>} */
  #pages = new Map();
  #read;

  /**
   * @param {(after: number) => Promise<EventPage>} read
   * @param {number} head The last event.
   */
  constructor(read, head) {
    this.#read = read;
    this.head = head;
  }

  /** @param {number} seq From 1 to the head. */
  async event(seq) {
    const index = Math.floor((seq - 1) / PAGE);
    const page = this.#pages.get(index) ?? this.#read(index * PAGE).then(({ events }) => events.slice(0, PAGE));
    this.#pages.set(index, page);
    page.catch(() => this.#pages.delete(index));
    return (await page)[(seq - 1) % PAGE];
  }

  /**
   * The nearest event beyond `from` that matches, or else as far as the search got.
   * @param {number} from
   * @param {1 | -1} direction
   * @param {(event: Message) => boolean} matches
   */
  async find(from, direction, matches) {
    const limit = Math.min(this.head, Math.max(1, from + direction * PAGE * REACH));
    let seq = from;
    while (seq !== limit) {
      seq += direction;
      if (matches(await this.event(seq))) break;
    }
    return seq;
  }
}
