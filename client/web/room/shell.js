// The page's layout: header, table, dock and side panel.
import { onTV } from "../canvas/label.js";
import { button, h, icon, render } from "../core/dom.js";
import { dropGlimpse, openDialog } from "../core/feedback.js";
import { shortcutList } from "../core/shortcuts.js";
import { root } from "../core/site.js";
import { t } from "../core/text.js";
import { roomTitle } from "../core/titles.js";
import { RememberedChats } from "../limits.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Table } from "./game.js" */
/** @import { FullView } from "./view.js" */

/**
 * @typedef {object} Parts
 * @property {Child} dock
 * @property {Child} [subtitle]
 * @property {Child} [action] The header's main button.
 * @property {Child} [menu]
 * @property {Child} [overlay] Shown over the table, or over the panel where that covers it.
 * @property {Child} [aside] Shown under every tab of the panel.
 * @property {import("./chat.js").Chat} [chat]
 * @property {FullView["panels"]} [panels] Tabs that go before the game's own.
 * @property {string} [mode] Classes for the whole page.
 */

const ICONS = {
  help: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.01",
  panel: "M4 5h16v11H9l-5 4zM8 9h8M8 12h5",
  close: "M6 6l12 12M18 6L6 18",
};

const CHAT = "chat.tab";

const wide = matchMedia("(min-width: 960px)");
/** The controls are beside the table here, which leaves no room for the panel as well. A TV's are beneath it. */
const cramped = matchMedia("(max-width: 1199.98px) and (max-height: 519px)");

/** Whether the panel lies beside the table, rather than over it. */
export const isWide = () => wide.matches && (!cramped.matches || onTV());

/** This outlives a change of game, so that nobody is thrown out of the chat. */
const panel = { open: false, tab: "", chosen: "" };

/** @type {(count?: number) => Child} The room keeps only so many messages, so more may have been missed. */
const badge = (count = 0) =>
  count > 0 &&
  h("span.badge", { "aria-hidden": true }, count < RememberedChats ? count : t("chat.at_least", { count }));

export class Shell {
  #app;
  #covered = false;
  #table;
  #view;

  /**
   * @param {HTMLElement} app
   * @param {Table<any>} table
   * @param {FullView} view
   */
  constructor(app, table, view) {
    this.#app = app;
    this.#table = table;
    this.#view = view;
    wide.onchange = table.refresh;
    cramped.onchange = table.refresh;
    document.onvisibilitychange = table.refresh;
    document.onkeydown = ({ key, isComposing }) => {
      if (key !== "Escape" || isComposing || !this.coversTable || document.querySelector("dialog[open]")) return;
      panel.open = false;
      table.refresh();
    };
    document.documentElement.classList.add("room-page");
  }

  get showsChat() {
    return panel.tab === CHAT && (panel.open || isWide());
  }

  get coversTable() {
    return panel.open && !isWide();
  }

  /** @param {Parts} parts */
  render(parts) {
    const { chat } = parts;
    const { canvas } = this.#table.stage;
    const focused = document.activeElement;
    /** @type {FullView["panels"]} */
    const panels = { ...parts.panels, ...this.#view.panels, ...(chat && { [CHAT]: () => chat.render() }) };
    const tabs = Object.keys(panels);
    panel.tab = tabs.includes(panel.chosen) ? panel.chosen : tabs[0];
    panel.open &&= tabs.length > 0;
    if (this.#covered && !this.coversTable) dropGlimpse(); // the table now says it
    this.#covered = this.coversTable;
    // First, since showing the chat clears its badges.
    const content = (panel.open || isWide()) && panels[panel.tab]?.();
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", this.#view.describe());
    const classes = [
      parts.mode,
      this.#view.className,
      panel.open && "panel-open",
      !tabs.length && "no-panel",
      this.showsChat && "chatting",
    ];
    render(
      this.#app,
      h(
        "div.room",
        { class: classes.filter(Boolean).join(" ") },
        this.#header(parts),
        h(
          "main.play",
          null,
          // A new game gets a new element, without the styles that the last one set on it.
          h("div.table", { key: this.#view }, canvas, this.#view.overlay()),
          h("section.dock", { "aria-label": t("room.controls") }, parts.dock),
        ),
        tabs.length > 0 && this.#panel(tabs, content, parts),
        h("div.overlay", null, parts.overlay),
      ),
    );
    if (focused && !focused.isConnected) this.#mainAction()?.focus();
  }

  /** @returns {HTMLElement | null} */
  #mainAction() {
    return this.#app.querySelector(".dock .primary") ?? this.#app.querySelector(".dock button");
  }

  /** @param {Parts} parts */
  #header({ subtitle, action, menu, chat }) {
    const { state, catalog, refresh } = this.#table;
    const togglePanel = () => {
      panel.open = !panel.open;
      if (chat?.unread) panel.chosen = CHAT;
      refresh();
    };
    const help = () => openDialog(t("room.help"), () => [this.#view.help(), h("p.hint.keys", null, shortcutList())]);
    return h(
      "header.bar",
      null,
      h(
        "a.brand",
        { href: root.href, "aria-label": t("room.brand_link") },
        h("span", { dir: "auto" }, t("page.title")),
      ),
      h("h1", { dir: "auto", translate: "no" }, roomTitle(catalog, state.room)),
      h("small.subtitle", null, subtitle),
      action,
      button(".plain", icon(ICONS.help), help, { "aria-label": t("room.help"), "aria-keyshortcuts": "?" }),
      button(".plain.panel-toggle", [icon(panel.open ? ICONS.close : ICONS.panel), badge(chat?.unread)], togglePanel, {
        "aria-label": t("room.panel"),
        "aria-expanded": panel.open,
      }),
      menu,
    );
  }

  /** @type {(tabs: string[], content: Child, parts: Parts) => Child} */
  #panel(tabs, content, { chat, aside }) {
    /** @param {string} key */
    const tab = (key) => {
      const choose = () => {
        panel.chosen = key;
        this.#table.refresh();
      };
      return button("", [t(key), key === CHAT && badge(chat?.unread)], choose, { "aria-pressed": key === panel.tab });
    };
    return h(
      "aside.panel",
      { "aria-label": t("room.panel") },
      h("div.tabs", null, tabs.map(tab)),
      h("section.stack", { key: panel.tab, "aria-label": t(panel.tab), tabindex: 0 }, content),
      aside,
    );
  }
}
