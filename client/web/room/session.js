// Ties a room's connection, state and game to the page.
import { drawFelt } from "../canvas/felt.js";
import { Stage } from "../canvas/stage.js";
import { Connection } from "../core/connection.js";
import { announce, attempt, refreshDialogs } from "../core/feedback.js";
import { build, socketURL } from "../core/site.js";
import { games } from "../games.js";
import { nextTick, startClocks } from "./clocks.js";
import { Director } from "./director.js";
import { Shell } from "./shell.js";
import { apply, isSeated } from "./state.js";

/** @import { Catalog, Message, Welcome } from "../protocol.js" */
/** @import { Refusal } from "../core/connection.js" */
/** @import { GameModule, Table, View } from "./game.js" */

/** @typedef {"watch" | "sit" | "play"} Intent What someone came to do; "play" is against the computer. */

/** A blip shorter than this is not worth mentioning. */
const QUIET_RECONNECT = 1200;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement} app
 * @param {{code: string, name?: string, token: string, catalog: Catalog, intent: Intent}} visit
 * @returns {Promise<Refusal>} Why the visit ended, if it ever does.
 */
export function attend(app, { code, name, token, catalog, intent }) {
  /** @type {{table: Table<any>, view: View, game: GameModule, shell: Shell} | undefined} */
  let current;
  let arrival = /** @type {Intent | undefined} */ (intent);
  let [refreshing, tick, lostTimer, reconnecting] = [false, 0, 0, false];
  // Loading a game takes a moment, and the messages behind its welcome must wait their turn.
  let inOrder = Promise.resolve();

  const stage = new Stage(
    document.createElement("canvas"),
    (ctx, width, height) => current?.view.draw(ctx, drawFelt(ctx, width, height)),
    () => renderSoon(),
  );

  function renderSoon() {
    if (refreshing) return;
    refreshing = true;
    queueMicrotask(() => {
      refreshing = false;
      clearTimeout(tick);
      if (!current) return;
      current.shell.render(reconnecting);
      refreshDialogs();
      const delay = nextTick(current.table.state);
      if (delay) tick = setTimeout(renderSoon, delay);
    });
  }

  function refresh() {
    stage.redraw();
    renderSoon();
  }

  const director = new Director({
    animates: () => !document.hidden && !reducedMotion.matches,
    suspense: (message) => current?.view.suspense(message) ?? 0,
    tease(message, duration) {
      current?.view.tease(message, duration);
      refresh();
    },
    apply(message, animate) {
      if (!current) return;
      const { table, view, game, shell } = current;
      if (message.type === "welcome") Object.assign(table.state, message.data);
      else apply(table.state, message, game.fold);
      if (!animate) stage.skip();
      for (const news of [view.applied(message, animate), shell.applied(message)]) if (news) announce(news);
      refresh();
    },
  });

  /** @param {Welcome} welcome */
  async function prepare(welcome) {
    if (welcome.build !== build) return location.reload();
    if (current?.table.state.room.game === welcome.room.game) return;
    const game = await games[welcome.room.game]();
    director.skip();
    /** @type {Table<any>} */
    const table = {
      state: { ...welcome },
      catalog,
      stage,
      refresh,
      send: (type, data) => attempt(() => connection.send(type, data)),
    };
    const view = game.createView(table);
    current = { table, view, game, shell: new Shell(app, table, view) };
  }

  async function arrive() {
    const wish = arrival;
    arrival = undefined;
    if (!current || !wish || wish === "watch" || isSeated(current.table.state)) return;
    if ((await current.table.send("sit", {})) && wish === "play") current.view.playNow?.();
  }

  /** @param {Message} message */
  async function receive(message) {
    if (message.type !== "welcome") return director.push(message);
    clearTimeout(lostTimer);
    [lostTimer, reconnecting] = [0, false];
    // A browser remembers a failed import for as long as the page lives.
    await prepare(message.data).catch(() => location.reload());
    director.push(message);
    arrive();
  }

  /** @type {(why: Refusal) => void} */
  let end;
  const connection = new Connection(
    socketURL(code),
    { name, token },
    {
      message(message) {
        startClocks(message);
        inOrder = inOrder.then(() => receive(message)).catch(reportError);
      },
      lost() {
        lostTimer ||= setTimeout(() => {
          reconnecting = true;
          renderSoon();
        }, QUIET_RECONNECT);
      },
      ended(why) {
        current = undefined;
        end(why);
      },
    },
  );

  const wake = () => {
    director.skip();
    if (!document.hidden) connection.wake();
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  return new Promise((resolve) => {
    end = resolve;
  });
}
