// What goes wrong in hosting a game night.
import { expect, expectSameTable, PHONE, test } from "./fixtures.js";

async function twoAt(server, person, game, options) {
  const room = await server.createRoom(game, options);
  return { room, ada: await (await person("Ada")).host(room), bo: await (await person("Bo", PHONE)).enter(room.link) };
}

const confirm = ({ page }, verb) =>
  page.getByRole("dialog").last().getByRole("button", { name: verb, exact: true }).click();

test("scenario 13: another player gets the controls when the host goes, until the host returns", async ({
  server,
  person,
}) => {
  const { room, ada, bo } = await twoAt(server, person, "dilemma");
  await ada.page.goto(`${server.url}/healthz`);
  await expect(bo.page.locator("#toast")).toContainText("You are the host now", { timeout: 60_000 });
  await bo.menu("Host controls");
  await bo.page.getByLabel("Lock the seats").check();
  await ada.watch(room.link);
  await expect(bo.page.getByRole("dialog")).toContainText("Someone else is the host now");
  await ada.menu("Host controls");
  await expect(ada.page.getByLabel("Lock the seats")).toBeChecked();
});

test("scenario 14: a seat moves by its link, and never by name", async ({ server, person }) => {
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

test("scenario 15: people and link carry over to another game, and an expired link offers a new room", async ({
  server,
  person,
}) => {
  const { room, ada, bo } = await twoAt(server, person, "craps");
  const cy = await (await person("Cy")).enter(room.link);
  await ada.menu("Host controls");
  await ada.button("New game, or another game").click();
  await ada.page.getByRole("combobox", { name: "Game" }).selectOption("The Dilemma");
  await ada.press("Start afresh");
  await bo.press("Start");
  await expect(cy.page.getByText("You are next for a seat.")).toBeVisible();
  await expectSameTable(ada, bo, cy);

  await server.restart("-data", ":memory:");
  await bo.page.goto(server.url);
  await bo.page
    .getByRole("navigation", { name: "Your recent rooms" })
    .getByRole("link", { name: /The Dilemma/ })
    .click();
  await expect(bo.page.getByRole("heading")).toHaveText("This room has expired");
  await bo.button("Start a new one like it").click();
  await bo.until((state) => state.room.code !== room.code && state.room.game === "dilemma");
});

test("scenario 16: rename, mute, remove, ban and unban are separate", async ({ server, person }) => {
  const { ada, bo } = await twoAt(server, person, "craps");
  await ada.menu("Host controls");
  await ada.page.locator("summary", { hasText: "Bo" }).click();
  await ada.button("Rename").click();
  await ada.page.getByLabel("New name").fill("Polite");
  await confirm(ada, "Save");
  await ada.press("Mute");
  await bo.button("Scores and chat").click();
  await bo.button("Chat").click();
  await expect(bo.page.getByText("The host has muted you.")).toBeVisible();
  await ada.press("Unmute");

  for (const [verb, heading] of [
    ["Remove", "You were removed"],
    ["Ban", "You are banned from this room"],
  ]) {
    await ada.button(verb).click();
    await confirm(ada, verb);
    await expect(bo.page.getByRole("heading")).toHaveText(heading);
    if (verb === "Ban") await ada.press("Unban");
    await bo.page.getByRole("link", { name: /Go back in|Try again/ }).click();
    await bo.press("Take a seat");
    expect(bo.state.room.people[bo.id]).toEqual({ name: "Polite" });
  }
  await ada.button("Make host").click();
  await confirm(ada, "Make host");
  await bo.until(({ room }) => room.owner === bo.id);
});

test("the host pauses, changes timers, lists the room and quiets spectators", async ({ server, person }) => {
  const { room, ada, bo } = await twoAt(server, person, "craps");
  const fan = await (await person("Fan")).enter(room.link, "Just watch");
  await ada.menu("Host controls");
  for (const label of ["Pause the game", "List the room", "Keep chat"]) await ada.page.getByLabel(label).check();
  await expect(bo.status).toHaveText("The host has paused the game.");
  await ada.page.getByText("Room name and timers").click();
  await ada.page.getByLabel("Seconds to roll").fill("1,000");
  await ada.press("Save");
  await ada.button("Close").click();
  await ada.press("Resume");
  await expect(bo.page.getByRole("timer")).toHaveText(/^(1000|9\d\d)$/);
  await fan.button("Chat").click();
  await expect(fan.page.getByText("kept chat to the players")).toBeVisible();
  expect((await (await fetch(`${server.direct}/api/rooms`)).json()).rooms[0].code).toBe(room.code);
  await expectSameTable(ada, bo, fan);
});

test("a spectator queues for a full table, and is told when a seat is theirs", async ({ server, person }) => {
  const { room, bo } = await twoAt(server, person, "dilemma");
  const cy = await (await person("Cy")).enter(room.link, "Just watch");
  await cy.press("Wait for a seat");
  await bo.menu("Leave your seat");
  await expect(cy.page.locator("#toast")).toHaveText("A seat is yours.");
  await expect(cy.button("Start")).toBeVisible();
});
