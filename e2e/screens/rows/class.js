import { expect } from "@playwright/test";
import { openClass, playCards, playUntil, until, visited } from "../../class.js";
import { TREATMENTS } from "../cast.js";
import { CARDS, PAYOFFS } from "../duels.js";

const FULL = 300;
/** A student sees nothing of the class's size, and a small one is quicker to play. */
const SMALL = 4;
const READ = "I have read the rules";
const SETUP = ["Start", "Try it first", "Edit"];
const RUN = ["Move on", "Pause", "End early"];

const planOf = (lengths, rest) => ({
  treatments: lengths.map((length, i) => ({ name: TREATMENTS[i], payoffs: PAYOFFS, ...length })),
  matches: 50,
  ...rest,
});
const BY_CHANCE = [{ continue: 95 }, { continue: 75 }, { rounds: 100 }, { rounds: 1 }];

async function started({ crowd }, students, plan) {
  const room = await openClass(crowd, students, { turn_seconds: 300 });
  // The reading waits for anyone with a page.
  if (plan.hold) await Promise.all(room.players.map((player) => player.send("class.attend")));
  await room.host.send("class.start", plan);
  await until(room, ({ groups }) => plan.hold || groups.every(({ phase }) => phase === "playing"));
  return room;
}

/** Shows a page nothing after a message of some type, so that a passing moment stays. */
function freezeAfter(page, type) {
  return page.routeWebSocket(/\/ws$/, (socket) => {
    let frozen = false;
    socket.connectToServer().onMessage((json) => {
      const message = JSON.parse(json);
      if (!frozen || message.type === "pong") socket.send(json);
      frozen ||= message.type === type;
    });
  });
}

const gathering = (students) => (scene) => openClass(scene.crowd, students);

async function reading(scene, students = FULL, more = {}) {
  const room = await started(scene, students, planOf(BY_CHANCE, { hold: true, ...more }));
  for (const player of room.players.slice(Math.ceil(students / 3)))
    await player.send("class.ready", { treatment: TREATMENTS[0] });
  return room;
}

async function midRound(scene, more) {
  const room = await started(scene, FULL, planOf(BY_CHANCE, more));
  await playCards(room, room.players.slice(100));
  return room;
}

const inGroups = (scene) => midRound(scene, { design: "between" });

/** The viewer is already there when the first group's round closes. */
const drawing =
  (enter, students, more, lengths = BY_CHANCE) =>
  async (scene) => {
    const room = await started(scene, students, planOf(lengths, more));
    await freezeAfter(scene.page, "class.drawn");
    await enter(scene, room);
    await playCards(
      room,
      room.players.filter(({ latest }, i) => !latest["class.placed"]?.group || i % 3),
    );
    await scene.page.locator(".class-draw").waitFor();
    await scene.page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== "running"));
  };

/** The 20th round of a long match. */
async function longMatch(scene, more) {
  const room = await started(scene, SMALL, planOf([{ rounds: 100 }], more));
  await playUntil(room, ({ round }) => round === 20);
  return room;
}

async function finished(scene, more) {
  const room = await started(
    scene,
    SMALL,
    planOf(
      [1, 3, 5, 6].map((rounds) => ({ rounds })),
      { matches: 1, ...more },
    ),
  );
  await playUntil(room);
  return room;
}

async function asTeacher({ viewer }, room) {
  await viewer.remember(visited(room, true));
  await viewer.enter(room);
}

/** The teacher's browser has the room's code, which a watch link is not told. */
async function asProjector({ viewer }, room) {
  await viewer.remember(visited(room, true));
  await viewer.watch(room);
}

async function asStudent({ viewer }, room) {
  await viewer.remember(visited(room));
  await viewer.enter(room, room.players[0]);
}

async function asReadyStudent(scene, room) {
  await room.players[0].send("class.ready", { treatment: TREATMENTS[0] });
  await asStudent(scene, room);
}

const row = (enter) => (name, next, prepare, then) => ({
  name,
  next,
  async show(scene) {
    const room = await prepare(scene);
    await enter(scene, room);
    await then?.(scene.viewer, room);
  },
});
const [teacher, student, player] = [asTeacher, asStudent, asReadyStudent].map(row);
const projector = (name, prepare) => ({ ...row(asProjector)(`${name} on a TV`, [], prepare), tv: true });

async function fourTreatments(viewer) {
  await viewer.openDialog("Edit");
  for (const [i, name] of TREATMENTS.entries()) {
    if (i > 1) await viewer.role("button", "Add a treatment").press("Enter");
    await viewer.field("Name").nth(i).fill(name);
  }
}

const smallReading = (more) => (scene) => reading(scene, SMALL, more);

export default [
  teacher("teacher, with nobody in", SETUP, gathering(0)),
  teacher("teacher, with 300 in", SETUP, gathering(FULL), async (viewer) => {
    await fourTreatments(viewer);
    await viewer.press("Done");
    await expect(viewer.page.locator(".class-count b")).toHaveText(`${FULL}`);
  }),
  teacher("teacher's form", "Done", gathering(SMALL), fourTreatments),
  teacher("teacher's form, with a mistake", "Done", gathering(SMALL), async (viewer) => {
    await viewer.openDialog("Edit");
    await viewer.field("% chance to go on").first().fill("100");
  }),
  teacher("teacher's form, with no dilemma", "Done", gathering(SMALL), async (viewer) => {
    await viewer.openDialog("Edit");
    await viewer.field("Lone defector").first().fill("90");
    await viewer.page.locator(".class-treatment .problem").waitFor();
  }),
  teacher("teacher, while the class reads", ["Begin round 1", "End early"], reading),
  teacher("teacher, in a round", RUN, midRound),
  teacher("teacher, with four groups", ["Move on: group 4", "End early"], inGroups),
  teacher("teacher, waiting for 100", "Close", inGroups, (viewer) => viewer.openDialog("Waiting for 100")),
  teacher("teacher, ending early", "End the session", smallReading(), (viewer) => viewer.openDialog("End early")),
  teacher("teacher's help", "Close", gathering(0), (viewer) => viewer.openDialog("How to play")),
  { name: "teacher, at a draw", next: RUN, show: drawing(asTeacher, SMALL) },
  teacher("teacher, before the debrief", ["Show the debrief", "Another session", "Downloads"], finished),
  teacher("teacher, afterwards", [...SETUP, "Show the debrief", "Downloads"], finished, async (viewer) => {
    await viewer.press("Another session");
    await viewer.button("Start").waitFor();
  }),
  teacher("teacher's downloads", "Every card (CSV)", finished, (viewer) => viewer.openDialog("Downloads")),

  projector("joining", gathering(FULL)),
  {
    name: "joining on a TV without the code",
    tv: true,
    next: [],
    show: async (scene) => scene.viewer.watch(await gathering(SMALL)(scene)),
  },
  projector("reading", reading),
  projector("a round", midRound),
  projector("the end", finished),
  { name: "a draw on a TV", tv: true, next: [], show: drawing(asProjector, SMALL) },
  {
    name: "three groups on a TV",
    tv: true,
    next: [],
    async show(scene) {
      await drawing(asProjector, 12, { design: "between" }, BY_CHANCE.slice(0, 3))(scene);
      const widths = await scene.page.locator(".class-group").evaluateAll((all) => all.map((one) => one.offsetWidth));
      expect(Math.max(...widths) - Math.min(...widths)).toBeLessThanOrEqual(1);
    },
  },
  { name: "four groups on a TV", tv: true, next: [], show: drawing(asProjector, FULL, { design: "between" }) },
  {
    name: "replay",
    next: "Play",
    show: async (scene) => scene.viewer.visit(`${(await longMatch(scene)).watchLink}?at=`, ".class-board"),
  },

  {
    name: "door",
    next: "Join the class",
    show: async (scene) => scene.viewer.visit((await gathering(SMALL)(scene)).link, "input"),
  },
  student("student, waiting", [], gathering(SMALL)),
  student("student's rules", READ, smallReading()),
  student("student's first question, corrected", "1,000", smallReading(), async (viewer) => {
    for (const name of [READ, "600"]) await viewer.button(name).press("Enter");
  }),
  student("student's second question, neutral", "95%", smallReading({ neutral: true }), async (viewer) => {
    for (const name of [READ, "1,000", "0%"]) await viewer.button(name).press("Enter");
  }),
  student("student, behind with the questions", "Go to my cards", longMatch, (viewer) => viewer.press(READ)),
  player("student, ready", [], smallReading()),
  player("student's match", CARDS, longMatch),
  player("student's neutral match", ["A", "B"], (scene) => longMatch(scene, { neutral: true })),
  player("student's rounds", CARDS, longMatch, (viewer) => viewer.openPanel("Rounds")),
  player("student's help", "Close", smallReading(), (viewer) => viewer.openDialog("How to play")),
  player("student, after a missed card", CARDS, async (scene) => {
    const room = await longMatch(scene);
    await room.host.send("class.next", { match: 1, round: 20 });
    await until(room, ({ groups }) => groups[0].round === 21);
    return room;
  }),
  { name: "student, at a draw", next: [], show: drawing(asReadyStudent, SMALL - 1) },
  student("student's summary", [], finished),
  student("student's neutral summary", [], (scene) => finished(scene, { neutral: true })),
];
