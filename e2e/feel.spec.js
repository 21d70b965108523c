import { expect, PHONE, test } from "./fixtures.js";

/** Counts the calls to a method, by the path to its owner. */
const spy = ({ page }, owner, method) =>
  page.addInitScript(
    ([owner, method]) => {
      const target = owner.split(".").reduce((object, key) => object[key], window);
      const original = target[method];
      window.calls = { ...window.calls, [method]: 0 };
      target[method] = function (...args) {
        window.calls[method]++;
        return original.apply(this, args);
      };
    },
    [owner, method],
  );

const calls = ({ page }, method) => page.evaluate((method) => window.calls[method], method);

test("an idle table draws no frames, even while a countdown runs", async ({ server, person }) => {
  const room = await server.createRoom("craps", { rules: "casino", turn_seconds: 600, betting_seconds: 0 });
  const ada = await person("Ada", { reducedMotion: "no-preference" });
  await spy(ada, "CanvasRenderingContext2D.prototype", "clearRect");
  await ada.page.clock.install();
  await ada.enter(room.link);
  await (await person("Bo")).enter(room.link);
  await ada.press("Field");
  await ada.press("Roll");
  await expect(ada.canvas).toHaveAttribute("aria-label", /Last roll/);
  await ada.page.clock.runFor(3000);
  const drawn = await calls(ada, "clearRect");
  const shown = await ada.page.getByRole("timer").textContent();
  await ada.page.clock.runFor(5000);
  await expect(ada.page.getByRole("timer")).not.toHaveText(shown);
  expect([drawn > 0, await calls(ada, "clearRect")]).toEqual([true, drawn]);
});

test("a turn vibrates, chips make a sound, and the mute switch is remembered", async ({ server, person }) => {
  const ada = await person("Ada", PHONE);
  await spy(ada, "AudioBufferSourceNode.prototype", "start");
  await spy(ada, "Navigator.prototype", "vibrate");
  await ada.enter((await server.createRoom("craps")).link);
  await ada.press("Bet 10");
  await expect.poll(() => calls(ada, "start")).toBeGreaterThan(0);
  expect(await calls(ada, "vibrate")).toBe(1);
  await ada.button("Menu").click();
  await ada.page.getByLabel("Sound").uncheck();
  await ada.page.reload();
  await ada.press("Roll");
  await expect(ada.canvas).toHaveAttribute("aria-label", /Last roll/);
  expect(await calls(ada, "start")).toBe(0);
});

test("in forced colours, the open tab and a pressed tile are marked", async ({ server, person }) => {
  const ada = await (await person("Ada", { forcedColors: "active" })).host(await server.createRoom("craps"));
  await expect(ada.button("Scores")).toHaveCSS("outline-style", "solid");
  await expect(ada.button("Chat")).toHaveCSS("outline-style", "none");
  await ada.menu("Host controls");
  await ada.press("Pause");
  await expect(ada.button("Pause")).toHaveCSS("outline-style", "solid");
  await expect(ada.button("Lock seats")).toHaveCSS("outline-style", "none");
});

test("a game needs only to draw, and give a status and controls", async ({ server, person }) => {
  const ada = await person("Ada");
  const body = `export const createView = () =>
    new (class { #words = "Nothing to do."; draw() {} controls() {} status() { return this.#words; } })();`;
  await ada.page.route("**/games/craps/index.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  await ada.enter((await server.createRoom("craps")).link);
  await expect(ada.canvas).toHaveAttribute("aria-label", "Nothing to do.");
  await expect(ada.page.locator(".tabs button")).toHaveText(["Chat"]);
  await ada.button("How to play").click();
  await expect(ada.page.getByRole("dialog")).toContainText(/dice/i);
});

test("a room's link has a preview, an icon and a manifest", async ({ server, person }) => {
  const room = await server.createRoom("craps", {}, { title: 'Ada\'s "night" <3' });
  const { page } = await person("Ada");
  await page.goto(room.link);
  await expect(page.locator('[property="og:title"]')).toHaveAttribute("content", /Ada's "night" <3/);
  const types = await page
    .locator('[property="og:image"], [rel=manifest], [rel*=icon]')
    .evaluateAll((tags) =>
      Promise.all(tags.map(async (tag) => (await fetch(tag.href ?? tag.content)).headers.get("content-type"))),
    );
  expect(types.sort()).toEqual(["application/manifest+json", "image/png", "image/png", "image/svg+xml"]);
});
