import { readFile } from "node:fs/promises";
import { expect, expectSameTable, LONG, PHONE, test } from "./fixtures.js";
import { addComputers, makeQuick } from "./league.js";
import { Crowd } from "./screens/crowd.js";

const ownDuel = ({ state, id }) =>
  state.game.duels.find(({ sides }) => [sides.left.player, sides.right.player].includes(id));

const result = ({ page }) => page.getByRole("region", { name: "Result" });

async function download({ page }, within) {
  const [file] = await Promise.all([page.waitForEvent("download"), within.getByRole("link", { name: "CSV" }).click()]);
  return readFile(await file.path(), "utf8");
}

/** Plays one card whenever it is due, until the league ends or is far enough on. */
async function playOn(player, card, done = ({ phase }) => phase === "ended") {
  const due = () => {
    const duel = ownDuel(player);
    return (
      duel &&
      !duel.result &&
      duel.round > duel.history.length &&
      !duel.played[duel.sides.left.player === player.id ? "left" : "right"]
    );
  };
  for (;;) {
    await player.until(({ game }) => done(game) || due());
    if (done(player.state.game)) return;
    const { game, round } = ownDuel(player);
    const played = () => !due() || ownDuel(player).game !== game || ownDuel(player).round !== round;
    // The test hears of a round before the page shows it, so a press can come too soon to count.
    await expect(async () => {
      if (!played()) await player.button(card).press("Enter", { timeout: 1000 });
      await expect.poll(played, { timeout: 300, intervals: [10] }).toBe(true);
    }).toPass({ intervals: [10] });
  }
}

test("three play a league to its ending, while a spectator follows", LONG, async ({ server, person }) => {
  const room = await server.createRoom("league", { turn_seconds: 0 });
  const ada = await (await person("Ada")).host(room);
  await expect(ada.status).toContainText("2 more to go");
  const bo = await (await person("=Bo, é", PHONE)).enter(room.link);
  const cy = await (await person("Cy")).enter(room.link);
  const fan = await (await person("Fan")).enter(room.link, "Just watch");
  await makeQuick(ada);
  await ada.press("Start the league");

  await ada.button("Duels").click();
  await expect(ada.page.getByRole("region", { name: "Duels" })).toContainText(/Computer stand-in/);
  await expect(ada.page.getByRole("region", { name: "Duels" })).toContainText(/waiting for.*Cy/);
  const first = await fan.canvas.getAttribute("aria-label");
  await fan.button("Follow another duel").click();
  await expect(fan.canvas).not.toHaveAttribute("aria-label", first);

  await Promise.all([playOn(ada, "Cooperate"), playOn(bo, "Defect"), playOn(cy, "Cooperate")]);
  // Defecting wins against a person who cooperates, and loses against the stand-in, who hits back.
  const { left, right } = ownDuel(bo).sides;
  const place = left.stand_in || right.stand_in ? 3 : 1;
  await expect(
    result(fan)
      .getByRole("row", { name: /=Bo, é/ })
      .locator("td")
      .first(),
  ).toHaveText(String(place));
  await expect(bo.status).toContainText(`You came ${place === 1 ? "1st" : "3rd"} of 3`);
  await expect(ada.button("Rematch")).toBeVisible();
  await expectSameTable(ada, bo, cy, fan, await (await person("Late")).watch(room.watchLink));
  await expect(fan.page.getByRole("img", { name: /^Cooperation by round/ })).toBeVisible();

  expect(await download(fan, result(fan))).toContain(`"'=Bo, é"`);
});

test.describe("with no limits", () => {
  test.use({ limits: false });

  test("a TV shows all 64 standings by turns", async ({ server, person }) => {
    const crowd = new Crowd(server);
    const room = await crowd.open("league", { turn_seconds: 0 });
    await room.host.send("league.start", { pairings: 1 });
    const tv = await person("TV", { viewport: { width: 1280, height: 720 } });
    await tv.page.clock.install();
    await tv.watch(room.watchLink);
    const names = tv.page.getByRole("table", { name: "Standings" }).locator("td:nth-child(2)");
    const seen = new Set();
    await expect(async () => {
      await tv.page.clock.fastForward(3000);
      for (const name of await names.allTextContents()) seen.add(name);
      expect(seen.size).toBe(64);
    }).toPass({ intervals: [100] });
    await expect(names.last()).toBeInViewport({ ratio: 1 });
    crowd.leave();
  });
});

test("someone who only watches the gathering is told that they are not in it", async ({ server, person }) => {
  const room = await server.createRoom("league");
  await (await person("Ada")).host(room);
  const bo = await (await person("Bo", PHONE)).enter(room.link, "Just watch");
  await expect(bo.status).toHaveText("You are watching. Take a seat to enter.");
  await bo.press("Take a seat");
  await expect(bo.status).toHaveText("You are entered.");
});

test("a league's replay steps through the duel on show, a round at a time", async ({ server, person }) => {
  const room = await server.createRoom("league");
  const ada = await (await person("Ada")).host(room);
  await ada.button("Menu").click();
  await ada.press("Leave your seat");
  await addComputers(ada, "Joss", "Grudger", "Tit for Tat", "Detective", "Bully", "Prober");
  await makeQuick(ada);
  await ada.press("Start the league");
  await ada.until(({ game }) => game.phase === "ended");

  await ada.page.goto(`${room.watchLink}?at=1`);
  const expectRound = async (button, round) => {
    await ada.button(button).click();
    await expect(ada.canvas).toHaveAttribute("aria-label", new RegExp(`round ${round}\\. `));
  };
  for (const round of [1, 2, 3, 4]) await expectRound("Step forward", round);
  await expectRound("Step back", 3);
  await expect(ada.status).toHaveText(/^[^\d]+(cooperated|defected)\.$/);
});

test("a leaver is listed without a place, in the standings and in the ending", LONG, async ({ server, person }) => {
  const room = await server.createRoom("league", { turn_seconds: 90 });
  const ada = await (await person("Ada")).host(room);
  const bo = await (await person("Bo", PHONE)).enter(room.link);
  await addComputers(ada, "Grudger");
  await makeQuick(ada, 2);
  await ada.press("Start the league");
  await bo.press("Defect");
  await bo.menu("Leave your seat");
  await bo.page.getByRole("dialog").locator(".primary").click();
  await playOn(ada, "Cooperate", ({ pairing }) => pairing === 2);
  await expect(ada.page.getByRole("table", { name: "Standings" }).getByRole("row").last()).toContainText(
    /Bo.*finished 0 of 1 duel/,
  );
  await bo.press("Take a seat");
  await expect(bo.status).toHaveText("This is the last pairing. You are in the next league.");
  await expect(ada.page.getByRole("timer")).toBeVisible();
  await expect(bo.page.getByRole("timer")).toBeHidden();
  await ada.button("End the league").click();
  await ada.press("End it");
  await expect(result(ada)).toContainText("The host ended it during pairing 2 of 2.");
  await expect(result(ada).getByRole("row", { name: /Bo/ })).toContainText("finished 0 of 2 duels");
});

test(
  "a rematch is the same league after a reload and for the next host, or says who is missing",
  LONG,
  async ({ server, person }) => {
    const crowd = new Crowd(server);
    const room = await crowd.open("league", { turn_seconds: 0 }, { seated: 0 });
    const ada = await (await person("Ada")).host(room);
    const bo = await (await person("Bo", PHONE)).enter(room.link);
    await addComputers(ada, "Grudger", "Joss");
    await makeQuick(ada);
    await ada.page.reload();
    await ada.press("Start the league");
    await Promise.all([playOn(ada, "Cooperate"), playOn(bo, "Defect")]);

    await ada.page.reload();
    await ada.menu("Leave your seat");
    await expect(ada.page.getByText(/Ada.? is not at the table/)).toBeVisible();
    await (await room.admit()).send("hand_over", { player: bo.id });
    crowd.leave();
    await bo.press("Rematch");
    await bo.until(({ game }) => game.phase === "playing");
    const { pairings, standings, plan } = bo.state.game;
    expect([pairings, plan.fast, Object.keys(standings).sort()]).toEqual([1, true, [bo.id, "grudger", "joss"].sort()]);
  },
);

test("a host who only runs a league has their own next action as the main button, and every past league on offer", async ({
  server,
  person,
}) => {
  const room = await server.createRoom("league");
  const ada = await (await person("Ada")).host(room);
  const main = ada.page.locator(".room button.primary");
  await ada.menu("Leave your seat");
  await addComputers(ada, "Grudger", "Tit for Tat", "Bully");
  await expect(main).toHaveText("Start the league");
  await ada.press("Start the league");
  await expect(main).toHaveText("Follow another duel");
  await ada.button("End the league").click();
  await ada.press("End it");
  await expect(main).toHaveText("Rematch");
  await makeQuick(ada, 3);
  await ada.press("Rematch");
  await expect(result(ada).getByRole("heading")).toContainText(/Grudger|Tit for Tat/);
  await ada.press("Rematch");
  await ada.until(({ game }) => game.phase === "playing");

  await ada.button("Past leagues").click();
  const finished = ada.page
    .getByRole("dialog")
    .getByRole("listitem")
    .filter({ hasText: /Grudger|Tit for Tat/ })
    .last();
  const cards = await download(ada, finished);
  expect(cards.split("\n")[1], "the second league began with games 3 and 4").toMatch(/^1,[34],1,/);
  await ada.page.goto(await finished.getByRole("link", { name: "Results" }).getAttribute("href"));
  await expect(result(ada).getByRole("heading")).toContainText(/Grudger|Tit for Tat/);
});

test("a TV's ending opens at the top, whichever page the standings had reached", async ({ server, person }) => {
  const crowd = new Crowd(server);
  const room = await crowd.open("league", { turn_seconds: 0 }, { seated: 24 });
  const tv = await person("TV", { viewport: { width: 1280, height: 720 } });
  await tv.page.clock.install();
  await tv.watch(room.watchLink);
  await room.host.send("league.start", { pairings: 1, fast: true });
  await expect(tv.page.getByText(/\b1–\d+ of 24/)).toBeVisible();
  await tv.page.clock.fastForward(6000);
  await expect(tv.page.getByText(/\b1–\d+ of 24/)).toBeHidden();

  for (const { game, sides } of (await room.view()).game.duels)
    for (const [side, card] of Object.entries({ left: "defect", right: "cooperate" })) {
      const player = room.players.find(({ id }) => id === sides[side].player);
      const play = (round) => player.send("dilemma.play", { game, round, card });
      player.socket.addEventListener("message", (message) => {
        const { type, data } = JSON.parse(message.data);
        if (type === "dilemma.round" && data.game === game && data.round > 1) play(data.round);
      });
      await play(1);
    }
  await expect.poll(() => room.host.latest.match_ended, { timeout: 20_000 }).toBeTruthy();
  await expect(result(tv)).toContainText(/This match: \d+–/);
  expect(await tv.page.locator(".room").textContent()).toMatch(/This match: 1–.*Tonight1–/);
  crowd.leave();
});

test("the winner of a league's last duel is told that they won the duel", async ({ server, person }) => {
  const room = await server.createRoom("league", { turn_seconds: 0 });
  const ada = await (await person("Ada", PHONE)).host(room);
  await addComputers(ada, "Cooperator", "Grudger", "Tit for Tat");
  await makeQuick(ada);
  await ada.press("Start the league");
  await ada.until(({ game }) => game.duels.length > 0);
  await playOn(ada, "Defect");
  await expect(ada.page.getByRole("log")).toContainText("This duel is yours.");
});
