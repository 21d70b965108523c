// The debrief: slides that fill the screen. The server says which is on show, so a projector follows the teacher.
import { addStyles, attempt, button, clamp, h, icon, loadText, t } from "../../../kit.js";
import { shownNames } from "../names.js";
import { fullScreen, toggleBrowserBars } from "./full-screen.js";
import { SLIDES } from "./slides.js";

/** @import { Child } from "../../../core/dom.js" */
/** @import { Debrief } from "./figures.js" */

/**
 * @typedef {object} Showing
 * @property {Debrief} debrief
 * @property {number} slide From 0.
 * @property {boolean} [neutral] Whether the class knew the cards as A and B.
 * @property {(slide: number) => unknown} [turn] Without it, the slides only follow.
 * @property {() => unknown} [close]
 * @property {{label: string, action: () => unknown}[]} [downloads] For the last slide.
 */

const LAST = SLIDES.length - 1;
/** A sentence of more characters is set smaller, to leave the chart its room. */
const LONG_SENTENCE = 125;
const RIGHT = document.dir === "rtl" ? -1 : 1;
/** @type {Record<string, number>} How far each key turns. Clickers send the page keys. */
const KEYS = { ArrowRight: RIGHT, PageDown: 1, End: LAST, ArrowLeft: -RIGHT, PageUp: -1, Home: -LAST };

/** @returns {Promise<(showing: Showing) => Child>} The slides are on show for as long as their HTML is in the page. */
export async function openDebrief() {
  await Promise.all([addStyles(new URL("./style.css", import.meta.url)), loadText("games/class/debrief/")]);
  return slideshow;
}

/** @param {Showing} showing */
function slideshow(showing) {
  const { debrief, slide, close } = showing;
  const { id, chart, sentence } = SLIDES[slide];
  const names = shownNames(debrief.treatments);
  const treatments = debrief.treatments.map((treatment, i) => ({ ...treatment, name: names[i] }));
  const played = treatments.filter(({ overall }) => overall.cards);
  const said = played.length ? sentence(played) : t("class.slides.no_cards");
  return fullScreen(
    { label: t("class.slides.title"), close, onkeydown: (event) => press(event, showing) },
    h(
      "div.slide",
      { tabindex: 0, role: "group", "aria-label": position(slide) },
      h(
        "div.headline",
        { "aria-live": "polite", "aria-atomic": true },
        h(
          "header",
          null,
          h("h2", null, t(`class.slides.${id}.title`)),
          debrief.rehearsal && h("small", null, t("class.slides.rehearsal")),
          debrief.early && h("small", null, t("class.slides.early")),
        ),
        h("p", { class: said.length > LONG_SENTENCE && "long" }, said),
      ),
      h("div.chart", { key: id, class: treatments.length <= 2 && "roomy" }, chart(treatments)),
      h("p.note", null, notes(showing, played).join(" ")),
    ),
    footer(showing),
  );
}

/** @param {number} slide */
const position = (slide) => t("class.slides.position", { slide: slide + 1, slides: SLIDES.length });

/** @type {(showing: Showing, played: Debrief["treatments"]) => string[]} */
function notes({ slide, neutral }, played) {
  const { id, caveat } = SLIDES[slide];
  return [neutral && t("class.slides.neutral"), t(`class.slides.${id}.note`), caveat?.(played)].flatMap(
    (note) => note || [],
  );
}

/** @param {Showing} showing */
function footer({ slide, turn, close, downloads = [] }) {
  /** @type {(classes: string, key: string, path: string, action: () => unknown, off?: boolean) => Child} */
  const tool = (classes, key, path, action, off) =>
    button(classes, icon(path), action, { off, "aria-label": t(key), title: t(key) });
  // compat: where there is no full screen, there is no button
  const canFill = document.fullscreenEnabled;
  return h(
    "footer",
    null,
    h("small.place", null, position(slide)),
    slide === LAST &&
      downloads.length > 0 &&
      h(
        "div.downloads",
        null,
        downloads.map(({ label, action }) => button("", label, action)),
      ),
    h(
      "div.steering",
      null,
      close && tool(".plain", "class.slides.close", "M6 6l12 12M18 6L6 18", close),
      canFill &&
        tool(".plain.fill-screen", "class.slides.full_screen", "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5", () =>
          attempt(toggleBrowserBars),
        ),
      turn && [
        tool("", "class.slides.previous", "M15 5l-7 7 7 7", () => turn(slide - 1), slide === 0),
        tool(".primary", "class.slides.next", "M9 5l7 7-7 7", () => turn(slide + 1), slide === LAST),
      ],
    ),
  );
}

/** @type {(event: KeyboardEvent, showing: Showing) => void} */
function press(event, { slide, turn }) {
  const step = KEYS[event.key];
  if (!turn || !step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const wanted = clamp(slide + step, 0, LAST);
  if (wanted !== slide && !event.repeat) turn(wanted);
}
