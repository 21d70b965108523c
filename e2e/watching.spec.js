import { execFileSync } from "node:child_process";
import { binary } from "./build.js";
import { expect, expectSameTable } from "./fixtures.js";
import { duelWonBy } from "./matches.js";
import { changeGame, confirm, enterAs, test } from "./room.js";

async function rollOnce(player) {
  if (!player.state.game.point) await player.press(/^Bet/);
  await player.press("Roll");
  await expect(player.canvas).toHaveAttribute(
    "aria-label",
    new RegExp(`Last roll: ${player.state.game.recent.at(-1).dice.join(" and ")}`),
  );
}

test("nothing on the watch page leads to a seat, until the host shows the invite", async ({ server, person }) => {
  const room = await server.createRoom("craps");
  const ada = await (await person("Ada")).host(room);
  const stream = await (await person("Stream")).watch(room.watchLink);
  await stream.button("Menu").click();
  await expect(stream.button("Show the invite on this screen")).toHaveCount(0);
  await stream.button("Close").click();
  await stream.button("Share").click();
  expect((await stream.page.content()) + JSON.stringify(stream.state)).not.toContain(room.code);

  await ada.watch(room.watchLink);
  expect(await ada.page.content()).not.toContain(room.code);
  await ada.menu("Show the invite on this screen");
  await expect(ada.page.getByText(room.code)).toBeVisible();
});

test("a TV takes no seat, shows no controls, is large, shows the host and the chat, and recovers unaided", async ({
  server,
  person,
}) => {
  const room = await server.createRoom("craps");
  const tv = await (await person("TV", { viewport: { width: 1920, height: 1080 } })).watch(room.watchLink);
  const ada = await (await person("Ada")).host(room);
  await expect(tv.button("Menu")).toHaveCSS("opacity", "0");
  const fontSize = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
  expect(await tv.page.getByRole("cell").first().evaluate(fontSize)).toBeGreaterThan(28);
  await ada.button("Chat").click();
  await ada.page.getByLabel("Message", { exact: true }).fill("Can you see this?");
  await ada.press("Send");
  await expect(tv.page.locator(".ticker li")).toHaveText(["Ada Can you see this?", "Ada sat down."]);
  await expect(tv.page.locator(".subtitle")).toContainText("Host: Ada");
  await tv.button("Chat").click();
  await expect(
    tv.page.getByText("Can you see this?").locator("visible=true").and(tv.page.locator(".room *")),
  ).toHaveCount(1);
  await tv.button("Scores").click();
  await server.kill();
  await expect(tv.status).toHaveText("Reconnecting…");
  await server.start();
  await rollOnce(ada);
  await expectSameTable(ada, tv);
  expect(tv.state.room.seats.filter(({ player }) => player)).toHaveLength(1);
});

test("a TV that is refused the wake lock asks again at the first tap, and then no more", async ({ server, person }) => {
  const tv = await person("TV");
  await tv.page.addInitScript(() => {
    window.asked = [];
    // As Safari does.
    const request = async () => {
      const gesture = Boolean(window.event?.type.startsWith("pointer"));
      window.asked.push(gesture);
      if (!gesture) throw new DOMException("Permission was denied", "NotAllowedError");
      return {};
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await tv.watch((await server.createRoom("craps")).watchLink);
  for (let i = 0; i < 2; i++) await tv.page.mouse.click(300, 300);
  expect(await tv.page.evaluate(() => window.asked)).toEqual([false, true]);
});

test("a spectator by the watch link reacts, and chats under a name", async ({ server, person }) => {
  const room = await server.createRoom("craps");
  const ada = await (await person("Ada")).enter(room.link);
  const fan = await (await person("Fan")).watch(room.watchLink);
  await fan.button("React: clap").click();
  await expect(ada.page.locator(".sky")).toHaveText("👏");
  await fan.button("Chat").click();
  await fan.page.getByLabel("Message", { exact: true }).fill("Go on!");
  await fan.button("Send").click();
  await fan.page.getByLabel("Your name").fill("Fan");
  await fan.button("Save").click();
  await ada.until(({ room }) => room.chat[0]?.name === "Fan");
  await expect(ada.page.locator("#toast")).toContainText(/Fan.*Go on!/);
});

test("a replay shows no name that the host has since changed", async ({ crowd, person }) => {
  const room = await crowd.open("dilemma");
  const [, rude] = room.players;
  await duelWonBy(room, rude);
  const { seq } = await room.view();
  await room.host.send("rename", { player: rude.id, name: "Polite" });
  const tv = await (await person("TV")).watch(`${room.watchLink}?at=${seq}`);
  await expect(tv.page.locator(".ending-names")).toHaveText("Polite");
  await tv.page.getByRole("slider").fill("1");
  await expect(tv.page.locator(".ending-names")).toHaveCount(0);
  await tv.button("Step forward").click();
  await expect(tv.canvas).toHaveAttribute("aria-label", /Polite/);
  expect(await tv.page.content()).not.toContain(rude.name);
});

test("a replay steps and scrubs through what was played, and its moments can be shared and verified", async ({
  server,
  person,
}) => {
  const room = await server.createRoom("craps");
  const ada = await (await person("Ada")).host(room);
  const seen = [];
  for (let i = 0; i < 4; i++) {
    await rollOnce(ada);
    seen.push(await ada.canvas.getAttribute("aria-label"));
  }
  await changeGame(ada, "The Dilemma");
  await expect(ada.button("Start")).toBeVisible();

  await ada.button("Menu").click();
  await ada.page.getByRole("link", { name: "Replay" }).click();
  await expect(ada.status).toHaveText("Before the first game.");
  await ada.page.getByRole("slider").fill("1");
  await expect(ada.status).toHaveText("Before the first roll.");
  for (const label of seen) {
    await ada.button("Step forward").click();
    await expect(ada.canvas).toHaveAttribute("aria-label", label);
  }
  await ada.page.keyboard.press("j");
  await expect(ada.status).toContainText("Roll 3.");
  await ada.button("Share or download").click();
  const friend = await (await person("Friend")).watch(
    await ada.page.getByLabel("Link to this moment", { exact: true }).inputValue(),
  );
  await expect(friend.canvas).toHaveAttribute("aria-label", seen[2]);
  expect(friend.page.url()).not.toContain(room.code);

  const [download] = await Promise.all([
    ada.page.waitForEvent("download"),
    ada.page.getByRole("link", { name: "Download the history" }).click(),
  ]);
  expect(String(execFileSync(binary, ["verify", await download.path()]))).toContain("Rolls checked: 4.");
});

test("the host, a player and someone in line are asked before a replay takes them away", async ({ crowd, person }) => {
  const room = await crowd.open("dilemma", {}, { seated: 0 });
  await room.admit();
  await room.seat(2);
  for (const guest of [room.host, room.players[0], ...(await room.queue(1))]) {
    const viewer = await enterAs(person, room, guest);
    await viewer.button("Menu").click();
    await viewer.page.getByRole("link", { name: "Replay" }).click();
    await expect(viewer.page.getByRole("dialog", { name: /^Step out/ })).toContainText("you count as gone");
    await confirm(viewer, "Replay");
    await expect(viewer.page.getByRole("link", { name: "Live" })).toBeVisible();
  }
  const spectator = await enterAs(person, room, await room.admit());
  await spectator.button("Menu").click();
  await expect(spectator.page.getByRole("link", { name: "Replay" })).toBeVisible();
});
