import { expect, expectSameTable, LONG, PHONE } from "./fixtures.js";
import { confirm, test, toast, unreliable } from "./room.js";

const casino = (server, options) => server.createRoom("craps", { rules: "casino", ...options });
const own = (player) => player.state.game.players[player.id];
const expectBets = (player, bets) => expect.poll(() => own(player).bets).toEqual(bets);
const card = ({ page }) => page.locator(".bet-card");
const working = ({ page }) => page.getByRole("switch", { name: "Working" });

/** Taps these in turn. The last must reach the server. */
async function tap(player, ...names) {
  const before = player.state.seq;
  for (const name of names) await (name.tap ? name : player.button(name)).tap();
  await player.until(() => player.acked > before);
}

/** Rolls by keyboard, which need not wait out the guard against double taps. */
async function roll(player) {
  const next = player.state.game.roll;
  await expect(player.button("Roll")).toBeEnabled();
  await player.page.keyboard.press("r");
  await player.until(({ game }) => game.roll > next);
  const { call, dice } = player.state.game.recent.at(-1);
  return { call, total: dice[0] + dice[1] };
}

/** Bets a line and rolls until there is a point. */
async function withPoint(player, line) {
  while (!player.state.game.point) {
    if (!Object.keys(own(player).bets).some((id) => id.endsWith("pass"))) await tap(player, line);
    await roll(player);
  }
  return player;
}

test(
  "the line, odds, the 6 and 8, a press after a hit and a repeat after a seven-out each take two taps at most",
  LONG,
  async ({ server, person }) => {
    test.slow(); // the dice decide how many hands it takes
    const room = await casino(server, { starting_chips: 4000 });
    const ada = await (await person("Ada", PHONE)).enter(room.link);
    const watcher = await (await person("TV")).watch(room.watchLink);
    await withPoint(ada, "Pass line");
    await tap(ada, "Pass line", card(ada).getByRole("button", { name: /^Max odds/ }));
    await tap(ada, "Place 6");
    await tap(ada, "Place 8");
    await expectBets(ada, { pass: 5, pass_odds: own(ada).max_odds.pass_odds, "place:6": 6, "place:8": 6 });

    // Until the 6 pays, each seven-out is followed by a Repeat.
    for (let hit = false; !hit; ) {
      if (!ada.state.game.point) await withPoint(ada, "Pass line");
      const { call, total } = await roll(ada);
      hit = total === 6;
      if (call === "seven_out") await tap(ada, "Repeat");
    }
    await tap(ada, "Place 6", "Press to 12");
    expect(own(ada).bets["place:6"]).toBe(12);

    do await withPoint(ada, "Pass line");
    while ((await roll(ada)).call !== "seven_out");
    await expectBets(ada, {});
    await ada.page.reload();
    await tap(ada, "Repeat");
    await expectBets(ada, { pass: 5, "place:6": 12, "place:8": 6 });

    // The ledger of someone who saw none of it accounts for every chip.
    const late = await (await person("Late")).enter(room.link, "Just watch");
    await expectSameTable(ada, watcher, late);
    await late.button("Ledger").click();
    await expect(late.page.locator(".ledger")).toContainText("Place 6");
    const amounts = await late.page.locator(".ledger li > span").allTextContents();
    expect(amounts.reduce((sum, text) => sum + Number(text.replace("−", "-")), 4000)).toBe(own(ada).chips + 23);
  },
);

test("tapping my own bet spends nothing, and its card adds, presses, buys and takes down", async ({
  server,
  person,
}) => {
  const ada = await (await person("Ada", PHONE)).enter((await casino(server, { minimum: 10 })).link);
  await tap(ada, "Place 6");
  await ada.button("Place 6").tap();
  await expect(card(ada)).toContainText("12 wins 14 · edge 1.515%");
  await tap(ada, "Press to 24");
  await expectBets(ada, { "place:6": 24 });
  await tap(ada, "Place 6", "Add +6");
  await tap(ada, /^Buy 6/);
  await expectBets(ada, { "place:6": 30, "buy:6": 10 });
  for (const name of ["Place 6", /^Buy 6 10, off/]) await ada.button(name).tap();
  await expect(card(ada)).toContainText("Buy 6: 10");
  await tap(ada, /^Take down/);
  await tap(ada, "More", /^Lay 4/);
  await expectBets(ada, { "place:6": 30, "lay:4": 10 });

  await ada.button("Place 6").tap();
  await expect(card(ada)).toBeVisible();
  await ada.button("Place 10").tap();
  await expect(card(ada)).toHaveCount(0);
  await tap(ada, "Undo");
  await expectBets(ada, { "place:6": 30 });
  await tap(ada, "Clear");
  await expectBets(ada, {});
});

test("a chip shows before the server has it, and a double tap bets once", async ({ server, person }) => {
  const ada = await person("Ada", PHONE);
  const sockets = await unreliable(ada);
  await ada.page.goto((await casino(server)).link);
  await ada.page.getByLabel("Your name").fill("Ada");
  await ada.button("Take a seat").tap();
  await ada.button("Field").click({ clickCount: 2 });
  await expect(ada.canvas).toHaveAttribute("aria-label", /995 chips and bets 5/);
  await expect(card(ada)).toHaveCount(0);

  sockets[0].up = false;
  await ada.button("Place 8").tap();
  await expect(ada.button("Place 8")).toHaveAccessibleDescription("You have 6 on Place 8.");
  await expect(ada.canvas).toHaveAttribute("aria-label", /995 chips and bets 5/);
});

test("a don't bettor is told to roll a 7, Clear leaves the bet, and taking it down asks", async ({
  server,
  person,
}) => {
  const ada = await (await person("Ada", PHONE)).enter((await casino(server)).link);
  await withPoint(ada, "Don't pass");
  await expect(ada.status).toHaveText(`Your dice. Roll a 7 before the ${ada.state.game.point}.`);
  await tap(ada, "Field");
  await tap(ada, "Clear");
  await expect(toast(ada)).toHaveText("Don't pass stays up, as it could not be put back.");
  await expectBets(ada, { dont_pass: 5 });

  await tap(ada, "Don't pass", /^Max odds \+/);
  await ada.button("Don't pass").press("Delete");
  await confirm(ada, "Cancel");
  await ada.button("Don't pass").tap();
  await ada.button(/^Take down/).tap();
  expect(own(ada).bets).toEqual({ dont_pass: 5, dont_pass_odds: 30 });
  await confirm(ada, "Take it down");
  await expectBets(ada, {});
  await expect(ada.button("Undo")).toBeDisabled();
});

test("Working says whether bets count on the next roll, and calls them off during a point", async ({
  server,
  person,
}) => {
  const ada = await (await person("Ada", PHONE)).enter((await casino(server)).link);
  await expect(working(ada)).not.toBeChecked();
  await withPoint(ada, "Pass line");
  await expect(working(ada)).toBeChecked();
  await tap(ada, "Place 5");
  await tap(ada, working(ada));
  await expect(working(ada)).not.toBeChecked();
  while (ada.state.game.point) await roll(ada);
  await expectBets(ada, { "place:5": 5 });
  await tap(ada, working(ada));
  await expect(working(ada)).toBeChecked();
});

test("a beginner is shown one bet and why at either table, until they turn that off", async ({ server, person }) => {
  const ada = await (await person("Ada", PHONE)).enter((await server.createRoom("craps")).link);
  await tap(ada, "Try 10 on Pass line It backs the shooter. Edge 1.4%.");
  await expectBets(ada, { pass: 10 });
  await ada.button("Stop suggesting bets").tap();

  await ada.page.goto((await casino(server, { rules: "crapless" })).link);
  await ada.button("Take a seat").tap();
  await expect(ada.button("Undo")).toBeVisible();
  await expect(ada.button(/^Try/)).toHaveCount(0);
  await ada.button("How to play").tap();
  await expect(ada.page.getByRole("dialog")).not.toContainText("7 or 11");
  await ada.page.getByLabel("Suggest my next bet").check();
  await ada.button("Close").tap();
  await expect(ada.button(/^Try/)).toContainText("5.4%");
  await withPoint(ada, /^Try 5 on Pass line/);
  await expect(ada.button(/^Try \d+ on Pass odds/)).toContainText("no house edge");
});

test("others' amounts are a tap away", async ({ crowd, person }) => {
  const room = await crowd.open("craps", { rules: "casino" }, { seated: 1 });
  await room.host.send("craps.bet", { spot: "lay:4", amount: 40 });
  const ada = await (await person("Ada", PHONE)).enter(room.link);
  await ada.button("Everyone’s bets").tap();
  await expect(ada.page.getByRole("dialog")).toContainText(new RegExp(`${room.host.name}.*Lay 4 40`));
});

test("the list of bets begins with mine, and says what they come to and how much is off", async ({ crowd, person }) => {
  const room = await crowd.open("craps", { rules: "casino", starting_chips: 5000 }, { seated: 1 });
  const bets = ["pass", "field"].map((spot) => ({ spot, amount: 600 }));
  await room.host.send("craps.bets", { bets });
  const ada = await (await person("Ada", PHONE)).enter(room.link);
  await tap(ada, "Pass line");
  await tap(ada, "Place 6");
  await ada.button("Everyone’s bets").tap();
  await expect(ada.page.locator(".at-stake")).toHaveText(["11 in all, with 6 off", "1,200 in all"]);
});

test("a reload keeps the chosen chip, and another room starts with its own", async ({ server, person }) => {
  const ada = await (await person("Ada", PHONE)).enter((await casino(server)).link);
  await ada.button("Chip of 100").tap();
  await ada.page.reload();
  await expect(ada.button("Chip of 100")).toHaveAttribute("aria-pressed", "true");
  await ada.page.goto((await casino(server)).link);
  await ada.button("Take a seat").tap();
  await expect(ada.button("Chip of 5")).toHaveAttribute("aria-pressed", "true");
});

test("More shows Pass dice without scrolling on the smallest phones", async ({ crowd, person }) => {
  const room = await crowd.open("craps", { rules: "casino" }, { seated: 1 });
  const ada = await (await person("Ada", PHONE)).enter(room.link);
  await ada.until(({ game }) => game.players[ada.id]);
  await room.host.send("craps.pass_dice");
  await ada.button("More").tap();
  for (const [width, height] of [
    [320, 568],
    [667, 375],
    [568, 320],
  ]) {
    await ada.page.setViewportSize({ width, height });
    await expect(ada.button("Pass dice")).toBeInViewport({ ratio: 1 });
  }
});

test("on a short screen Roll and the whole layout are in view, and nothing scrolls", async ({ server, person }) => {
  const ada = await (await person("Ada", PHONE)).enter((await casino(server)).link);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [960, 470],
  ]) {
    await ada.page.setViewportSize({ width, height });
    for (const name of ["Pass line", "Place 4", "Roll", "More"])
      await expect(ada.button(name)).toBeInViewport({ ratio: 1 });
    for (const part of [".play", ".dock"])
      await expect.poll(() => ada.page.locator(part).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  }
});

test("a felt that grows loses its page button at once, though the page is resting", async ({ server, person }) => {
  const ada = await (await person("Ada", PHONE)).enter((await casino(server)).link);
  await expect(ada.button("Centre bets")).toBeVisible();
  await ada.page.evaluate(() => {
    window.queueMicrotask = window.setTimeout = () => 0; // so that the rest never ends
  });
  await ada.page.setViewportSize({ width: 1440, height: 900 });
  await expect(ada.page.locator(".flip")).toHaveCount(0);
});

test("in a short, wide window the table has most of the width, and the panel is a tap away", async ({
  server,
  person,
}) => {
  const ada = await (await person("Ada", PHONE)).enter((await casino(server)).link);
  await ada.page.setViewportSize({ width: 960, height: 470 });
  await expect.poll(async () => (await ada.page.locator(".table").boundingBox()).width).toBeGreaterThan(560);
  await ada.button("Scores and chat").click();
  await expect(ada.page.locator(".panel")).toContainText("Ada");
  await expect(ada.button("Roll")).toBeInViewport({ ratio: 1 });
});

for (const [rules, count] of [
  ["casino", 73],
  ["crapless", 69],
]) {
  test(`all ${count} ${rules} spots are reached by keyboard, and explain themselves`, async ({ server, person }) => {
    const ada = await (await person("Ada")).enter((await casino(server, { rules })).link);
    const { keyboard } = ada.page;
    const dialog = ada.page.getByRole("dialog");
    const focused = () => ada.page.evaluate(() => document.activeElement.getAttribute("aria-label"));
    await expect(ada.button("Pass line")).toBeVisible();
    while ((await focused()) !== "Pass line") await keyboard.press("Tab");
    await keyboard.press("Enter");
    await expectBets(ada, { pass: 5 });
    await keyboard.press("Enter");
    await expect(ada.button("Add +5")).toBeFocused();
    await keyboard.press("Escape");
    await expect(ada.button("Pass line")).toBeFocused();

    await keyboard.press("5");
    for (let last; last !== (await focused()); await keyboard.press("ArrowLeft")) last = await focused();
    const reached = new Set();
    for (let last; last !== (await focused()); await keyboard.press("ArrowRight")) {
      last = await focused();
      await keyboard.press("Enter");
      await expect(dialog).toContainText(last === "Hops" ? "30 to 1" : "House edge");
      const names = await dialog
        .locator(".spot-tabs button, .hop")
        .evaluateAll((all) => all.map((button) => button.getAttribute("aria-label") ?? button.textContent));
      for (const name of names.length ? names : [last]) reached.add(name);
      await keyboard.press("Escape");
    }
    const travelled = /^(Come|Don't come) on/;
    expect([...reached].filter((name) => !travelled.test(name))).toHaveLength(count);
    expect(own(ada).bets).toEqual({ pass: 5 });
  });
}

test("an explanation quotes any bet on a number, and can make it", async ({ server, person }) => {
  const ada = await (await person("Ada", PHONE)).enter((await casino(server)).link);
  await ada.button("Explain the spot I tap").tap();
  await ada.button("Place 4").tap();
  await expect(ada.page.getByRole("dialog")).toContainText(/5 wins\s*9.*6\.667% \(1\/15\)/);
  await tap(ada, "Buy 4", "Bet 5 on Buy 4");
  await expectBets(ada, { "buy:4": 5 });
});

test("an explanation says why a spot is closed only to someone with no bet there", async ({ server, person }) => {
  const ada = await (await person("Ada", PHONE)).enter((await casino(server)).link);
  await withPoint(ada, "Pass line");
  const dialog = ada.page.getByRole("dialog");
  await ada.button("Explain the spot I tap").tap();
  await ada.button("Pass line").tap();
  await expect(dialog).toContainText("House edge");
  await expect(dialog.locator(".problem")).toHaveCount(0);
  await ada.page.keyboard.press("Escape");
  await ada.button("Don't pass").click({ button: "right" });
  await expect(dialog.locator(".problem")).toContainText("don't pass is closed");
});

test("hops are bet, pressed and repeated from their sheet", async ({ server, person }) => {
  const ada = await (await person("Ada", PHONE)).enter((await casino(server)).link);
  await tap(ada, "Centre bets", "Hops", "Hop 2-5");
  await expect(ada.page.locator(".hop")).toHaveCount(21);
  await tap(ada, "Hop 2-5", "Press to 10");
  await ada.button("Close").tap();
  await roll(ada);
  await tap(ada, "Repeat");
  await expectBets(ada, { "hop:2-5": 10 });
});

test("a tap while the dice tumble bets nothing, and says to wait", async ({ server, person }) => {
  const ada = await person("Ada", { ...PHONE, reducedMotion: "no-preference" });
  await ada.page.clock.install();
  await ada.enter((await casino(server)).link);
  await tap(ada, "Field");
  await ada.page.clock.pauseAt(Date.now() + 2000);
  await ada.press("Roll");
  await ada.page.clock.runFor(500); // the page rests between drawings, for less than this
  await expect(ada.status).toHaveText("The dice are out…");
  await ada.button("Place 6").tap();
  await expect(ada.page.locator("#toast")).toHaveText("The dice are out. Bet once they land.");
  expect(own(ada).bets).toEqual({});
});

test("a chip that the dice beat to the server comes back, with no talk of roll numbers", async ({ server, person }) => {
  const ada = await person("Ada", PHONE);
  let held;
  await ada.page.routeWebSocket(/ws$/, (socket) =>
    socket.connectToServer().onMessage((frame) => (held ? held.push(() => socket.send(frame)) : socket.send(frame))),
  );
  await ada.page.goto((await casino(server)).link);
  await ada.page.getByLabel("Your name").fill("Ada");
  for (const name of ["Take a seat", "Field"]) await ada.button(name).tap();
  await expect(ada.button("Roll")).toBeEnabled();
  held = [];
  for (const name of ["Roll", "Place 6"]) await ada.button(name).tap();
  await expect(ada.button("Place 6")).toHaveAccessibleDescription("You have 6 on Place 6.");
  for (const deliver of held) deliver();
  held = undefined;
  await expect(toast(ada)).toHaveText("The dice got there first, so nothing was changed.");
  await expect(ada.button("Place 6")).toHaveAccessibleDescription("");
});

test("a number's card accounts for the odds on it, and says when they are off", async ({ server, person }) => {
  test.slow(); // the dice decide when a come bet travels
  const ada = await (await person("Ada", PHONE)).enter((await casino(server, { rules: "crapless" })).link);
  let n;
  do {
    await withPoint(ada, "Pass line");
    await tap(ada, "Come");
    n = (await roll(ada)).total;
  } while (n === 7 || !ada.state.game.point);
  await tap(ada, "Max odds");
  await tap(ada, `Place ${n}`, card(ada).getByRole("button", { name: /^Place \d+ \+/ }));
  const odds = own(ada).bets[`come_odds:${n}`];
  await ada.button(`Place ${n}`).tap();
  const come = card(ada).getByRole("button", { name: /^Come on/ });
  await expect(come).toHaveText(`Come on ${n} 5, odds ${odds}`);
  await tap(ada, working(ada));
  await expect(come).toHaveText(`Come on ${n} 5, odds ${odds} off`);
  await come.tap();
  await expect(card(ada).locator("strong")).toHaveText(`Come on ${n}: 5, odds ${odds} off`);
});

test("in forced colours the chosen chip has a mark", async ({ server, person }) => {
  const ada = await (await person("Ada", { forcedColors: "active" })).enter((await casino(server)).link);
  await expect(ada.button("Chip of 5")).toHaveCSS("outline-style", "solid");
  await expect(ada.button("Chip of 25")).toHaveCSS("outline-style", "none");
});

test("the host's controls leave the tools and the felt as they were", async ({ server, person }) => {
  const ada = await (await person("Ada", PHONE)).host(await casino(server));
  const boxes = () => Promise.all([ada.canvas, ada.button("More")].map((part) => part.boundingBox()));
  await expect(ada.button("More")).toBeVisible();
  const before = await boxes();
  await ada.menu("Host controls");
  await expect(ada.button("Change game")).toBeVisible();
  await ada.page.keyboard.press("Escape");
  expect(await boxes()).toEqual(before);
});

test("a screen reader is told the point once", async ({ server, person }) => {
  const ada = await withPoint(await (await person("Ada", PHONE)).enter((await casino(server)).link), "Pass line");
  await expect(ada.canvas).toHaveAccessibleName(/^Last roll: \d and \d\. The point is \d+\. \W*Ada/);
});
