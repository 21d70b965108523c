import { form, h } from "../core/dom.js";
import { ensureName } from "./menu.js";
import { isHost, isSeated } from "./state.js";

/** @import { ChatPosted } from "../protocol.js" */
/** @import { Table } from "./game.js" */

export class Chat {
  unread = 0;
  #draft = "";
  /** @type {ChatPosted | undefined} */
  #scrolledTo;
  /** @type {HTMLElement | undefined} */
  #list;
  #table;

  /** @param {Table<any>} table */
  constructor(table) {
    this.#table = table;
  }

  render() {
    const { chat, people } = this.#table.state.room;
    /** @param {HTMLElement} list */
    const followLatest = (list) => {
      if (this.#scrolledTo !== chat.at(-1) || this.#list !== list) list.scrollTop = list.scrollHeight;
      this.#list = list;
      this.#scrolledTo = chat.at(-1);
    };
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => {
      this.#draft = target.value;
      this.#table.refresh();
    };
    const lines = chat.map(({ player, name, text }) =>
      h("li", null, h("bdi.speaker", null, people[player]?.name ?? name), " ", h("bdi", null, text)),
    );
    return [
      lines.length
        ? h("ol.chat", { ref: followLatest, tabindex: 0, "aria-label": "Messages" }, lines)
        : h("p.empty", null, "Nobody has said anything yet."),
      this.#silence() ??
        form(
          ".row",
          () => this.#say(),
          h("input", {
            "aria-label": "Message",
            placeholder: "Say something",
            autocomplete: "off",
            dir: "auto",
            value: this.#draft,
            oninput,
          }),
          h("button", null, "Send"),
        ),
    ];
  }

  /** Why this viewer may not speak, if they may not. */
  #silence() {
    const { state } = this.#table;
    if (state.room.people[state.you.id]?.muted) return h("p.hint", null, "The host has muted you.");
    const spectator = !isSeated(state) && !isHost(state);
    return state.room.quiet_spectators && spectator
      ? h("p.hint", null, "The host has kept chat to the players.")
      : undefined;
  }

  async #say() {
    const { send, refresh } = this.#table;
    const text = this.#draft;
    if (!text.trim()) return;
    if (!(await ensureName(this.#table))) return;
    this.#draft = "";
    refresh();
    // A refused message comes back to be mended.
    if (!(await send("chat", { text }))) this.#draft ||= text;
    refresh();
  }
}
