// What goes wrong in hosting a game night.
import { expect, expectSameTable, LONG, PHONE } from "./fixtures.js";
import { servePig } from "./pig.js";
import { actOn, changeGame, confirm, enterAs, news, openChat, test, toast } from "./room.js";

async function twoAt(server, person, game, options) {
  const room = await server.createRoom(game, options);
  return { room, ada: await (await person("Ada")).host(room), bo: await (await person("Bo", PHONE)).enter(room.link) };
}

test(
  "when the host of a paused room goes, the others are told, and one stands in until the host returns",
  LONG,
  async ({ server, person }) => {
    const { room, ada, bo } = await twoAt(server, person, "dilemma");
    const subtitle = bo.page.locator(".subtitle");
    await expect(subtitle).toHaveText("Host: Ada");
    await ada.menu("Host controls");
    await ada.press("Pause");
    await ada.page.goto(`${server.url}/healthz`);
    await expect(subtitle).toHaveText("Host: Ada (offline)");
    await expect(bo.page.locator(".dock")).toContainText("the controls pass to someone here");
    await expect(toast(bo)).toContainText("The host has gone, so you are standing in", { timeout: 60_000 });
    await bo.press("Resume");
    await bo.menu("Host controls");
    await bo.press("Lock seats");
    await ada.watch(room.link);
    await expect(bo.page.getByRole("dialog")).toContainText("Someone else is the host now");
    await expect(toast(bo)).toHaveText(/Ada.* is back, and is the host again/);
    await ada.menu("Host controls");
    await expect(ada.button("Lock seats")).toHaveAttribute("aria-pressed", "true");
  },
);

test("a seat moves by its link, and never by name", async ({ server, person }) => {
  const { room, bo } = await twoAt(server, person, "craps");
  await bo.press("Bet 10");
  await bo.menu("Move to another device");
  await expect(bo.page.getByRole("img", { name: /QR code/ }).locator("path")).toHaveAttribute("d", /^M0 0h7/);
  const phone = await person("New phone", PHONE);
  const asked = [];
  phone.page.on("request", (request) => asked.push(request.url().split("#")[0]));
  await phone.watch(await bo.page.getByLabel("Link to your seat", { exact: true }).inputValue());
  expect([phone.id, phone.page.url()]).toEqual([bo.id, room.link]);
  expect(asked.join()).not.toContain(bo.state.you.token);
  await expect(phone.button("Take back bet")).toBeVisible();

  const namesake = await (await person("Bo")).enter(room.link);
  expect(namesake.state.game.players[namesake.id].bets).toEqual({});
});

test("people and link carry over to another game, and an expired link offers a new room", async ({
  server,
  person,
}) => {
  const { room, ada, bo } = await twoAt(server, person, "craps");
  const cy = await (await person("Cy")).enter(room.link);
  await changeGame(ada, "The Dilemma");
  await bo.press("Start");
  await expect(cy.page.getByText("You are next for a seat.")).toBeVisible();
  await expectSameTable(ada, bo, cy);

  await server.restart("-data", ":memory:");
  await bo.page.goto(server.url);
  await bo.page
    .getByRole("navigation", { name: "Your rooms" })
    .getByRole("link", { name: /The Dilemma/ })
    .click();
  await expect(bo.page.getByRole("heading")).toHaveText("This room is gone");
  await bo.button("Start a new one like it").click();
  await bo.until((state) => state.room.code !== room.code && state.room.game === "dilemma");
});

test("rename, mute, remove, ban, unban and hand-over are separate, and each is told truly", async ({
  server,
  person,
}) => {
  const { ada, bo } = await twoAt(server, person, "craps");
  await ada.menu("Host controls");
  await actOn(ada, "Bo", "Rename");
  await ada.page.getByLabel("New name").fill("Polite");
  await confirm(ada, "Save");
  await expect(toast(bo)).toHaveText(/The host changed your name to .Polite/);
  await actOn(ada, "Polite", "Mute");
  await expect(toast(bo)).toHaveText("The host muted you.");
  await openChat(bo);
  await expect(bo.page.getByText("The host has muted you.")).toBeVisible();
  await expect(bo.button("React: clap")).toHaveCount(0);
  await actOn(ada, "Polite", "Unmute");
  await expect(toast(bo)).toHaveText("The host unmuted you.");

  for (const [verb, heading, wayBack] of [
    ["Remove", "You were removed", "Go back in"],
    ["Ban", "You are banned from this room", "Try again"],
  ]) {
    await actOn(ada, "Polite", verb);
    await confirm(ada, verb);
    await expect(bo.page.getByRole("heading")).toHaveText(heading);
    if (verb === "Ban") await actOn(ada, "Polite", "Unban");
    await ada.until(({ room }) => !room.people[bo.id].banned);
    await bo.page.getByRole("link", { name: wayBack }).click();
    await bo.press("Take a seat");
    expect(bo.state.room.people[bo.id]).toEqual({ name: "Polite" });
  }
  await actOn(ada, "Polite", "Make host");
  await confirm(ada, "Make host");
  await expect(toast(bo)).toContainText("You are the host now");
  await expect(ada.page.getByRole("dialog")).toHaveCount(0);
  await openChat(ada);
  await expect(news(ada)).toHaveText([
    "You sat down.",
    "Polite sat down.",
    "The host changed someone’s name to Polite.",
    "The host muted Polite.",
    "The host unmuted Polite.",
    "The host removed Polite.",
    "Polite sat down.",
    "The host banned Polite.",
    "The host lifted the ban on Polite.",
    "Polite sat down.",
    "The host handed the controls to Polite.",
  ]);
  await expectSameTable(ada, bo);
});

test("the host locks, lists, quiets spectators, pauses and changes timers, and the others are told", async ({
  server,
  person,
}) => {
  const { room, ada, bo } = await twoAt(server, person, "craps");
  const fan = await (await person("Fan")).enter(room.link, "Just watch");
  await ada.menu("Host controls");
  for (const [tile, told] of [
    ["Lock seats", "The host locked the seats."],
    ["List in lobby", "The host listed the room in the lobby"],
    ["Quiet spectators", "The host limited chat to the players."],
    ["Pause", "The host paused the game."],
  ]) {
    await ada.press(tile);
    await expect(toast(bo)).toContainText(told);
  }
  await expect(bo.status).toHaveText("The host has paused the game.");
  await expect(fan.button("Take a seat")).toHaveCount(0);
  await ada.button("Name and timers").click();
  await ada.page.getByLabel("Seconds to roll").fill("1,000");
  await ada.press("Save");
  await expect(toast(bo)).toHaveText("The host changed the timers.");
  await ada.button("Close").click();
  await ada.press("Resume");
  await fan.button("Chat").click();
  await expect(fan.page.getByText("kept chat to the players")).toBeVisible();
  expect((await (await fetch(`${server.direct}/api/rooms`)).json()).rooms[0].code).toBe(room.code);
  await expectSameTable(ada, bo, fan);
});

test("while the game is paused, a latecomer can sit, and the next can queue", async ({ crowd, person }) => {
  const room = await crowd.open("dilemma", {}, { seated: 1 });
  await room.host.send("configure", { paused: true });
  const bo = await (await person("Bo", PHONE)).enter(room.link, "Just watch");
  await bo.press("Take a seat");
  await bo.menu("Leave your seat");
  await expect(bo.button("Take a seat")).toBeVisible();
  await room.seat(1);
  await bo.press("Wait for a seat");
  await expect(bo.page.getByText("You are next for a seat.")).toBeVisible();
});

test("a lost seat is explained on return, until that is acknowledged", async ({ crowd, person }) => {
  const room = await crowd.open("dilemma");
  await room.host.send("remove", { player: room.players[1].id });
  const bo = await enterAs(person, room, room.players[1]);
  const notice = bo.page.getByRole("alert").getByText("The host removed you, so you lost your seat.");
  await expect(notice).toBeVisible();
  await bo.watch(room.link);
  await expect(notice).toBeVisible();
  await bo.button("OK").click();
  await bo.watch(room.link);
  await expect(notice).toHaveCount(0);
});

test("among 64 players the host finds anyone, sees the queue in order, and can mute one who only reacts", async ({
  crowd,
  person,
}) => {
  const room = await crowd.open("league");
  const line = await room.queue(3);
  const ada = await enterAs(person, room, room.host);
  await ada.menu("Host controls");
  await expect(ada.page.getByRole("group", { name: "In line: 3" }).locator(".name")).toHaveText(
    line.map(({ name }) => name),
  );
  const heckler = await room.admit();
  await heckler.send("react", { reaction: "groan" });
  await expect(ada.page.getByRole("group", { name: "Watching: 1" })).toContainText("1 reaction");
  await actOn(ada, heckler.name, "Mute");
  await ada.until(({ room }) => room.people[heckler.id]?.muted);
  await ada.page.getByLabel("Find someone").fill(room.players[40].name.slice(11).toUpperCase());
  await expect(ada.page.locator(".roster .name")).toHaveText([room.players[40].name]);
});

test("the host seats a computer, and removes it", async ({ server, person }) => {
  await servePig(server);
  const ada = await (await person("Ada", PHONE)).host(await server.createRoom("pig"));
  await ada.menu("Host controls");
  await confirm(ada, "Computers");
  await confirm(ada, "Add Steady");
  await confirm(ada, "Done");
  await actOn(ada, "computer", "Remove");
  await confirm(ada, "Remove");
  await ada.button("Close").click();
  await openChat(ada);
  await expect(news(ada)).toHaveText(["You sat down.", /, a computer, sat down/, /^The host removed/]);
});

test("a spectator queues for a full table, and is told when a seat is theirs", async ({ server, person }) => {
  const { room, bo } = await twoAt(server, person, "dilemma");
  const cy = await (await person("Cy")).enter(room.link, "Just watch");
  await cy.press("Wait for a seat");
  await bo.menu("Leave your seat");
  await confirm(bo, "Leave");
  await expect(cy.page.locator("#toast")).toHaveText("A seat is yours.");
  await expect(cy.button("Start")).toBeVisible();
});

test("the door of a named room says which game it is", async ({ crowd, person }) => {
  const room = await crowd.open("craps", {}, { seated: 1 });
  const { page } = await person("Bo", PHONE);
  await page.goto(room.link);
  await expect(page.getByText("Game: Craps")).toBeVisible();
});
