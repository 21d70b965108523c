// Liar's dice, as its players and watchers see it.
import { expect, LONG, PHONE } from "./fixtures.js";
import { afterReveal, bid, call, rewrite } from "./liars-dice.js";
import { enterAs, test } from "./room.js";

const heard = ({ page }) => page.locator("#announcer");
const VERDICT = /loses? a die|(is|are) out/;

/** Two guests with five dice each. The first, who opens, has a browser. */
async function twoPlayers(crowd, person, prepare) {
  const room = await crowd.open("liars_dice", { turn_seconds: 0 }, { seated: 2 });
  const ada = await enterAs(person, room, room.host, prepare);
  await ada.press("Start");
  return [room, ada];
}

test(
  "three people finish a match while a TV watches, and its replay hides each hand until the call",
  LONG,
  async ({ server, person }) => {
    const room = await server.createRoom("liars_dice", { dice: 1, turn_seconds: 0 });
    const people = [await (await person("Ada", PHONE)).host(room)];
    for (const name of ["Bo", "Cy"]) people.push(await (await person(name, PHONE)).enter(room.link));
    const tv = await (await person("TV")).watch(room.watchLink);
    const withId = (id) => people.find((someone) => someone.id === id);
    await people[0].press("Start");

    const losers = [];
    for (const round of [1, 2]) {
      await expect(tv.canvas).toHaveAttribute("aria-label", new RegExp(`^Round ${round}, with ${4 - round} dice`));
      await expect(tv.canvas).not.toHaveAttribute("aria-label", /You have|had/);
      // The focus was on the button that they last pressed.
      if (round === 2) await expect(losers[0].page.getByText("You are out. Stay for the rematch.")).toBeFocused();
      const bidder = withId(tv.state.game.turn);
      await bidder.button("Sixes").click();
      await bidder.press("Bid 1 six");
      const caller = withId(bidder.state.game.bids[0].turn);
      await caller.press("Call liar!");
      const shown = Object.values(caller.state.game.call.hands).flat();
      const loser = shown.some((face) => face === 6 || face === 1) ? caller : bidder;
      await expect(heard(tv)).toContainText(new RegExp(`${loser.name}. is out`));
      await expect(heard(loser)).toContainText("You are out.");
      losers.unshift(loser);
    }

    const winner = people.find((someone) => !losers.includes(someone));
    for (const { page } of [...people, tv]) {
      await expect(page.locator(".ending-names")).toHaveText(winner.name);
      await expect(page.locator(".ending-story")).not.toBeEmpty();
    }
    expect([winner, ...losers].map(({ id }) => tv.state.room.record[id].points)).toEqual([2, 1, 0]);
    await expect(losers[1].button("Rematch")).toBeFocused();
    await expect(winner.page.locator(".ending-verdict")).toHaveText("You win!");
    await expect(tv.page.locator(".ending-verdict")).toHaveText("Winner");
    await expect(winner.button("Rematch")).toBeEnabled();
    await winner.button("See the table").click();
    await winner.button("Hands checked").click();
    await expect(winner.page.getByRole("dialog")).toContainText("every hand of 2 rounds");

    await tv.watch(`${room.watchLink}?at=1`);
    for (const [key, moment, hands] of [
      ["]", "Round 1 is dealt.", false],
      ["l", "bids 1 six.", false],
      ["l", "is out.", true],
      ["]", "Round 2 is dealt.", false],
    ]) {
      await tv.page.keyboard.press(key);
      await expect(tv.status).toContainText(moment);
      expect((await tv.canvas.getAttribute("aria-label")).includes(" had ")).toBe(hands);
    }
  },
);

test("a doctored hand sets off the alarm", async ({ crowd, person }) => {
  const doctor = ({ type, data }) => {
    if (type !== "liars_dice.called") return;
    const hand = data.hands[data.player];
    hand[0] = (hand[0] % 6) + 1;
  };
  const [room, ada] = await twoPlayers(crowd, person, ({ page }) => rewrite(page, doctor));
  await bid(room, [2, 3]);
  await call(room);
  await expect(ada.page.locator(".shield-alarm")).toContainText("not the ones that were dealt");
});

test("calls that were missed while offline are fetched and checked", async ({ crowd, person }) => {
  const room = await crowd.open("liars_dice", { dice: 2, turn_seconds: 0 }, { seated: 3 });
  const cat = await person("Cat");
  let [line, online] = [undefined, true];
  await cat.page.routeWebSocket(/\/ws$/, (socket) => {
    line = socket;
    return online ? socket.connectToServer() : socket.close();
  });
  await room.host.send("liars_dice.start");
  await cat.watch(room.watchLink);
  online = false;
  await line.close();
  await bid(room, [1, 6]);
  await call(room);
  await afterReveal(room);
  await bid(room, [1, 6]);
  await call(room);
  online = true;
  await cat.page.evaluate(() => dispatchEvent(new Event("online")));
  await cat.button("Hands checked").click();
  await expect(cat.page.getByRole("dialog")).toContainText("every hand of 2 rounds");
});

test("by keyboard, only a legal bid can be chosen, and a turn that comes straight back takes no stray press", async ({
  crowd,
  person,
}) => {
  const [room, ada] = await twoPlayers(crowd, person, ({ page }) => page.clock.install());
  const { keyboard, clock } = ada.page;
  await expect(ada.button("Bid 2 twos")).toBeEnabled();
  await expect(heard(ada)).toContainText(/You have \d.* You open\./);
  await expect(ada.button("Call liar!")).toBeDisabled();
  await expect(ada.button("Ones")).toHaveCount(0);
  for (const [key, words] of [
    ["4", "Bid 2 fours"],
    ["-", "Bid 1 four"],
    ["-", "Bid 1 four"],
    ["=", "Bid 2 fours"],
  ]) {
    await keyboard.press(key);
    await expect(ada.button(words)).toBeEnabled();
  }
  await keyboard.press("b");
  await expect(ada.status).toContainText("is thinking");

  // Time passes only when it is told to: enough to draw the page, and too little to wake the buttons.
  await clock.pauseAt(Date.now() + 60_000);
  await bid(room, [10, 5]);
  await ada.until(({ game }) => game.bids.length === 2);
  await clock.runFor(450);
  await expect(heard(ada)).toContainText("bids 10 fives. Your turn.");
  for (const key of ["b", "c"]) await keyboard.press(key);
  await clock.resume();
  await expect(ada.button("Bid 10 sixes")).toBeEnabled();
  for (const name of ["Fives", "One more", "One fewer"]) await expect(ada.button(name)).toBeDisabled();
  expect((await room.view()).game).toMatchObject({ phase: "bidding", turn: ada.id });

  await keyboard.press("o");
  await ada.page.reload();
  await expect(ada.page.getByRole("switch")).toHaveText(/^Chance it’s true: (0%|under 1%)$/);
});

test("a call's result is kept back until the cups are up", async ({ crowd, person }) => {
  const [room, ada] = await twoPlayers(crowd, person, ({ page }) =>
    page.emulateMedia({ reducedMotion: "no-preference" }),
  );
  await bid(room, [3, 4]);
  await ada.page.evaluate(() => {
    window.seen = [];
    const canvas = document.querySelector(".table > canvas");
    const look = () => window.seen.push(document.body.textContent + canvas.ariaLabel);
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(look).observe(document.querySelector(".status"), changes);
  });
  await call(room);
  await expect.poll(() => ada.page.evaluate(() => window.seen.at(-1) ?? "")).toMatch(VERDICT);
  const seen = await ada.page.evaluate(() => window.seen);
  const told = seen.filter((page) => page.includes("calls 3 fours a lie!")).map((page) => VERDICT.test(page));
  expect([...new Set(told)]).toEqual([false, true]);
});

test("a phone shows its own dice over the bids and the chat, and a call is told in full, with the hands in seat order", async ({
  crowd,
  person,
}) => {
  const room = await crowd.open("liars_dice", { turn_seconds: 0 }, { seated: 5 });
  const ada = await enterAs(person, room, room.host);
  await ada.page.setViewportSize({ width: 390, height: 664 });
  await ada.press("Start");
  await ada.until(({ game }) => game.hand);
  await ada.button("Scores and chat").click();
  const hand = [...ada.state.game.hand].sort();
  await expect(ada.page.locator(".liars-own")).toBeVisible();
  await expect(ada.page.locator(".liars-own")).toHaveAccessibleName(new RegExp(`^You have ${hand.join("\\D+")}\\.$`));
  await ada.button("Chat").click();
  await ada.page.getByLabel("Message", { exact: true }).focus();
  await ada.page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 330 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  await expect(ada.button("Call liar!")).toBeHidden();
  const { y, height } = await ada.page.locator(".liars-own").boundingBox();
  expect(y + height, "above the keyboard").toBeLessThanOrEqual(330);

  // Nothing beats twenty-five sixes, so the stand-in must call.
  await bid(room, [25, 6]);
  await room.host.send("configure", { paused: true });
  await room.players[1].send("stand");
  await expect(ada.canvas).toHaveAttribute("aria-label", /is playing for/);
  await expect(ada.canvas).not.toHaveAttribute("aria-label", /is playing for.*is playing for/);
  await room.host.send("configure", { paused: false });
  await expect(heard(ada)).toContainText("A computer calls 25 sixes a lie for");
  await room.host.send("configure", { paused: true });
  await expect(ada.canvas).toHaveAttribute("aria-label", / had /);
  const { players, call } = ada.state.game;
  const told = (await ada.canvas.getAttribute("aria-label")).match(/(?<= had )[^.]+/g);
  expect(told.map((dice) => dice.match(/\d/g).map(Number))).toEqual(
    players.map(({ player }) => [...call.hands[player]].sort()),
  );
});

test("Play now seats three computers and deals", async ({ server, person }) => {
  const ada = await person("Ada", PHONE);
  await ada.page.addInitScript(() => localStorage.setItem("parlor.name", '"Ada"'));
  await ada.page.goto(server.url);
  await ada.page.getByRole("region", { name: "Liar’s dice" }).getByRole("button", { name: "Play now" }).click();
  await expect(ada.canvas).toHaveAttribute("aria-label", /^Round 1, with 20 dice in play\. You have/);
  expect(new Set(ada.state.room.seats.flatMap(({ computer }) => computer ?? [])).size).toBe(3);
});
