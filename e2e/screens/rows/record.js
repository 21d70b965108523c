// The record book: on a phone, on a TV and in the lobby.
import { rewrite } from "../../liars-dice.js";
import { duelWonBy, tiedLeague } from "../../matches.js";

/** A room in which six share the lead, with a new game waiting to start. */
async function tied({ crowd }, seated) {
  const room = await crowd.open("league", { turn_seconds: 0 }, { seated });
  await tiedLeague(room, 6);
  await room.host.send("switch_game", { game: "league", options: { turn_seconds: 0 } });
  return room;
}

/** A room in its second season, which has had leagues and duels, and one of them struck out. */
async function regulars({ crowd }) {
  const room = await crowd.open("league", { turn_seconds: 0 }, { seated: 6 });
  await tiedLeague(room, 3);
  await room.host.send("new_season");
  for (const winners of [1, 2, 1]) await tiedLeague(room, winners);
  await room.host.send("switch_game", { game: "dilemma", options: { turn_seconds: 0 } });
  for (const winner of [0, 1, 0]) await duelWonBy(room, room.players[winner]);
  const { matches } = await room.read("matches");
  await room.host.send("strike_match", { match: matches[1].seq });
  return room;
}

const book = (name, next, prepare, then) => ({
  name,
  next,
  async show(scene) {
    await scene.viewer.enter(await prepare(scene));
    await scene.viewer.openDialog("Menu", "Record book");
    await then?.(scene);
  },
});

async function headToHead({ page }) {
  await page.locator(".record-table button").first().click();
  await page.locator(".record-rivals").waitFor();
}

async function matches({ page, viewer }) {
  await viewer.press("Matches");
  await page.locator(".record-match summary").first().click();
}

async function season({ page, viewer }) {
  await viewer.press("Season 2");
  await page.locator(".record-seasons").waitFor();
}

const board = (name, prepare) => ({
  name,
  tv: true,
  next: [],
  async show(scene) {
    await scene.viewer.watch(await prepare(scene));
    await scene.page.locator(".record-board").waitFor();
  },
});

const sixWayTie = (scene) => tied(scene, 12);

async function aWeekLater(scene) {
  await scene.page.clock.setSystemTime(Date.now() + 7 * 24 * 3600_000);
  return regulars(scene);
}

/** A league has just ended, and the page is told of earlier evenings, so that tonight's table is not the season's. */
async function laterEvening({ crowd, page }) {
  const room = await crowd.open("league", { turn_seconds: 0 }, { seated: 12 });
  await tiedLeague(room, 6);
  await rewrite(page, ({ type, data }) => {
    if (type === "welcome") for (const results of Object.values(data.room.record)) results.points += 100;
  });
  return room;
}

export default [
  book("empty", "Close", ({ crowd }) => crowd.open("league", {}, { seated: 3 })),
  book("tonight", "Matches", regulars),
  book("last time", "Matches", aWeekLater, ({ viewer }) => viewer.press("Last time")),
  book("a second season", "Matches", regulars, season),
  book("a six-way tie", "Matches", sixWayTie),
  book("64 players", "Matches", tied),
  book("head to head", "Back to the standings", regulars, headToHead),
  book("head to head with 64 players", "Back to the standings", tied, headToHead),
  book("matches", "Close", regulars, matches),
  book("a league's places", "Close", regulars, async ({ page, viewer }) => {
    await viewer.press("Matches");
    await page.locator(".record-match summary").nth(3).click();
    await page.locator(".record-actions a").first().scrollIntoViewIfNeeded();
  }),
  book("a match of 64 players", "Close", tied, matches),
  book("striking out", ["Cancel", "Strike out"], regulars, async (scene) => {
    await matches(scene);
    await scene.viewer.openDialog("Strike out");
  }),
  book("starting a season", ["Cancel", "Start the season"], regulars, async (scene) => {
    await season(scene);
    await scene.viewer.openDialog("Start a new season");
  }),
  board("a six-way tie on a TV", sixWayTie),
  board("64 players on a TV", tied),
  board("an ending on a later evening, on a TV", laterEvening),
  {
    name: "who leads in the lobby",
    next: [],
    async show(scene) {
      const rooms = [await sixWayTie(scene), await regulars(scene), await tied(scene, 4)];
      const { title } = (await rooms[0].view()).room;
      await scene.viewer.remember({ recent: rooms.map(({ code, watch }) => ({ code, watch, title, game: "league" })) });
      await scene.viewer.visit(scene.server.url, ".games");
      await scene.page.locator(".room-link .lead").nth(2).waitFor();
    },
  },
];
