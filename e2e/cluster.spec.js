import { withCluster } from "./cluster.js";
import { expect, expectSameTable, LONG, PHONE, test } from "./fixtures.js";

test("a duel plays on through the loss of its server, with a card still down", LONG, async ({ person }) => {
  test.slow();
  await withCluster(async ({ url, servers: [first, ...others], start }) => {
    // Alone at first, so that it holds the room and both players' sockets.
    await start(first);
    const room = await first.createRoom("dilemma");
    room.link = `${url}/r/${room.code}`;
    const ada = await (await person("Ada")).host(room);
    const bo = await (await person("Bo", PHONE)).enter(room.link);
    for (const server of others) await start(server);
    const watcher = await (await person("TV")).watch(`${others[0].url}/r/${room.watch}`);
    await ada.button("Settings").click();
    await ada.page.getByLabel("High speed").check();
    await ada.page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
    await ada.press("Defect");
    await expectSameTable(ada, bo, watcher);

    const before = [ada.state, bo.state, watcher.state];
    await first.kill();
    for (const [i, viewer] of [ada, bo, watcher].entries()) await viewer.until((state) => state !== before[i]);
    expect([ada.state.game.card, bo.state.game.card]).toEqual(["defect", undefined]);
    await bo.press("Cooperate");
    await ada.until(({ game }) => game.round === 2);
    expect(ada.state.game.scores).toEqual({ left: 5, right: 0 });
    await expectSameTable(ada, bo, watcher);
  });
});
