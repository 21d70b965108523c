// Each person has the room in their own language.
import { translationIn } from "../scripts/translations/catalogs.js";
import { expect, LONG, PHONE } from "./fixtures.js";
import { playRolls } from "./matches.js";
import { enterAs, news, openChat, test, toast, unreliable, wake } from "./room.js";

const [de, es, ru] = ["de", "es", "ru"].map(translationIn);

const speaks = ({ page }, language) => expect(page.locator("html")).toHaveAttribute("lang", language);

async function pick({ page }, name) {
  await page.locator("button.language").click();
  await page.getByRole("dialog").last().getByRole("button", { name, exact: true }).click();
}

/** Matches a sentence, whatever its arguments. */
const like = (sentence) =>
  new RegExp(sentence.replace(/[.*+?^|[\]]/g, "\\$&").replace(/\$t\(.*?\)|\{\{.*?\}\}|[()]/g, ".+"));

test(
  "three people play one match in three languages, and each loads only their own",
  LONG,
  async ({ server, person }) => {
    const room = await server.createRoom("liars_dice", { dice: 1, turn_seconds: 0 });
    const people = [];
    for (const [name, locale, says] of [
      ["Ada", "de-AT", de],
      ["Bo", "es-419", es],
      ["Cy", "ru", ru],
    ]) {
      const someone = Object.assign(await person(name, { ...PHONE, locale }), { says, locale, loaded: new Set() });
      const { page, loaded } = someone;
      page.on("request", (request) => loaded.add(request.url().match(/text\/(\w+)\.json/)?.[1]));
      if (people.length === 0)
        await page.addInitScript(({ code, token }) => localStorage.setItem(`parlor.token.${code}`, `"${token}"`), room);
      await page.goto(room.link);
      await page.getByLabel(says["door.your_name"]).fill(name);
      await someone.button(says["door.sit"]).click();
      await someone.until(({ room }) => room.seats.some(({ player }) => player === someone.id));
      await expect(page).toHaveTitle(like(says["liars_dice.name"]));
      people.push(someone);
    }
    const [ada] = people;
    const withId = (id) => people.find((someone) => someone.id === id);
    await ada.press(de["ending.start"]);

    for (const round of [1, 2]) {
      await ada.until(({ game }) => game.round === round && game.phase === "bidding");
      const bidder = withId(ada.state.game.turn);
      await bidder.press(like(bidder.says["liars_dice.button.bid_of"]));
      const caller = withId(bidder.state.game.bids[0].turn);
      await caller.press(caller.says["liars_dice.button.call"]);
    }

    await ada.until(({ room }) => room.last_match);
    const [winner] = ada.state.room.last_match.places;
    for (const someone of people) {
      const { page, says, locale, loaded } = someone;
      await expect(page.locator(".ending-names")).toHaveText(winner.name);
      await expect(page.locator(".ending-names bdi")).toHaveAttribute("translate", "no");
      await expect(someone.button(says["ending.aside"])).toBeVisible();
      expect([...loaded].filter(Boolean)).toEqual([locale.slice(0, 2)]);
    }
    const cy = people[2].page;
    expect((await cy.locator("#announcer").textContent()).replace(/Ada|Bo|Cy/g, "")).toMatch(/^[^a-z]+$/i);
  },
);

test("an earlier game, its computers and a nameless guest are named in the reader's language", async ({
  crowd,
  person,
}) => {
  const room = await crowd.open("craps", { rolls: 10, betting_seconds: 0 }, { seated: 2 });
  await room.addComputer("double");
  await room.host.send("craps.start");
  await playRolls(room);
  await room.host.send("switch_game", { game: "liars_dice" });
  await room.host.send("switch_game", { game: "dilemma" });
  await (await person("TV")).watch(room.watchLink);
  const ada = await enterAs(person, { ...room, link: `${room.link}?lang=ru` }, room.host);
  for (const key of ["room.panel", "chat.tab"]) await ada.button(ru[key]).click();
  const computer = ru["craps.computer.double.name"];
  for (const name of [computer, ru["liars_dice.name"]])
    await expect(news(ada).filter({ hasText: name })).toBeAttached();

  await ada.page.keyboard.press("Escape");
  for (const key of ["menu.title", "record.title", "record.matches"]) await ada.button(ru[key]).last().click();
  await expect(ada.page.locator(".record-places")).toContainText(computer);
  await ada.page.keyboard.press("Escape");
  for (const key of ["menu.title", "host.title"]) await ada.button(ru[key]).click();
  await expect(ada.page.locator("button.person").last()).toContainText(ru["room.guest"]);
});

test("a change of language in the menu keeps the seat, the draft and a move that is on its way", async ({
  crowd,
  person,
}) => {
  const room = await crowd.open("liars_dice", { turn_seconds: 0 }, { seated: 2 });
  await room.host.send("add_computer", { strategy: "bluffer" });
  let sockets;
  const ada = await enterAs(person, room, room.host, async (viewer) => {
    sockets = await unreliable(viewer);
  });
  await openChat(ada);
  await ada.page.getByLabel("Message", { exact: true }).fill("Half a thou");
  await ada.page.keyboard.press("Escape");
  Object.assign(sockets[0], { up: false, down: false });
  await ada.button("Start").click();
  await ada.button("Menu").click();
  await pick(ada, "Deutsch");
  await wake(ada);

  await speaks(ada, "de");
  const view = await room.view();
  expect([view.game.round, view.room.seats[0].player]).toEqual([1, room.host.id]);
  await ada.button(de["room.panel"]).click();
  await ada.button(de["chat.tab"]).click();
  await expect(ada.page.getByLabel(de["chat.message"], { exact: true })).toHaveValue("Half a thou");
  await expect(ada.page.locator(".transcript")).toContainText(de["liars_dice.computer.bluffer.name"]);
});

test("a language picked in the lobby is remembered, and refusals come in it", async ({ server, person }) => {
  const ada = await person("Ada", { ...PHONE, locale: "de" });
  await ada.page.goto(server.url);
  await ada.page.locator("input[name=code]").fill("ZZZZZZ");
  await pick(ada, "Русский");
  await ada.button(ru["lobby.join"]).click();
  await expect(toast(ada)).toHaveText(ru["refusal.unknown_code"]);

  const another = await ada.page.context().newPage();
  await another.goto(server.url);
  await speaks({ page: another }, "ru");

  await server.kill();
  await pick(ada, "English");
  await expect(ada.page.getByText(ru["refusal.unreachable"]).last()).toBeVisible();
  await speaks(ada, "ru");
});

test("without cookies, a language picked at the door lasts as long as the tab", async ({ server, person }) => {
  const room = await server.createRoom("liars_dice", {});
  const ada = await person("Ada", PHONE);
  await ada.page.addInitScript(() => {
    Object.defineProperty(document, "cookie", { get: () => "", set() {} });
    Object.defineProperty(window, "localStorage", {});
  });
  await ada.page.goto(room.link);
  await ada.page.getByLabel("Your name").fill("Ada");
  await pick(ada, "Español");
  await expect(ada.page.getByLabel(es["door.your_name"])).toHaveValue("Ada");
  await expect(ada.page).toHaveURL(room.link);
  await ada.page.getByRole("link", { name: "Parlor" }).click();
  await expect(ada.page.getByText(es["lobby.tagline"])).toBeVisible();
  await pick(ada, "English");
  await speaks(ada, "en");
});
