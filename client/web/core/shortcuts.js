// A key presses the button that names it in `aria-keyshortcuts`.

const buttons = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[aria-keyshortcuts]")]);

/** The shortcuts on the page now, in words. */
export const shortcutList = () =>
  `Keys: ${buttons()
    .map((button) => `${button.getAttribute("aria-keyshortcuts")} ${button.ariaLabel ?? button.textContent}`)
    .join(" · ")}`;

document.addEventListener("keydown", (event) => {
  const typing = /** @type {Element} */ (event.target).closest("input, select, dialog");
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = buttons().find((button) => button.getAttribute("aria-keyshortcuts") === event.key?.toUpperCase());
  if (!target) return;
  event.preventDefault();
  target.click();
});
