// One long evening, because some faults need a full room and time to show.
import { act, closePanel, openPanel, Party, withPanel } from "./evening/party.js";
import { test as base, expect, expectSameTable, LONG } from "./fixtures.js";

const test = base.extend({
  async party({ server, person }, use) {
    const party = new Party();
    await party.arrive(server, person);
    await use(party);
    party.leave();
  },
});

/** Runs `interrupt`, and waits until each of these people has been welcomed back. */
async function rejoinAfter(people, interrupt) {
  const before = people.map(({ state }) => state);
  await interrupt();
  for (const [i, someone] of people.entries()) await someone.until((state) => state !== before[i]);
}

async function lockAPhoneWhileItsBetIsDecided(party) {
  while (!party.tally.point) await party.roll();
  const sleeper = party.friends.findLast((friend) => friend !== party.shooter);
  const devtools = await sleeper.page.context().newCDPSession(sleeper.page);
  await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  sleeper.network.fail();
  while (party.tally.point) await party.roll();
  await rejoinAfter([sleeper], async () => {
    sleeper.network.recover();
    await devtools.send("Page.setWebLifecycleState", { state: "active" });
  });
  await party.expectChipsRight();
  await party.expectLegible(sleeper, sleeper.button(/^Bet/));
}

async function loseTheHostInAPausedRoom(party) {
  const [host, ...others] = party.friends;
  await host.menu("Host controls");
  await host.press("Pause");
  await host.page.keyboard.press("Escape");
  host.network.fail();

  // They talk while the server finds that the phone is dead, which takes real time.
  for (const friend of others) await openPanel(friend, /^Chat/);
  for (let i = 0; i < 40; i++) await party.say(others[i % others.length]);
  for (const friend of others) await party.expectChatWhole(friend);
  for (const friend of others) await closePanel(friend);

  const standIn = () => others.find(({ id }) => id === party.tv.state.room.host);
  await expect.poll(standIn, { intervals: [100], timeout: 60_000 }).toBeDefined();
  await party.expectLegible(standIn(), standIn().button("Resume"));
  await act(standIn(), standIn().button("Resume"));

  await rejoinAfter([host], () => host.network.recover());
  await party.tv.until(({ room }) => room.host === host.id);
  await party.expectChipsRight();
}

async function switchToADuel(party) {
  const [host, rival, ...others] = party.friends;
  await host.menu("Host controls");
  await host.button("Change game").click();
  await host.button(/^The Dilemma/).click();
  await host.button("Start afresh").click();
  await host.page
    .getByRole("dialog", { name: /^Start afresh/ })
    .getByRole("button", { name: "Start afresh" })
    .click();
  await party.tv.until(({ room }) => room.game === "dilemma");
  expect(party.tv.state.room.queue).toEqual(others.map(({ id }) => id));

  await host.press("Start");
  await host.press("Cooperate");
  await party.expectLegible(rival, rival.button("Cooperate"), rival.button("Defect"));
  await rival.press("Defect");
  await party.tv.until(({ game }) => game.round === 2);
  expect(party.tv.state.game.scores).toEqual({ left: 0, right: 5 });
  await expectSameTable(party.tv, ...party.friends);
  await party.expectLegible(others[0], others[0].button("Leave the line"));
  await party.expectLegible(party.tv);
}

test("five friends and a TV get through a whole evening", LONG, async ({ server, party }) => {
  test.slow();
  await test.step("the first rolls", async () => {
    await party.playUntil(25);
    await party.expectChipsRight();
    await party.expectLegible(party.tv);
  });
  await test.step("a phone is locked", () => lockAPhoneWhileItsBetIsDecided(party));
  await test.step("the server is killed, and starts again", async () => {
    await party.playUntil(60);
    await rejoinAfter([party.tv, ...party.friends], () => server.restart());
    await party.expectChipsRight();
  });
  await test.step("the host drops out", () => loseTheHostInAPausedRoom(party));
  await test.step("the hundredth roll", async () => {
    await party.playUntil(100);
    await party.expectChipsRight();
    await party.expectLegible(party.tv);
    await party.expectLegible(party.shooter, party.shooter.button(party.tally.point ? "Roll" : /^Bet/));
  });
  await test.step("another game", () => switchToADuel(party));
  await test.step("the chat has lost nothing", async () => {
    const [host] = party.friends;
    await withPanel(host, /^Chat/, async () => {
      while (party.said.length < 60) await party.say(host);
      await party.expectChatWhole(host);
    });
    await expectSameTable(party.tv, ...party.friends);
  });
});
