import { existsSync, readdirSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { apply } from "../client/web/room/state.js";
import { Server } from "./server.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** Marks a test that takes over ten seconds, for `make test-long`. */
export const LONG = { tag: "@long" };

const GAMES = new URL("../client/web/games/", import.meta.url);

const folds = {};
for (const game of readdirSync(GAMES)) {
  const state = new URL(`${game}/state.js`, GAMES);
  if (existsSync(state)) folds[game] = (await import(state.href)).fold;
}

/** Someone with a browser of their own. `state` is folded from their socket by the client's own code. */
class Person {
  constructor(name, page) {
    this.name = name;
    this.page = page;
    this.status = page.locator(".status");
    this.canvas = page.locator(".table > canvas");
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => this.hear(JSON.parse(payload))));
  }

  hear(message) {
    if (message.type === "ack") this.acked = message.data.seq;
    if (message.type === "welcome") this.state = message.data;
    else if (this.state) apply(this.state, message, folds[this.state.room.game]);
  }

  get id() {
    return this.state.you.id;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** Waits until a button is usable, presses it, and waits for all the events it causes. */
  async press(name) {
    await expect(this.button(name)).toBeEnabled();
    const before = this.state.seq;
    await this.button(name).click();
    await this.until(() => this.acked > before);
  }

  async menu(item) {
    await this.button("Menu").click();
    await this.button(item).click();
  }

  until(condition) {
    return expect.poll(() => Boolean(this.state && condition(this.state)), { intervals: [10] }).toBe(true);
  }

  async enter(link, choice = "Take a seat") {
    await this.page.goto(link);
    await this.page.getByLabel("Your name").fill(this.name);
    await this.button(choice).click();
    await this.until(
      ({ room }) => choice !== "Take a seat" || (this.acked && room.seats.some(({ player }) => player === this.id)),
    );
    return this;
  }

  async watch(link) {
    await this.page.goto(link);
    await expect(this.canvas).toBeVisible();
    return this;
  }

  /** Enters with a room's host token, as the browser that created it would. */
  async host(room) {
    await this.page.addInitScript(
      ({ code, token }) => localStorage.setItem(`parlor.token.${code}`, JSON.stringify(token)),
      room,
    );
    return this.enter(room.link);
  }
}

export const test = base.extend({
  /** Whether the server keeps its limits on rates and counts. */
  limits: [true, { option: true }],

  async server({ limits }, use) {
    const server = await new Server(await mkdtemp(join(tmpdir(), "parlor-"))).start(...(limits ? [] : ["-no-limits"]));
    await use(server);
    await server.kill();
    await rm(server.data, { recursive: true });
  },

  async person({ browser }, use) {
    const [contexts, errors] = [[], []];
    await use(async (name, options) => {
      const context = await browser.newContext({ ...DESKTOP, reducedMotion: "reduce", ...options });
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on("console", (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()));
      return new Person(name, await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

/** What is the same for everyone in a room. */
const shared = ({ seq, room: { code, ...room }, game: { card, ...game } }) => ({ seq, room, game });

/** Checks that everyone holds the same state, and that their tables describe it alike. */
export async function expectSameTable(first, ...others) {
  for (const other of others) {
    await expect(async () => {
      expect(shared(other.state)).toEqual(shared(first.state));
      expect(await other.canvas.getAttribute("aria-label")).toEqual(await first.canvas.getAttribute("aria-label"));
    }).toPass({ intervals: [20], timeout: 15_000 });
  }
}
