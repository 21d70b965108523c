// Liar's dice.
import { afterReveal, bid, call, mover, rewrite } from "../../liars-dice.js";
import { onTV, played } from "../duels.js";

const MY_TURN = ["Call liar!", /^Bid \d/, "Sixes", "One more"];
const LONG_ROUND = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13].map((count) => [count, 2 + (count % 5)]);

const open = ({ crowd }, seated, options) => crowd.open("liars_dice", { turn_seconds: 90, ...options }, { seated });

async function bidding(scene, seated = 8, bids = LONG_ROUND, options = {}) {
  const room = await open(scene, seated, options);
  await room.host.send("liars_dice.start");
  await bid(room, ...bids);
  return room;
}

/** The room is paused, so that the hands stay open for as long as it takes, but the page is not told. */
async function revealed(scene, ...table) {
  const room = await bidding(scene, ...table);
  await call(room);
  await room.host.send("configure", { paused: true });
  await rewrite(scene.page, ({ type, data }) => type === "welcome" && Object.assign(data.room, { paused: false }));
  return room;
}

/** Players with a die each, after so many calls. */
async function afterCalls(scene, seated, calls) {
  const room = await bidding(scene, seated, [], { dice: 1 });
  for (let i = 0; i < calls; i++) {
    await bid(room, [1, 6], [2, 6]);
    await call(room);
    await afterReveal(room);
  }
  return room;
}

const onMyTurn = (name, ...table) => ({
  name,
  next: MY_TURN,
  async show(scene) {
    const room = await bidding(scene, ...table);
    await scene.viewer.remember({ "liars_dice.chance": true });
    await scene.viewer.enter(room, await mover(room));
  },
});

export default [
  played("alone", "Add a computer", (scene) => open(scene, 1)),
  played("waiting, eight seated", "Start", open),
  onMyTurn("my turn, with forty dice"),
  onMyTurn("my turn, of two, with nothing wild", 2, [[2, 1]], { wild_ones: false }),
  onMyTurn("my turn, of four", 4, LONG_ROUND.slice(0, 3)),
  played("a computer stands in", "Call liar!", async (scene) => {
    const room = await bidding(scene, 8, LONG_ROUND.slice(0, 9));
    for (const leaver of room.players.slice(4)) await leaver.send("stand");
    return room;
  }),
  played("the reveal", [], revealed),
  played("the reveal, of four", [], (scene) => revealed(scene, 4, LONG_ROUND.slice(0, 5))),
  played("the last call", "Last call", revealed, (viewer) => viewer.openPanel("Last call")),
  played("the bids", "Call liar!", bidding, (viewer) => viewer.openPanel("Bids")),
  {
    name: "the chat, on my turn",
    next: [...MY_TURN, "Send"],
    async show(scene) {
      const room = await bidding(scene, 8, LONG_ROUND, { wild_ones: false });
      await room.chat(50);
      await scene.viewer.enter(room, await mover(room));
      await scene.viewer.openPanel("Chat");
    },
  },
  played("help", "Close", bidding, (viewer) => viewer.openDialog("How to play")),
  played("the check explained", "Close", bidding, (viewer) => viewer.openDialog("Checkable dice")),
  {
    name: "a latecomer",
    next: [],
    async show(scene) {
      const room = await bidding(scene, 7);
      await room.seat(1);
      await scene.viewer.enter(room, room.players[7]);
    },
  },
  {
    name: "out",
    next: [],
    async show(scene) {
      const room = await afterCalls(scene, 3, 1);
      const { loser } = (await room.view()).game.call;
      await scene.viewer.enter(
        room,
        room.players.find(({ id }) => id === loser),
      );
    },
  },
  played(
    "the ending, of eight",
    "Rematch",
    (scene) => afterCalls(scene, 8, 7),
    ({ page }) => page.locator(".ending").waitFor(),
  ),
  onTV("forty dice", bidding),
  onTV("the reveal", revealed),
  onTV("a long round after a call", async (scene) => {
    const room = await bidding(scene, 8, LONG_ROUND.slice(0, 7));
    await call(room);
    await afterReveal(room);
    await bid(room, ...LONG_ROUND);
    // The clock's moves take the most words.
    await rewrite(scene.page, ({ type, data }) => {
      if (type === "welcome") for (const move of [...data.game.bids, data.game.call]) move.by = "clock";
    });
    return room;
  }),
  {
    name: "a replay",
    next: "Play",
    async show(scene) {
      const room = await bidding(scene);
      await scene.viewer.visit(`${room.watchLink}?at=`, ".transport");
    },
  },
];
