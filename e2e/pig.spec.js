// A game from outside the checkout gets the whole server.
import { execFileSync } from "node:child_process";
import { expect, PHONE, test } from "./fixtures.js";
import { servePig } from "./pig.js";
import { Crowd } from "./screens/crowd.js";

test.beforeEach(({ server }) => servePig(server));

/** Waits until it is someone's turn or the match is over, and says which. */
async function hasTurn(person) {
  const game = () => person.state.game;
  await expect.poll(() => game().turn === person.id || game().last.why === "won", { timeout: 60_000 }).toBe(true);
  return game().turn === person.id;
}

async function roll(person) {
  const before = person.state.game.cup.roll;
  await expect(person.button("Roll")).toBeEnabled();
  await person.button("Roll").press("Enter");
  await person.until(({ game }) => game.cup.roll > before);
}

test("Play now leads to a match against the computer, its ending and a rematch", async ({ server, person }) => {
  const ada = await person("Ada", PHONE);
  // The computer thinks for over a second a roll, so the match is a short one.
  await ada.page.route("**/api/rooms", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), options: { target: 10 } } }),
  );
  await ada.page.goto(server.url);
  await ada.button(/^Play now/).click();
  await ada.page.getByLabel("Your name").fill(ada.name);
  await ada.button("Take a seat").click();
  await ada.until(({ game }) => game.turn);
  await expect(ada.page.getByRole("img", { name: /Scores: .*Ada.* \d+ and .*Steady.* \d+/ })).toBeVisible();
  while (await hasTurn(ada)) await roll(ada);

  const [winner, loser] = ada.state.room.last_match.places;
  expect([winner.score >= 10, loser.place, [winner, loser].filter((place) => place.computer).length]).toEqual([
    true,
    2,
    1,
  ]);
  await expect(ada.page.getByRole("region", { name: "Result" }).getByRole("heading")).toHaveAccessibleName(winner.name);
  await expect(ada.page.locator("#announcer p", { hasText: /wins\./ })).toHaveText([new RegExp(winner.name)]);
  await expect(ada.button("Roll checked")).toBeVisible();
  const report = execFileSync(server.binary, ["verify", `${server.direct}/r/${ada.state.room.watch}`], {
    encoding: "utf8",
  });
  expect(report).toContain(`checked: ${ada.state.game.cup.roll}.`);

  await ada.button("Rematch").click();
  await expect(ada.button("Roll")).toBeVisible();
  await expect(ada.page.getByRole("region", { name: "Result" })).toBeHidden();
});

test("a TV numbers the seats' chips, and its ending has room for all eight", async ({ server, person }) => {
  const crowd = new Crowd(server);
  const room = await crowd.open("pig", { target: 10 }, { seated: 8 });
  const tv = await person("TV", { viewport: { width: 1280, height: 720 } });
  await tv.page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.painted.add(text);
      fillText.call(this, text, ...rest);
    };
  });
  await tv.watch(room.watchLink);
  const loneMarks = () => tv.page.evaluate(() => [...window.painted].filter((text) => text.length === 1).sort());
  await expect.poll(loneMarks).toEqual([..."012345678"]);

  await room.host.send("pig.start");
  for (let { game } = await room.view(); game.turn; { game } = await room.view()) {
    await room.players.find(({ id }) => id === game.turn).send("pig.roll");
  }
  await expect(tv.page.getByRole("region", { name: "Result" }).getByRole("rowheader")).toHaveCount(8);
  crowd.leave();
});

/** Returns a spectator who has come back after missing two rolls. */
async function missTwoRolls(server, person, prepare) {
  const crowd = new Crowd(server);
  const room = await crowd.open("pig", {}, { seated: 2 });
  const cat = await person("Cat");
  let [line, online] = [undefined, true];
  await cat.page.routeWebSocket(/\/ws$/, (socket) => {
    line = socket;
    return online ? socket.connectToServer() : socket.close();
  });
  await prepare?.(cat.page);
  await cat.watch(room.watchLink);
  await room.host.send("pig.start");
  online = false;
  await line.close();
  for (let i = 0; i < 2; i++) {
    const { game } = await room.view();
    await room.players.find(({ id }) => id === game.turn).send("pig.roll");
  }
  crowd.leave();
  online = true;
  return cat;
}

test("rolls missed while offline are fetched and checked", async ({ server, person }) => {
  const cat = await missTwoRolls(server, person);
  await cat.button("Roll checked").click();
  await expect(cat.page.getByRole("dialog")).toContainText("has checked 2 rolls");
});

test("the shield says so when missed rolls cannot be fetched", async ({ server, person }) => {
  const cat = await missTwoRolls(server, person, (page) => page.route("**/events?*", (route) => route.abort()));
  await expect(cat.button("Some rolls not checked")).toBeVisible();
});
