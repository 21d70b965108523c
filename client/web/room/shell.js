// The page's layout: header, table, dock and side panel.
import { button, h, icon, render } from "../core/dom.js";
import { openDialog } from "../core/feedback.js";
import { shortcutList } from "../core/shortcuts.js";
import { root } from "../core/site.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Table, View } from "./game.js" */

/**
 * @typedef {object} Parts
 * @property {Child} dock
 * @property {Child} [subtitle]
 * @property {Child} [action] The header's main button.
 * @property {Child} [menu]
 * @property {Child} [overlay]
 * @property {Child} [aside] Shown under every tab of the panel.
 * @property {import("./chat.js").Chat} [chat]
 * @property {string} [mode] Classes for the whole page.
 */

const ICONS = {
  help: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.01",
  panel: "M4 5h16v11H9l-5 4zM8 9h8M8 12h5",
  close: "M6 6l12 12M18 6L6 18",
};

/** @type {(count?: number) => Child} */
const badge = (count = 0) => count > 0 && h("span.badge", { "aria-hidden": true }, count);

export class Shell {
  #panelOpen = false;
  #app;
  #table;
  #view;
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
    this.#tab = Object.keys(view.panels)[0];
  }

  get showsChat() {
    return this.#tab === "Chat" && (this.#panelOpen || Boolean(this.#app.querySelector(".panel")?.clientWidth));
  }

  /** @param {Parts} parts */
  render(parts) {
    const { canvas } = this.#table.stage;
    const focused = document.activeElement;
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", this.#view.describe());
    if (parts.chat && this.showsChat) parts.chat.unread = 0;
    render(
      this.#app,
      h(
        "div.room",
        { class: `${parts.mode ?? ""} ${this.#panelOpen ? "panel-open" : ""}` },
        this.#header(parts),
        h(
          "main.play",
          null,
          h("div.table", null, canvas, this.#view.overlay?.(), parts.overlay),
          h("section.dock", { "aria-label": "Controls" }, parts.dock),
        ),
        this.#panel(parts),
      ),
    );
    if (focused && !focused.isConnected) this.#mainAction()?.focus();
  }

  /** @returns {HTMLElement | null} */
  #mainAction() {
    return this.#app.querySelector(".dock :is(.primary, .choice)") ?? this.#app.querySelector(".dock button");
  }

  /** @param {Parts} parts */
  #header({ subtitle, action, menu, chat }) {
    const { state, refresh } = this.#table;
    const togglePanel = () => {
      this.#panelOpen = !this.#panelOpen;
      if (chat?.unread) this.#tab = "Chat";
      refresh();
    };
    const help = () => openDialog("How to play", () => [this.#view.help(), h("p.hint.keys", null, shortcutList())]);
    return h(
      "header.bar",
      null,
      h("a.brand", { href: root.href, "aria-label": "Parlor lobby" }, h("span", null, "Parlor")),
      h("div.title", null, h("h1", { dir: "auto" }, state.room.title), h("small", null, subtitle)),
      action,
      button(".plain", icon(ICONS.help), help, { "aria-label": "How to play", "aria-keyshortcuts": "?" }),
      button(
        ".plain.narrow-only",
        [icon(this.#panelOpen ? ICONS.close : ICONS.panel), badge(chat?.unread)],
        togglePanel,
        { "aria-label": "Scores and chat", "aria-expanded": this.#panelOpen },
      ),
      menu,
    );
  }

  /** @param {Parts} parts */
  #panel({ chat, aside }) {
    /** @type {View["panels"]} */
    const panels = { ...this.#view.panels, ...(chat && { Chat: () => chat.render() }) };
    /** @param {string} name */
    const tab = (name) => {
      const choose = () => {
        this.#tab = name;
        this.#table.refresh();
      };
      return button("", [name, name === "Chat" && badge(chat?.unread)], choose, { "aria-pressed": name === this.#tab });
    };
    return h(
      "aside.panel",
      { "aria-label": "Scores and chat" },
      h("div.tabs", null, Object.keys(panels).map(tab)),
      h("section.stack", { key: this.#tab, "aria-label": this.#tab, tabindex: 0 }, panels[this.#tab]()),
      aside,
    );
  }
}
