// The page around a game: header, table, dock and side panel.
import { button, h, icon, render } from "../core/dom.js";
import { openDialog, toast } from "../core/feedback.js";
import { count, isolate } from "../core/format.js";
import { root } from "../core/site.js";
import { Chat } from "./chat.js";
import { countdown } from "./clocks.js";
import { openInvite } from "./invite.js";
import { ensureName, openMenu } from "./menu.js";
import { absenceOf, isSeated, me, nameOf } from "./state.js";

/** @import { Message } from "../protocol.js" */
/** @import { Table, View } from "./game.js" */

/** At a larger table, people coming and going is not news. */
const SMALL_TABLE = 8;

const ICONS = {
  help: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.01",
  panel: "M4 5h16v11H9l-5 4zM8 9h8M8 12h5",
  table: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
};

export class Shell {
  #panelOpen = false;
  #app;
  #table;
  #view;
  #chat;
  #tab;

  /**
   * @param {HTMLElement} app
   * @param {Table<any>} table
   * @param {View} view
   */
  constructor(app, table, view) {
    this.#app = app;
    this.#table = table;
    this.#view = view;
    this.#chat = new Chat(table);
    this.#tab = Object.keys(view.panels)[0];
  }

  /**
   * Returns what to announce about one of the room's own events.
   * @param {Message} message
   */
  applied({ type, data }) {
    const { state } = this.#table;
    const moved = { seat_taken: "sat down", seat_freed: "left the table" }[type];
    if (moved && data.player !== state.you.id && state.room.seats.length <= SMALL_TABLE)
      toast(`${nameOf(state, data.player)} ${moved}.`);
    if (type !== "chat_posted" || data.player === state.you.id) return undefined;
    this.#chat.unread++;
    return `${isolate(data.name)} says: ${data.text}`;
  }

  /** @param {boolean} reconnecting */
  render(reconnecting) {
    const { state, stage } = this.#table;
    const focused = document.activeElement;
    document.title = `${state.room.title} · Parlor`;
    Object.assign(stage.canvas, { role: "img", ariaLabel: this.#view.describe() });
    // The panel comes first, since showing the chat is what marks it read.
    const panel = this.#panel();
    render(
      this.#app,
      h(
        "div.room",
        { class: this.#panelOpen && "panel-open" },
        this.#header(),
        h("main.play", null, h("div.table", null, stage.canvas, this.#view.overlay?.()), this.#dock(reconnecting)),
        panel,
      ),
    );
    if (focused && !focused.isConnected) this.#app.querySelector(".dock")?.querySelector("button")?.focus();
  }

  #header() {
    const { state, refresh } = this.#table;
    // Presence lags a seat by up to a second, during which its player still counts as a spectator.
    const justSat = isSeated(state) && !state.presence.online.includes(state.you.id);
    const spectators = state.presence.spectators - Number(justSat);
    const { unread } = this.#chat;
    const togglePanel = () => {
      this.#panelOpen = !this.#panelOpen;
      if (unread) this.#tab = "Chat";
      refresh();
    };
    return h(
      "header.bar",
      null,
      h("a.brand", { href: root.href, "aria-label": "Parlor lobby" }, h("span", null, "Parlor")),
      h(
        "div.title",
        null,
        h("h1", { dir: "auto" }, state.room.title),
        spectators > 0 && h("small", null, `${count(spectators, "spectator")}`),
      ),
      button(".invite", state.room.code ? "Invite" : "Share", () => openInvite(this.#table)),
      button(".plain", icon(ICONS.help), () => openDialog("How to play", this.#view.help), {
        "aria-label": "How to play",
      }),
      button(
        ".plain.narrow-only",
        [icon(this.#panelOpen ? ICONS.table : ICONS.panel), unread > 0 && h("span.badge", null, unread)],
        togglePanel,
        {
          "aria-label": "Scores and chat",
          "aria-expanded": this.#panelOpen,
        },
      ),
      button(".plain", icon(ICONS.menu), () => openMenu(this.#table, this.#view), { "aria-label": "Menu" }),
    );
  }

  /** @param {boolean} reconnecting */
  #dock(reconnecting) {
    const { state, send } = this.#table;
    const sittingOut = absenceOf(state, me(state)) === "sitting out";
    const room = state.room.seats.some((seat) => !seat.player || seat.status === "away");
    const status = sittingOut ? "You timed out twice, so you are sitting out." : this.#view.status();
    return h(
      "section.dock",
      { "aria-label": "Controls" },
      h(
        "p.status",
        null,
        reconnecting ? h("span.reconnecting", null, "Reconnecting…") : [h("span", null, status), countdown(state)],
      ),
      !state.you.watch_only &&
        !isSeated(state) &&
        (room
          ? button(".primary", "Take a seat", async () => (await ensureName(this.#table)) && send("sit", {}))
          : h("p.hint", null, "Every seat is taken, so you are watching.")),
      sittingOut ? button(".primary", "I’m back", () => send("sit", {})) : this.#view.controls(),
    );
  }

  #panel() {
    const shown = this.#panelOpen || this.#app.querySelector(".panel")?.clientWidth;
    if (shown && this.#tab === "Chat") this.#chat.unread = 0;
    /** @type {View["panels"]} */
    const panels = { ...this.#view.panels, Chat: () => this.#chat.render() };
    const { unread } = this.#chat;
    /** @param {string} name */
    const tab = (name) => {
      const choose = () => {
        this.#tab = name;
        this.#table.refresh();
      };
      const badge = name === "Chat" && unread > 0 && h("span.badge", null, unread);
      return button("", [name, badge], choose, { "aria-pressed": name === this.#tab });
    };
    return h(
      "aside.panel",
      { "aria-label": "Scores and chat" },
      h("div.tabs", null, Object.keys(panels).map(tab)),
      h("section.stack", { key: this.#tab, "aria-label": this.#tab, tabindex: 0 }, panels[this.#tab]()),
    );
  }
}
