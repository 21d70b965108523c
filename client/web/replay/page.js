// Steps and scrubs through a room's past, drawn by the same views as live play.
import { button, h, icon } from "../core/dom.js";
import { attempt, openDialog } from "../core/feedback.js";
import { number } from "../core/format.js";
import { copyable } from "../core/share.js";
import { api, roomURL, root, shareURL } from "../core/site.js";
import { Presenter } from "../room/presenter.js";
import { Shell } from "../room/shell.js";
import { Tape } from "./tape.js";

/** @import { Catalog, Message, Moment } from "../protocol.js" */
/** @import { Table, View } from "../room/game.js" */

const AUTOPLAY_PACE = 2400;

/** @type {(app: HTMLElement, code: string, catalog: Catalog, at: string) => Promise<void>} */
export async function open(app, code, catalog, at) {
  /** @type {(seq: string | number) => Promise<Moment>} */
  const momentAt = (seq) => api(`rooms/${code}/replay${seq ? `?at=${encodeURIComponent(seq)}` : ""}`);
  const first = await momentAt(at);
  const tape = new Tape((after) => api(`rooms/${code}/events?after=${after}`), first.head);
  let [position, scrubbedTo, autoplay] = [0, 0, 0];
  let work = Promise.resolve(true);

  const presenter = new Presenter({
    catalog,
    send: async () => false,
    frame(table, view) {
      const shell = new Shell(app, table, view);
      const action = h("a.button.invite", { href: roomURL(code) }, "Live");
      return {
        render: () => shell.render({ mode: "replay", subtitle: "Replay", action, dock: controls(table, view) }),
      };
    },
  });

  /** @param {Moment} moment */
  function show({ seq, room, game }) {
    position = seq;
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
    work = work.then(() => attempt(move)).finally(() => history.replaceState(null, "", `?at=${position}`));
  }

  /** @type {(size: "step" | "chapter") => (event: Message) => boolean} */
  const stopsAt = (size) => (event) => {
    const mark = event.type === "game_switched" ? "chapter" : presenter.current?.game.replay.mark(event);
    return mark === "chapter" || mark === size;
  };

  /** @type {(direction: 1 | -1, size: "step" | "chapter") => Promise<void>} */
  const jump = async (direction, size) => show(await momentAt(await tape.find(position, direction, stopsAt(size))));

  async function step() {
    const target = await tape.find(position, 1, stopsAt("step"));
    if (target === tape.head) setAutoplay(false);
    if ((await tape.event(target)).type === "game_switched") return show(await momentAt(target));
    while (position < target) await presenter.present(await tape.event(++position));
  }

  /** @param {boolean} on */
  function setAutoplay(on) {
    clearInterval(autoplay);
    autoplay = on ? setInterval(() => go(step), AUTOPLAY_PACE) : 0;
    if (on) go(async () => (position === tape.head ? show(await momentAt(1)) : step()));
    presenter.render();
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
  const share = (watch) =>
    openDialog("Share this moment", () => [
      copyable("Link to this moment", `${shareURL(watch)}?at=${position}`, ".primary"),
      h(
        "a.button",
        { href: new URL(`api/rooms/${watch}/history`, root).href, download: "history.json" },
        "Download the history",
      ),
      h("p.hint", null, "The link lets people watch, not sit. “gameserver verify” checks every roll in the history."),
    ]);

  /** @type {(table: Table<any>, view: View) => import("../core/dom.js").Child} */
  function controls({ state }, view) {
    const { chapter = "game" } = presenter.current?.game.replay ?? {};
    /** @type {(label: string, key: string, path: string, move: () => Promise<unknown>, off: boolean) => import("../core/dom.js").Tag} */
    const mover = (label, key, path, move, off) =>
      button(".plain", icon(path), () => go(move), {
        "aria-label": label,
        title: label,
        "aria-keyshortcuts": key,
        off,
      });
    const [atStart, atEnd] = [position === 1, position === tape.head];
    return [
      h("p.status", null, view.moment()),
      h("input", {
        type: "range",
        min: 1,
        max: tape.head,
        value: scrubbedTo || position,
        oninput: scrub,
        "aria-label": "Moment",
        "aria-valuetext": `Event ${number(position)} of ${number(tape.head)}`,
      }),
      h(
        "div.row.transport",
        null,
        mover(`Previous ${chapter}`, "[", "M6 6v12M18 6l-8 6 8 6z", () => jump(-1, "chapter"), atStart),
        mover("Step back", "J", "M15 6l-6 6 6 6", () => jump(-1, "step"), atStart),
        button(".primary", autoplay ? "Pause" : "Play", () => setAutoplay(!autoplay), { "aria-keyshortcuts": "K" }),
        mover("Step forward", "L", "M9 6l6 6-6 6", step, atEnd),
        mover(`Next ${chapter}`, "]", "M18 6v12M6 6l8 6-8 6z", () => jump(1, "chapter"), atEnd),
        button(".plain", icon("M12 15V4M8 8l4-4 4 4M5 13v7h14v-7"), () => share(state.room.watch), {
          "aria-label": "Share or download",
          title: "Share or download",
        }),
      ),
    ];
  }

  document.title = "Replay · Parlor";
  await show(first);
}
