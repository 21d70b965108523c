import { expect, LONG, PHONE } from "./fixtures.js";
import { duelWonBy, playCards, playRolls, tiedLeague } from "./matches.js";
import { confirm, enterAs, test, toast } from "./room.js";

const UNTIMED = { turn_seconds: 0 };
const HOUR = 3600_000;

/** What a list of results comes to, by name: a row of the table, and a score against each other person. */
function count(results) {
  const book = {};
  for (const places of results) {
    const people = places.filter(({ place, computer }) => place && !computer);
    for (const { name, place } of people) {
      book[name] ??= { played: 0, wins: 0, points: 0, against: {} };
      const entry = book[name];
      entry.played++;
      if (place === 1) entry.wins++;
      for (const other of people.filter((other) => other.name !== name)) {
        entry.against[other.name] ??= { ahead: 0, level: 0, behind: 0 };
        entry.against[other.name][place < other.place ? "ahead" : place > other.place ? "behind" : "level"]++;
        if (place < other.place) entry.points++;
      }
    }
  }
  return book;
}

const cellsOf = (rows, cells) =>
  rows.evaluateAll(
    (all, cells) =>
      all.map((row) => [...row.querySelectorAll(cells)].map((cell) => cell.ariaLabel ?? cell.textContent)),
    cells,
  );

const rowsOf = ({ page }) => cellsOf(page.locator(".record-table tbody tr"), "bdi, td:not(:first-child)");

/** Reads one table of the open book off the screen, with everyone's head to head, in the shape of `count`. */
async function read(viewer, tab) {
  const [book, { page }] = [{}, viewer];
  await viewer.button(tab).click();
  for (const [name, ...figures] of await rowsOf(viewer)) {
    const [played, wins, points] = figures.map(Number);
    book[name] = { played, wins, points, against: {} };
    await page.getByRole("dialog").getByRole("button", { name }).press("Enter");
    await page.locator(".record-rivals").waitFor();
    for (const [other, score] of await cellsOf(page.locator(".record-rivals li"), "bdi, [role=img]")) {
      const [ahead, level, behind] = score.match(/\d+/g).map(Number);
      book[name].against[other] = { ahead, level, behind };
    }
    await page.keyboard.press("Enter"); // the way back has the focus
  }
  return book;
}

async function openBook(viewer) {
  await viewer.button("Menu").click();
  await confirm(viewer, "Record book");
  await viewer.page.locator(".record-book").waitFor();
  return viewer;
}

async function duels(crowd, ...winners) {
  const room = await crowd.open("dilemma", UNTIMED);
  for (const winner of winners) await duelWonBy(room, room.players[winner]);
  return room;
}

test(
  "after a tournament, a duel and a league, the book equals the test's own count, and does after a kill",
  LONG,
  async ({ server, crowd, person }) => {
    const room = await crowd.open("craps", { rolls: 10, ...UNTIMED }, { seated: 3 });
    const [ada, bob, cat] = room.players;
    const host = await enterAs(person, room, ada);
    const results = [];
    /** Ranks by the game's own scores, so that the count owes nothing to the room. */
    function finish(scores) {
      const place = (score) => 1 + scores.filter(([, other]) => other > score).length;
      results.push(scores.map(([guest, score]) => ({ name: guest?.name, computer: !guest, place: place(score) })));
      return expect(host.page.locator(".ending")).toBeVisible();
    }

    await ada.send("craps.start");
    await playRolls(room);
    const { players } = (await room.view()).game;
    await finish(room.players.map((guest) => [guest, players[guest.id].chips]));

    await ada.send("switch_game", { game: "dilemma", options: UNTIMED });
    await duelWonBy(room, bob);
    await finish([
      [bob, 1],
      [ada, 0],
    ]);

    await ada.send("switch_game", { game: "league", options: UNTIMED });
    await host.until(({ room }) => room.seats.some(({ player }) => player === cat.id));
    await ada.send("league.start", { computers: ["tit-for-tat"], fast: true });
    await playCards(room, (guest) => (guest === cat ? "defect" : "cooperate"));
    const standings = Object.entries((await room.view()).game.standings);
    await finish(
      standings.map(([id, its]) => [room.players.find((guest) => guest.id === id), its.points / its.rounds]),
    );

    async function expectCount(viewer) {
      for (const tab of ["Tonight", "All time"]) expect(await read(viewer, tab)).toEqual(count(results));
      await viewer.button("Matches").click();
      await expect(viewer.page.locator(".record-match summary small")).toHaveText([/^League/, /Dilemma/, /^Craps/]);
    }
    await host.button("Record book").click();
    await expectCount(host);

    await server.restart("-no-limits");
    const watcher = await (await person("Watcher", PHONE)).watch(room.watchLink);
    await expectCount(await openBook(watcher));
  },
);

test("the host strikes out a match and starts a season, and an open book follows", async ({ crowd, person }) => {
  const room = await duels(crowd, 0, 0, 1);
  const [ada, bob] = room.players;
  const [host, guest] = await Promise.all([ada, bob].map((who) => enterAs(person, room, who).then(openBook)));
  await expect(guest.page.locator(".record-banner")).toContainText(new RegExp(`${ada.name}.In the lead with 2 points`));

  await host.button("Matches").click();
  await host.page.locator(".record-match summary").nth(1).click();
  const places = await host.page.locator(".record-match [open] .record-places").boundingBox();
  expect((await host.button("Strike out").boundingBox()).y, "above the places, however many").toBeLessThan(places.y);
  await host.button("Strike out").click();
  await confirm(host, "Strike out");
  await expect(toast(guest)).toHaveText("The host struck a match of The Dilemma out of the record book.");
  await expect(guest.page.locator(".record-banner")).toContainText("Sharing the lead with 1 point each");
  await expect(host.page.locator(".record-match summary").nth(1)).toContainText("Struck out");

  for (const viewer of [host, guest]) await viewer.button("All time").click();
  await expect(guest.button("Start a new season")).toHaveCount(0);
  await host.button("Start a new season").click();
  await confirm(host, "Start the season");
  await expect(guest.button("Season 2")).toBeVisible();
  await expect(guest.page.locator(".record-seasons")).toContainText(bob.name);
  expect(await rowsOf(guest)).toEqual([]);
  await guest.button("Matches").click();
  await expect(guest.page.locator(".record-match")).toHaveCount(3);
});

test("a match's replay opens at its result, and Play shows that match alone", async ({ crowd, person }) => {
  const room = await duels(crowd, 0, 1, 0);
  const [, match] = (await room.read("matches")).matches;
  const watcher = await openBook(await (await person("Watcher", PHONE)).watch(room.watchLink));
  const { page } = watcher;
  await page.clock.install();
  await watcher.button("Matches").click();
  await page
    .getByRole("link", { name: /^Replay/ })
    .nth(1)
    .click();
  await expect(page.locator(".ending h2")).toContainText(room.players[1].name);

  const position = async () => Number(await page.getByRole("slider").inputValue());
  await watcher.button("Play").click();
  await expect.poll(position).toBeLessThan(match.seq);
  expect(await position()).toBeGreaterThanOrEqual(match.after);
  await expect(async () => {
    await page.clock.fastForward(2400);
    await expect(watcher.button("Play")).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0] });
  await expect(page.locator(".ending h2")).toContainText(room.players[1].name);
  expect(await position()).toBeLessThan(match.seq + 3);
});

test("a league's scores and CSV are in the book while the room plays another game", async ({ crowd, person }) => {
  const room = await crowd.open("league", UNTIMED, { seated: 4 });
  await tiedLeague(room, 1);
  await tiedLeague(room, 0);
  await room.host.send("switch_game", { game: "dilemma", options: UNTIMED });
  await duelWonBy(room, room.players[0]);
  const watcher = await openBook(await (await person("Watcher", PHONE)).watch(room.watchLink));
  const { page } = watcher;
  await watcher.button("Matches").click();
  const [duel, , league] = [0, 1, 2].map((i) => page.locator(".record-match").nth(i));
  for (const match of [duel, league]) await match.locator("summary").click();
  await expect(duel.getByRole("link", { name: "CSV" })).toHaveCount(0);
  const figures = await cellsOf(league.locator("tbody tr"), "td:not(:first-child)");
  expect(figures.map(String)).toEqual(["5.00,+3", "3.00,+1", "3.00,+1", "0.00,0"]);
  const csv = await league.getByRole("link", { name: "CSV" }).evaluate(async ({ href }) => (await fetch(href)).text());
  expect(csv).toContain(",defect,5,"); // nobody defected in the later league
});

test("a host who changes the game is told which match it calls off, and so is everyone", async ({ crowd, person }) => {
  const room = await crowd.open("dilemma", UNTIMED);
  const [ada, bob] = room.players;
  const [host, guest] = await Promise.all([ada, bob].map((who) => enterAs(person, room, who)));
  async function callOff(next, warning) {
    await host.menu("Host controls");
    for (const name of ["Change game", next, "Start afresh"]) await host.button(name).last().click();
    await expect(host.page.getByRole("dialog", { name: /^Start afresh with/ })).toContainText(warning);
    await confirm(host, "Call it off");
    await expect(host.page.getByRole("dialog")).toHaveCount(0);
  }

  await ada.send("dilemma.start", { left: "human", right: "human", fast: true });
  await ada.send("dilemma.play", { game: 1, round: 1, card: "cooperate" });
  await bob.send("dilemma.play", { game: 1, round: 1, card: "defect" });
  await host.until(({ game }) => game.scores.right === 5);
  await callOff("League", new RegExp(`A duel is under way: you 0, .${bob.name}. 5`));
  await expect(toast(guest)).toHaveText("The host called off a match of The Dilemma, and started a new game: League.");

  await ada.send("league.start", { computers: ["grudger", "tit-for-tat"] });
  await host.until(({ game }) => game.pairing === 1);
  await callOff("The Dilemma", "A league is under way, at pairing 1 of 3.");
});

test("a screen reader hears a single duel's winner once", async ({ crowd, person }) => {
  const room = await crowd.open("dilemma", UNTIMED);
  const { page } = await enterAs(person, room, room.players[0]);
  await duelWonBy(room, room.players[1]);
  await expect(page.locator(".ending")).toBeVisible();
  await expect(page.locator("#announcer p", { hasText: /wins\./ })).toHaveCount(1);
});

test("a TV shows the first evening's standings once, and a week later they are all time and last time", async ({
  crowd,
  person,
}) => {
  const room = await duels(crowd, 1);
  const [phone, tv] = [await person("Phone", PHONE), await person("TV")];
  await tv.watch(room.watchLink);
  await expect(tv.page.locator(".record-board h2")).toHaveText("Tonight");
  await expect(tv.page.locator(".ending th[colspan]")).toHaveText(["This match"]);

  for (const viewer of [phone, tv]) {
    await viewer.page.clock.setSystemTime(Date.now() + 7 * 24 * HOUR);
    await viewer.watch(room.watchLink);
  }
  await expect(tv.page.locator(".record-board")).toContainText(new RegExp(`^All time.*1${room.players[1].name}`));
  await openBook(phone);
  await expect(phone.button("All time")).toHaveAttribute("aria-pressed", "true");
  await phone.button("Last time").click();
  await expect(phone.page.locator(".record-banner")).toContainText("Came top with 1 pointThe evening of");

  await room.host.send("dilemma.start", { left: "human", right: "human" });
  await expect(tv.page.locator(".record-board")).toHaveCount(0);
});

test("the lobby says who leads, after matches that were played without this browser", async ({
  server,
  crowd,
  person,
}) => {
  const room = await duels(crowd, 0);
  const [ada, bob] = room.players;
  const viewer = await enterAs(person, room, await room.admit());
  const lead = viewer.page.locator(".room-link .lead");
  await viewer.page.goto(server.url);
  await expect(lead).toHaveText(new RegExp(`^.${ada.name}. leads$`));
  await duelWonBy(room, bob);
  await server.restart("-no-limits");
  await viewer.page.reload();
  await expect(lead).toHaveText(new RegExp(`^.${ada.name}. and .${bob.name}. lead$`));
});

test("an ending follows a change of name, and it and its replay say when its match is struck out", async ({
  crowd,
  person,
}) => {
  const room = await duels(crowd, 1);
  const [ada, bob] = room.players;
  const { page } = await enterAs(person, room, ada);
  const ending = page.getByRole("region", { name: "Result" });
  await expect(ending.getByRole("heading")).toHaveText(bob.name);
  await ada.send("rename", { player: bob.id, name: "Zoë" });
  await expect(ending.getByRole("heading")).toHaveText("Zoë");
  await expect(ending).not.toContainText(bob.name);

  await expect(ending).not.toContainText("Struck out");
  const [{ seq }] = (await room.read("matches")).matches;
  await ada.send("strike_match", { match: seq });
  await expect(ending).toContainText("Struck out");
  await page.reload();
  await expect(ending).toContainText("Struck out");

  await page.goto(`${room.link}?at=${seq}`);
  await expect(ending).toContainText("Struck out");
  await expect(ending).not.toContainText("+1");
  await page.keyboard.press("j");
  await expect(ending).toBeHidden();
  await page.keyboard.press("l");
  await expect(ending).toContainText("Struck out");
});
