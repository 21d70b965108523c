import { button, h, icon, render } from "./dom.js";
import { shieldTap } from "./taps.js";
import { t } from "./text.js";
import "./keyboard.js";

/** @import { Child } from "./dom.js" */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** How much of a table's top edge, in pixels, a toast may cover. */
const RAIL = 8;

let toastTimer = 0;

/** A modal dialog covers the page, so each has a place for toasts of its own. */
const topmostToasts = () => [...document.querySelectorAll("dialog[open] > .toast")].at(-1) ?? byId("toast");

/**
 * Shows a short message, above any open dialog.
 * @param {string} text
 */
export function toast(text) {
  const shown = show(text);
  // Dice and calls are in a table's upper part, so what is too long for the bar goes to the table's foot.
  const table = document.querySelector(".table")?.getBoundingClientRect();
  const { bottom } = shown.getBoundingClientRect();
  if (table?.height && bottom > table.top + RAIL && !shown.closest("dialog"))
    shown.style.marginTop = `${Math.min(table.bottom, innerHeight) - bottom}px`;
  return shown;
}

/** @param {string} text */
function paragraph(text) {
  const element = document.createElement("p");
  render(element, text);
  return element;
}

/** @param {string} text */
function show(text) {
  const shown = paragraph(text);
  document.querySelector(".toast p")?.remove();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => shown.remove(), Math.min(3000 + 40 * text.length, 9000));
  return topmostToasts().appendChild(shown);
}

/**
 * Shows the start of something that screen readers hear another way. It gives way to any toast.
 * @param {string} text
 */
export function glimpse(text) {
  if (document.querySelector(".toast p:not(.glimpse)")) return undefined;
  const shown = show(text);
  shown.className = "glimpse";
  shown.setAttribute("aria-hidden", "true");
  return shown;
}

/**
 * Runs an action, and shows why if it fails.
 * @param {() => unknown} action
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function attempt(action) {
  try {
    await action();
    return true;
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
    return false;
  }
}

/**
 * Says something once to screen readers.
 * @param {string} text
 */
export function announce(text) {
  const log = byId("announcer");
  log.append(paragraph(text));
  if (log.childElementCount > 20) log.firstElementChild?.remove();
}

export const dropGlimpse = () => document.querySelector(".glimpse")?.remove();

/** Takes back what has been glimpsed and announced, when some of it should no longer be read. */
export function retract() {
  dropGlimpse();
  byId("announcer").replaceChildren();
}

/** @type {Set<() => void>} */
const dialogs = new Set();

export function refreshDialogs() {
  for (const refresh of dialogs) refresh();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Opens a modal sheet, which [refreshDialogs] keeps up to date. A `.footer`, or the primary button that ends a form,
 * stays in view while the rest scrolls.
 * @param {string} title
 * @param {(close: () => void) => Child} content
 * @returns {Promise<void>} Settles when it closes.
 */
export function openDialog(title, content) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = () => dialog.close();
  const closer = button(".plain", icon("M6 6l12 12M18 6L6 18"), close, { "aria-label": t("dialog.close") });
  render(
    dialog,
    h("header", null, h("h2", null, title), closer),
    h("div.stack", { tabindex: 0 }),
    h("div.toast", { role: "alert" }),
  );
  const refresh = () => render(dialog.children[1], content(close));
  dialog.setAttribute("aria-label", title);
  // A drag that starts inside, as in selecting text, also ends in a click on the backdrop.
  let fromBackdrop = false;
  dialog.onpointerdown = ({ target }) => {
    fromBackdrop = target === dialog;
  };
  dialog.onclick = ({ target }) => {
    if (fromBackdrop && target === dialog) close();
  };
  dialogs.add(refresh);
  refresh();
  dialog.showModal();
  shieldTap(dialog);
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialogs.delete(refresh);
      topmostToasts().append(...dialog.querySelectorAll(".toast p"));
      dialog.remove();
      resolve();
    };
  });
}

/** @type {(title: string, warning: string, verb: string, action: () => unknown) => void} */
export function confirmFirst(title, warning, verb, action) {
  openDialog(title, (close) => [
    h("p", null, warning),
    h(
      "div.row.footer",
      null,
      button("", t("dialog.cancel"), close),
      button(".primary", verb, () => [close(), action()]),
    ),
  ]);
}
