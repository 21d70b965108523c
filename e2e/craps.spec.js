import { execFileSync } from "node:child_process";
import { binary } from "./build.js";
import { expect, expectSameTable, PHONE, test } from "./fixtures.js";

const ownOf = (player) => player.state.game.players[player.id];

async function bet(player, amount) {
  await player.page.getByLabel("Bet", { exact: true }).fill(String(amount));
  await player.press(/^Bet/);
}

test("two play classic craps until one is out of chips, while a third watches", async ({ server, person }) => {
  const room = await server.createRoom("craps", { betting_seconds: 600, turn_seconds: 0 });
  const ada = await (await person("Ada")).enter(room.link);
  const bo = await (await person("Bo", PHONE)).enter(room.link);
  const watcher = await (await person("TV")).watch(room.watchLink);
  await expect(ada.page.getByLabel("Bet", { exact: true })).toHaveValue("10");
  await expect(watcher.button("Take a seat")).toHaveCount(0);

  // Ada stakes everything each time, so she is soon out, and Bo never is.
  while (ownOf(ada).chips > 0 || ownOf(ada).bets.pass) {
    if (!ada.state.game.point) {
      await bet(ada, ownOf(ada).chips);
      await bet(bo, 1);
    }
    await expectSameTable(ada, bo, watcher);
    await (ada.state.game.shooter === ada.id ? ada : bo).press("Roll");
    await expectSameTable(ada, bo, watcher);
  }

  await expect(ada.status).toContainText("out of chips");
  await ada.press("New Game");
  expect(ownOf(ada)).toMatchObject({ chips: 100, bought_in: 200 });
  await expect(ada.button("Bet 10")).toBeVisible();
  await expectSameTable(ada, await (await person("Late")).enter(room.link, "Just watch"));
  const rolls = ada.state.game.roll - 1;
  await watcher.button("Roll checked").click();
  await expect(watcher.page.getByRole("dialog")).toContainText(`checked ${rolls} roll`);
  expect(String(execFileSync(binary, ["verify", `${server.direct}/r/${room.watch}`]))).toContain(
    `Rolls checked: ${rolls}.`,
  );
});

test("the bet box takes what people type, and says what is wrong with the rest", async ({ server, person }) => {
  const ada = await (await person("Ada")).enter((await server.createRoom("craps")).link);
  const box = ada.page.getByLabel("Bet", { exact: true });
  for (const [typed, why] of [
    ["1,000", "You have 100 chips."],
    ["2.5", "whole number"],
    ["-5", "at least 1"],
    ["ten", "whole number"],
    ["9".repeat(30), "too large"],
  ]) {
    await box.fill(typed);
    await ada.button(/^Bet/).click();
    await expect(ada.page.locator("#toast")).toContainText(why);
  }
  await bet(ada, " 25 ");
  expect(ownOf(ada)).toMatchObject({ chips: 75, bets: { pass: 25 } });
});

test("a result waits for the dice to land", async ({ server, person }) => {
  const ada = await person("Ada", { reducedMotion: "no-preference" });
  await ada.page.clock.install();
  await ada.enter((await server.createRoom("craps")).link);
  await bet(ada, 10);
  await ada.page.clock.pauseAt(Date.now() + 2000);
  await ada.press("Roll");
  await expect(ada.status).toHaveText("The dice are out…");
  await expect(ada.canvas).not.toHaveAttribute("aria-label", /Last roll/);
  await ada.page.clock.runFor(1000);
  await expect(ada.canvas).toHaveAttribute("aria-label", /Last roll/);
});

test("a roll that does not match its commitment raises a loud warning", async ({ server, person }) => {
  const ada = await person("Ada");
  await ada.page.routeWebSocket(/ws$/, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      const message = JSON.parse(frame);
      if (message.type === "craps.rolled") message.data.dice[0] = (message.data.dice[0] % 6) + 1;
      socket.send(JSON.stringify(message));
    });
  });
  await ada.enter((await server.createRoom("craps")).link);
  await bet(ada, 10);
  await ada.press("Roll");
  await expect(ada.page.locator(".alarm")).toContainText("Roll 1 failed the check");
});
