// Steps and scrubs through a room's past, drawn by the same views as live play.
import { button, h, icon } from "../core/dom.js";
import { attempt, openDialog } from "../core/feedback.js";
import { copyable } from "../core/share.js";
import { api, roomURL, root, shareURL } from "../core/site.js";
import { loadText, t, word } from "../core/text.js";
import { Presenter } from "../room/presenter.js";
import { Shell } from "../room/shell.js";
import { giveNamesNow } from "./names.js";
import { wasStruck } from "./struck.js";
import { Tape } from "./tape.js";

/** @import { Catalog, Message, Moment, RecordedMatch } from "../protocol.js" */
/** @import { Replay, Table, View } from "../room/game.js" */

const AUTOPLAY_PACE = 2400;

/**
 * For a game that does not say where to stop. The types of a game's own events have a dot.
 * @type {Replay}
 */
const EVERY_EVENT = {
  chapter: "replay.match",
  mark: ({ type }) => (type === "match_ended" ? "chapter" : type.includes(".") ? "step" : undefined),
};

/** @type {(app: HTMLElement, code: string, catalog: Catalog, at: string) => Promise<void>} */
export async function open(app, code, catalog, at) {
  /** @type {(seq: string | number) => Promise<Moment>} */
  const momentAt = (seq) => api(`rooms/${code}/replay${seq ? `?at=${encodeURIComponent(seq)}` : ""}`);
  /** @type {[Moment, Moment, {matches: RecordedMatch[]}, void]} */
  const [first, latest, { matches }] = await Promise.all([
    momentAt(at),
    momentAt(""),
    api(`rooms/${code}/matches`),
    loadText("replay/"),
  ]);
  const people = latest.room.people;
  const tape = new Tape((after) => api(`rooms/${code}/events?after=${after}`), first.head);
  let [position, scrubbedTo, autoplay] = [0, 0, 0];
  /** The match of the record book whose result the page opened at. Play shows it from its start, once. */
  let match = at ? matches.find(({ seq }) => seq === first.seq) : undefined;
  let work = Promise.resolve(true);

  const presenter = new Presenter({
    catalog,
    send: async () => false,
    frame(table, view) {
      const shell = new Shell(app, table, view);
      const action = h("a.button.invite", { href: roomURL(code) }, t("replay.live"));
      return {
        render: () =>
          shell.render({ mode: "replay", subtitle: t("replay.title"), action, dock: controls(table, view) }),
      };
    },
  });

  /** @param {Moment} moment */
  function show({ seq, room, game }) {
    position = seq;
    giveNamesNow(room, people);
    if (room.last_match) room.last_match.struck ||= wasStruck(room.last_match, seq, matches);
    const you = { id: "", token: "", watch_only: true };
    return presenter.present({
      type: "welcome",
      data: { seq, room, game, you, presence: { online: [], spectators: 0 }, clocks: [] },
    });
  }

  /**
   * Moves take turns, and each leaves its moment in the address bar.
   * @param {() => Promise<unknown>} move
   */
  function go(move) {
    work = work.then(() => attempt(move)).finally(() => history.replaceState(history.state, "", `?at=${position}`));
  }

  const stops = () => presenter.current?.game.replay ?? EVERY_EVENT;

  /** @type {(size: "step" | "chapter") => (event: Message) => boolean} */
  const stopsAt = (size) => (event) => {
    const mark = event.type === "game_switched" ? "chapter" : stops().mark(event);
    return mark === "chapter" || mark === size;
  };

  /** @type {(direction: 1 | -1, size: "step" | "chapter") => Promise<void>} */
  const jump = async (direction, size) => show(await momentAt(await tape.find(position, direction, stopsAt(size))));

  async function step() {
    const target = await tape.find(position, 1, stopsAt("step"));
    if (target === tape.head) setAutoplay(false);
    if (match && position < match.seq && target >= match.seq) {
      match = undefined;
      setAutoplay(false);
    }
    if ((await tape.event(target)).type === "game_switched") return show(await momentAt(target));
    // A game with no fold learns its state from the server alone, just after the events that led to it.
    const moment = presenter.current?.game.fold ? undefined : await momentAt(target);
    while (position < target) {
      const event = await tape.event(++position);
      if (event.type === "match_ended") event.data.struck = wasStruck(event.data, position, matches);
      if (!event.type.includes(".")) giveNamesNow(event.data, people);
      await presenter.present(event);
    }
    if (moment) await presenter.present({ type: "view", data: { game: moment.game } });
  }

  /** A motion that outlasts the pace is left to finish. A hidden page draws nothing, so its motions never do. */
  function stepOnceStill() {
    if (document.hidden || !presenter.current?.table.stage.moving) go(step);
  }

  /** @param {boolean} on */
  function setAutoplay(on) {
    clearInterval(autoplay);
    autoplay = on ? setInterval(stepOnceStill, AUTOPLAY_PACE) : 0;
    if (on) go(startPlaying);
    presenter.render();
  }

  async function startPlaying() {
    if (position === match?.seq) await show(await momentAt(match.after));
    return position === tape.head ? show(await momentAt(1)) : step();
  }

  /** @param {{target: HTMLInputElement}} event */
  function scrub({ target }) {
    const seq = Number(target.value);
    scrubbedTo = seq;
    go(async () => {
      if (seq !== scrubbedTo) return; // the thumb has moved on
      await show(await momentAt(seq));
      if (seq === scrubbedTo) scrubbedTo = 0;
    });
  }

  /** @param {string} watch */
  async function share(watch) {
    setAutoplay(false);
    await work; // a step may be under way
    const link = `${shareURL(watch)}?at=${position}`;
    openDialog(t("replay.share.title"), () => [
      copyable(t("replay.share.link"), link, ".primary"),
      h("p.hint", null, t("replay.share.link_hint")),
      h(
        "a.button",
        { href: new URL(`api/rooms/${watch}/history`, root).href, download: "history.json" },
        t("replay.share.download"),
      ),
      h("p.hint", null, t("replay.share.download_hint")),
    ]);
  }

  /** @type {(table: Table<any>, view: View) => import("../core/dom.js").Child} */
  function controls({ state }, view) {
    const chapterLabel = (/** @type {string} */ way) =>
      word({ key: `${stops().chapter}.${way}` }, t(`replay.match.${way}`));
    /** @type {(label: string, key: string, path: string, move: () => Promise<unknown>, off: boolean) => import("../core/dom.js").Tag} */
    const mover = (label, key, path, move, off) =>
      button(".plain", icon(path), () => go(move), {
        "aria-label": label,
        title: label,
        repeats: true,
        "aria-keyshortcuts": key,
        off,
      });
    const [atStart, atEnd] = [position === 1, position === tape.head];
    return [
      h("p.status", null, view.moment?.()),
      h("input", {
        type: "range",
        min: 1,
        max: tape.head,
        value: scrubbedTo || position,
        oninput: scrub,
        "aria-label": t("replay.moment"),
        "aria-valuetext": t("replay.position", { position, head: tape.head }),
      }),
      h(
        "div.row.transport",
        null,
        mover(chapterLabel("previous"), "[", "M6 6v12M18 6l-8 6 8 6z", () => jump(-1, "chapter"), atStart),
        mover(t("replay.step_back"), "J", "M15 6l-6 6 6 6", () => jump(-1, "step"), atStart),
        button(
          ".primary",
          icon(autoplay ? "M7 6h2v12H7zM15 6h2v12h-2z" : "M8 5l11 7-11 7z"),
          () => setAutoplay(!autoplay),
          {
            "aria-label": t(autoplay ? "replay.pause" : "replay.play"),
            "aria-keyshortcuts": "K",
          },
        ),
        mover(t("replay.step_forward"), "L", "M9 6l6 6-6 6", step, atEnd),
        mover(chapterLabel("next"), "]", "M18 6v12M6 6l8 6-8 6z", () => jump(1, "chapter"), atEnd),
        button(".plain", icon("M12 15V4M8 8l4-4 4 4M5 13v7h14v-7"), () => share(state.room.watch), {
          "aria-label": t("replay.share"),
          title: t("replay.share"),
        }),
      ),
    ];
  }

  document.title = t("replay.page_title");
  await show(first);
}
