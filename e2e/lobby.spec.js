import { expect, PHONE, test } from "./fixtures.js";

test("a room is created, listed, and joined by a code typed any old way", async ({ server, person }) => {
  const ada = await person("Ada");
  await ada.page.goto(server.url);
  await ada.page.getByRole("region", { name: "The Dilemma" }).getByRole("button", { name: "Create a room" }).click();
  await ada.page.getByLabel("Room name").fill("Friday <b>night</b>");
  await ada.page.getByLabel("List it").check();
  await ada.page.getByText("More options").click();
  await ada.page.getByLabel("Lone defector").fill("2");
  await ada.button("Create room").click();
  await expect(ada.page.getByRole("dialog")).toContainText("make no dilemma");
  await ada.page.getByLabel("Lone defector").fill("4");
  await ada.button("Create room").click();
  await ada.page.getByLabel("Your name").fill("Ada");
  await ada.page.keyboard.press("Enter");
  await ada.until(({ room }) => room.seats[0].player && room.options.payoffs.temptation === 4);
  const { code } = ada.state.room;

  const bo = await person("Bo", PHONE);
  await bo.page.goto(server.url);
  await expect(bo.page.getByRole("listitem")).toContainText("Friday <b>night</b>");
  await bo.page.getByLabel("Room code or link").fill("ZZZZZZ");
  await bo.button("Join").click();
  await expect(bo.page.locator("#toast")).toContainText("No room has that code");
  await bo.page.getByLabel("Room code or link").fill(` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase());
  await bo.button("Join").click();
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.button("Take a seat").click();
  await ada.until(({ room }) => room.seats[1].player);
});

test("the name is asked once, and the next invite takes one tap", async ({ server, person }) => {
  const ada = await (await person("Ada")).enter((await server.createRoom("craps")).link);
  await ada.watch((await server.createRoom("dilemma")).link);
  await ada.press("Take a seat");
  expect(ada.state.room.people[ada.id].name).toBe("Ada");
});

test("a link to no room says so, and offers a new one", async ({ server, person }) => {
  const { page } = await person("Ada");
  await page.goto(`${server.url}/r/ZZZZZZ`);
  await page.getByRole("link", { name: "Start a new room" }).click();
  await expect(page.getByRole("heading", { name: "Public rooms" })).toBeVisible();
});

test("a link that is cut short or mistyped leads to the lobby", async ({ server, person }) => {
  const { page } = await person("Ada", PHONE);
  for (const path of ["/r/", "/no/such/page"]) {
    expect((await page.goto(server.url + path)).status()).toBe(404);
    await expect(page.getByRole("heading")).toHaveText("No such page");
    await page.getByRole("link", { name: "Go to the lobby" }).click();
    await expect(page).toHaveURL(`${server.url}/`);
  }
});
