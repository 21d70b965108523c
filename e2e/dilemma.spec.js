import { expect, expectSameTable, LONG, PHONE } from "./fixtures.js";
import { enterAs, test } from "./room.js";
import { playRounds, showRightSeatAway } from "./screens/duels.js";

/** Waits for the round after the last one seen, and reports whether there is one. */
async function nextRound(player, round) {
  await player.until(({ game }) => game.result || game.round === round);
  return !player.state.game.result;
}

/** Fills in the sheet behind Settings, and starts. */
async function startWith(player, { Games, fast, ...sides }) {
  await player.button("Settings").click();
  const sheet = player.page.getByRole("dialog");
  for (const [side, strategy] of Object.entries(sides)) await sheet.getByLabel(side).selectOption(strategy);
  if (Games) await sheet.getByLabel("Games").fill(Games);
  if (fast) await sheet.getByLabel("High speed").check();
  await sheet.getByRole("button", { name: "Start" }).click();
  await expect(sheet).toBeHidden();
}

async function abandon(player, verb = "Abandon") {
  await player.button(verb).click();
  await player.page.getByRole("dialog").getByRole("button", { name: verb }).click();
}

const result = ({ page }) => page.getByRole("region", { name: "Result" });
/** Matches a sentence, whatever marks isolate its names. */
const says = (sentence) => new RegExp(sentence.replaceAll(".", "\\.").replaceAll(/\b/g, "[\u2068\u2069]*"));

/** Collects what is written on any canvas in `window.drawn`. */
async function recordLettering(page) {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.drawn.add(text);
      fillText.call(this, text, ...place);
    };
  });
}

test("two play the dilemma to its end, while a third watches", LONG, async ({ server, person }) => {
  const room = await server.createRoom("dilemma");
  const ada = await (await person("Ada")).host(room);
  const bo = await (await person("Bo", PHONE)).enter(room.link);
  const watcher = await (await person("TV")).watch(room.watchLink);
  await expect(ada.status).toContainText("Both seats are taken");
  await startWith(ada, { fast: true });

  let round = 1;
  for (; await nextRound(ada, round); round++) {
    const moves = [
      [ada, "Cooperate"],
      [bo, "Defect"],
    ];
    const [[first, card], [second, reply]] = round % 2 ? moves : moves.reverse();
    await first.press(card);
    await expectSameTable(first, second, watcher);
    await first.until(({ game }) => game.card === card.toLowerCase());
    expect([second.state.game.card, watcher.state.game.card]).toEqual([undefined, undefined]);
    await second.press(reply);
  }

  expect(ada.state.game).toMatchObject({ scores: { left: 0, right: 5 * (round - 1) }, result: { winner: "right" } });
  const points = 5 * (round - 1);
  await expect(bo.status).toHaveText(says(`you ${points}, Ada 0`));
  await expect(ada.status).toHaveText(says(`you 0, Bo ${points}`));
  await expect(ada.page.getByRole("log")).toContainText(says(`Bo wins. ${points} to 0 after`));
  await expect(bo.page.getByRole("log")).toContainText(says("You defected. Ada cooperated. 5 to 0."));
  await expect(result(bo)).toContainText("You win!");
  for (const viewer of [ada, bo, watcher]) {
    await expect(result(viewer).getByRole("heading")).toHaveText("Bo");
    await expect(result(viewer)).toContainText(says("Ada never hit back."));
  }
  await expect(bo.page.getByRole("log")).toContainText(`You win! ${points} to 0 after`);
  await expect(ada.button("Rematch")).toBeVisible();
  await expectSameTable(ada, bo, watcher, await (await person("Late")).enter(room.link, "Just watch"));
  await expect(ada.page.getByRole("img", { name: /^Cooperation rate/ })).toHaveAccessibleName(/Bo. 0%.*Ada. 100%/);
  await ada.button("Reset statistics").click();
  await ada.press("Reset");
  await expect(ada.page.getByText("Charts appear here")).toBeVisible();
});

test("Play now starts a game against a strategy that is named and explained only at the end", async ({
  server,
  person,
}) => {
  const ada = await person("Ada", PHONE);
  await ada.page.goto(server.url);
  await ada.page.getByRole("region", { name: "The Dilemma" }).getByRole("button", { name: "Play now" }).click();
  await ada.page.getByLabel("Your name").fill("Ada");
  await ada.button("Take a seat").click();
  await ada.press("Cooperate");
  await expect(ada.canvas).toHaveAttribute("aria-label", /Mystery strategy (cooperated|defected)/);
  await abandon(ada);
  await expect(ada.canvas).toHaveAttribute("aria-label", /over/);
  await expect(ada.canvas).not.toHaveAttribute("aria-label", /Mystery/);
  const { games } = await ada.page.evaluate(async () => (await fetch("/api/games")).json());
  const { strategies } = games.find(({ id }) => id === "dilemma").details;
  const { name, description } = strategies.find(({ id }) => id === ada.state.game.result.strategies.right);
  // An ending keeps a hyphenated word whole with an unseen joiner.
  const shown = async () => (await result(ada).textContent()).replaceAll("\u2060", "");
  for (const words of ["Nobody wins", name, description]) await expect.poll(shown).toContain(words);
});

test("a set of 1,000 self-play games can be watched, and a double tap on Abandon starts no other", async ({
  server,
  person,
}) => {
  const room = await server.createRoom("dilemma");
  const ada = await (await person("Ada")).enter(room.link);
  await startWith(ada, { Left: "Tit for Tat", Right: "Defector", Games: "1,000", fast: true });
  await ada.until(({ game }) => game.stats.defector?.wins >= 10);
  await expect(result(ada)).toBeHidden();
  await ada.button("Abandon").dblclick({ delay: 60 });
  await expect(ada.button("Rematch")).toBeEnabled();
  expect(ada.state.game.set).toBeNull();
  const { games } = ada.state.game.stats.defector;
  await expect(result(ada)).toContainText(`Stopped after ${games} of 1,000 games.`);
  await expect(result(ada)).toContainText(says(`Tit for Tat 0, Defector ${games}. Drawn: 0.`));
  await expectSameTable(ada, await (await person("Late")).watch(room.watchLink));
});

test("a card is not played for the next round by a second press, however soon that round opens", async ({
  server,
  person,
}) => {
  const ada = await (await person("Ada")).enter((await server.createRoom("dilemma")).link);
  await ada.page.clock.install();
  await startWith(ada, { fast: true });
  await expect(ada.button("Defect")).toBeEnabled();
  await ada.page.clock.pauseAt(Date.now() + 60_000);
  await ada.page.keyboard.press("d");
  await ada.until(({ game }) => game.round === 2);
  // The test can hear of the round before the page does.
  await expect(async () => {
    await ada.page.clock.runFor(40);
    expect(await ada.status.textContent()).toContain("Round 2");
  }).toPass({ timeout: 15_000 });
  await ada.page.keyboard.press("d");
  await ada.page.clock.resume();
  await ada.press("Cooperate");
  await ada.until(({ game }) => game.round === 3);
  expect(ada.state.game.history.map(({ cards }) => cards.left)).toEqual(["defect", "cooperate"]);
});

test("on a small phone, a long name gives way to You, and the two cards are the same size", async ({
  server,
  person,
}) => {
  const ada = await person("Alexandria Montgomery II", { ...PHONE, viewport: { width: 320, height: 568 } });
  await recordLettering(ada.page);
  await ada.host(await server.createRoom("dilemma"));
  await ada.press("Start");
  await ada.page.waitForFunction(() => window.drawn.has("You"));
  const [cooperate, defect] = await Promise.all(["Cooperate", "Defect"].map((card) => ada.button(card).boundingBox()));
  expect(cooperate.width).toBeCloseTo(defect.width, 0);
});

test("the form starts nothing more while a slow phone still shows it", async ({ server, person }) => {
  const ada = await person("Ada");
  const sent = [];
  ada.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload).type)));
  await ada.host(await server.createRoom("dilemma"));
  await ada.button("Settings").click();
  const form = await ada.page.locator("form.duel-settings").elementHandle();
  await ada.page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await expect(ada.button("Defect")).toBeEnabled();
  await form.dispatchEvent("submit");
  await ada.press("Defect");
  await expect.poll(() => sent).toContain("dilemma.play");
  expect(sent.filter((type) => type === "dilemma.start")).toHaveLength(1);
});

test("a set's length and speed are kept, though a slow phone has not yet drawn the choice of sides", async ({
  server,
  person,
}) => {
  const ada = await (await person("Ada")).host(await server.createRoom("dilemma"));
  await ada.button("Settings").click();
  await ada.page.locator("form.duel-settings").evaluate((form) => {
    const [left, games] = [form.querySelector("select"), form.querySelector("[inputmode]")];
    left.value = "grudger";
    left.dispatchEvent(new Event("change"));
    games.value = "500";
    games.dispatchEvent(new Event("input"));
    form.querySelector("[type=checkbox]").click();
  });
  await expect(ada.page.locator(".duel-settings small")).toHaveCount(2);
  await ada.page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await ada.until(({ game }) => game.set);
  expect(ada.state.game.set).toEqual({ first: 1, last: 500, fast: true });
});

test("the poster's cards are both lettered in full, or neither is", async ({ server, person }) => {
  const { page } = await person("Ada");
  await recordLettering(page);
  const seen = new Set();
  for (const width of [390, 1000, 1040, 1080, 1440]) {
    await page.setViewportSize({ width, height: 700 });
    await page.goto(server.url);
    const poster = page.getByRole("region", { name: "The Dilemma" }).locator("canvas");
    await poster.scrollIntoViewIfNeeded();
    const hasCards = (canvas) =>
      canvas
        .getContext("2d")
        .getImageData(0, canvas.height / 2, canvas.width, 1)
        .data.some((value, i) => i % 4 === 2 && value > 200);
    await expect.poll(() => poster.evaluate(hasCards)).toBe(true);
    seen.add(await page.evaluate(() => [...window.drawn].filter((text) => /^(COO|DEF)/.test(text)).join()));
  }
  expect([...seen]).toEqual(["", "COOPERATE,DEFECT"]);
});

test("when someone new sits after a duel, everyone is told who plays next", async ({ server, person }) => {
  const room = await server.createRoom("dilemma");
  const ada = await (await person("Ada")).host(room);
  const bo = await (await person("Bo")).enter(room.link);
  await ada.press("Start");
  await abandon(bo);
  await expect(ada.button("Rematch")).toBeVisible();
  await bo.menu("Leave your seat");
  await ada.until(({ room }) => !room.seats[1].player);
  await expect(ada.page.getByText(says("Bo has left the table, so there is no rematch."))).toBeVisible();
  const cy = await (await person("Cy")).enter(room.link);
  await expect(ada.status).toHaveText(/^Next: you against \W*Cy\W*$/);
  await expect(cy.status).toHaveText(/^Next: you against \W*Ada\W*$/);
  await expect(bo.status).toHaveText(/^Next: \W*Ada\W* against \W*Cy\W*$/);
  await ada.press("Start");
  await expect(cy.button("Defect")).toBeEnabled();
});

test("a rematch is the same match, after a reload and by either player", async ({ server, person }) => {
  const room = await server.createRoom("dilemma");
  const ada = await (await person("Ada")).host(room);
  const rematch = async (quitter, starter) => {
    const { sides, match } = ada.state.game;
    await abandon(quitter);
    await expect(result(starter)).toBeVisible();
    await starter.page.reload();
    await starter.button("Rematch").click();
    await ada.until(({ game }) => game.set);
    expect(ada.state.game).toMatchObject({ sides, match: { games: match.games, fast: true } });
    await expect(result(starter)).toBeHidden();
  };
  await startWith(ada, { Right: "Grudger", Games: "3", fast: true });
  await rematch(ada, ada);
  await abandon(ada);
  const bo = await (await person("Bo", PHONE)).enter(room.link);
  await startWith(ada, { Games: "5", fast: true });
  await rematch(ada, bo);
});

test("the last cards of a high-speed duel are seen before the ending", async ({ server, person }) => {
  const ada = await person("Ada", { reducedMotion: "reduce" });
  await ada.host(await server.createRoom("dilemma"));
  await startWith(ada, { Right: "Cooperator", fast: true });
  await ada.page.evaluate(() => {
    const seen = {};
    window.seen = seen;
    new MutationObserver(() => {
      if (document.querySelector(".start-match")) seen.over ??= performance.now();
      if (document.querySelector(".ending")) seen.ending ??= performance.now();
    }).observe(document.body, { childList: true, subtree: true });
  });
  for (let round = 1; await nextRound(ada, round); round++) await ada.press("Cooperate");
  await expect(result(ada)).toContainText("not one betrayal");
  expect(await ada.page.evaluate(() => window.seen.ending - window.seen.over)).toBeGreaterThan(500);
});

test("a replay steps from the last cards to the ending", async ({ server, crowd, person }) => {
  const room = await crowd.open("dilemma");
  await room.host.send("dilemma.start", { left: "human", right: "human", fast: true });
  await playRounds(room, Infinity);
  const viewer = await person("Cy");
  await viewer.page.goto(`${server.url}/r/${room.code}/replay?at=1`);
  await viewer.button("Next game").click();
  await expect(viewer.canvas).toHaveAttribute("aria-label", /over/);
  await expect(result(viewer)).toBeHidden();
  await viewer.button("Step forward").click();
  await expect(result(viewer)).toBeVisible();
});

test("leaving without loss is refused once the opponent is back, and a rematch waits for a friend who is away", async ({
  crowd,
  person,
}) => {
  const room = await crowd.open("dilemma");
  await room.host.send("dilemma.start", { left: "human", right: "human", fast: true });
  const host = await enterAs(person, room, room.host, ({ page }) => showRightSeatAway(page));
  await abandon(host, "Leave without loss");
  await expect(host.page.getByText("Your opponent is back").first()).toBeVisible();
  await playRounds(room, Infinity);
  await expect(result(host)).toBeVisible();
  await expect(host.button("Settings")).toBeEnabled();
  await expect(host.page.getByText("is away. The rematch waits")).toBeVisible();
  await expect(host.button("Rematch")).toBeDisabled();
});

test("a first match says that a computer would play for a friend who is away", async ({ crowd, person }) => {
  const room = await crowd.open("dilemma");
  const { page } = await enterAs(person, room, room.host, ({ page }) => showRightSeatAway(page));
  await expect(page.getByText("Next: you against Mystery strategy.").first()).toBeVisible();
  await expect(page.getByText("is away, so a computer would take their side.")).toBeVisible();
});

test("a replay's caption leaves the story of a set to its ending", async ({ server, crowd, person }) => {
  const room = await crowd.open("dilemma", undefined, { seated: 1 });
  await room.host.send("dilemma.start", { left: "tit-for-tat", right: "defector", games: 2, fast: true });
  await expect.poll(() => room.host.latest.match_ended).toBeTruthy();
  const viewer = await person("Cy");
  await viewer.page.goto(`${server.url}/r/${room.code}/replay?at=${(await room.view()).head}`);
  await expect(result(viewer)).toContainText("A set of 2 games");
  await expect(viewer.page.locator("p.status")).toHaveText(/^Final score: [^.]+\.$/);
});
