// A class, as its teacher, its students and its projector see it.
import { readFile } from "node:fs/promises";
import { expectNoFaults } from "./axe.js";
import { openClass, playCards, until, visited } from "./class.js";
import { expect, LONG, PHONE } from "./fixtures.js";
import { confirm, enterAs, test } from "./room.js";

const READ = "I have read the rules";

/** By keyboard, since taps in one place that follow each other closely count once. */
async function choose(someone, ...names) {
  for (const name of names) {
    await expect(someone.button(name)).toBeEnabled();
    await someone.button(name).press("Enter");
  }
}

async function scan(person, name, link) {
  const student = await person(name, PHONE);
  await student.page.goto(link);
  await student.page.getByLabel("Your name").fill(name);
  await student.button("Join the class").click();
  await student.until(({ game }) => game.you?.reader);
  return student;
}

const returning = (person, room, guest, prepare) =>
  enterAs(person, room, guest, async (viewer) => {
    const { recent } = visited(room, guest === room.host);
    await viewer.page.addInitScript((rooms) => localStorage.setItem("parlor.recent", JSON.stringify(rooms)), recent);
    await prepare?.(viewer);
  });

async function download({ page }, action) {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  return (await readFile(await file.path(), "utf8")).trim().split(/\r?\n/);
}

const felt = ({ page }) => page.locator(".table");

test("a session runs from a preset to the last slide", LONG, async ({ server, crowd, person }) => {
  const teacher = await person("Teacher");
  const { page } = teacher;
  await page.goto(server.url);
  await page.getByRole("region", { name: "Class experiment" }).getByRole("button", { name: "Create a room" }).click();
  await teacher.button(/^One shot or repeated/).click();
  await expect(page.locator(".dock")).toContainText(/6 matches of each.*About \d+ minutes/);
  await teacher.button("Edit").click();
  await page.getByLabel("Matches of each").fill(" １ ");
  await page.getByLabel("Seconds a round").fill("0");
  await page.getByLabel("Rounds", { exact: true }).last().fill("many");
  await expect(page.getByRole("dialog")).toContainText("Treatment 2: “Rounds” must be a whole number");
  await page.getByLabel("Rounds", { exact: true }).last().fill("2");
  const temptation = page.getByLabel("Lone defector").last();
  await temptation.fill("");
  await temptation.pressSequentially("3");
  await expect(temptation).toHaveAccessibleDescription(/^No dilemma: “Lone defector” must pay more than “Both coop/);
  const [cause, foot] = [".class-treatment .problem", ".class-form .footer"].map((part) => page.locator(part));
  const gap = async ([above, below]) => below.y - above.y - above.height;
  await expect.poll(() => Promise.all([cause.boundingBox(), foot.boundingBox()]).then(gap)).toBeGreaterThan(0);
  await expectNoFaults(teacher);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("5");
  await expect(page.locator(".class-form .problem")).toHaveCount(0);
  await page.reload();
  await expect(page.locator(".dock")).toContainText(/One shot.* and .*2 rounds.*: 1 match of each/);
  await expect(teacher.button("Start")).toBeDisabled();

  const { code, watch } = teacher.state.room;
  const link = `http://${await page.locator(".class-link").textContent()}`;
  const room = crowd.adopt({ code, watch });
  await room.seat(4);
  const [ada, bo] = await Promise.all(["Ada", "Bo"].map((name) => scan(person, name, link)));
  const fetched = [];
  ada.page.on("response", (response) => fetched.push(response.url()));
  const projector = await (await person("Projector")).watch(`${server.url}/r/${watch}`);
  await expect(felt(teacher)).toContainText("6 students are in");
  await expectNoFaults(teacher);
  await teacher.button("Start").dblclick();

  await choose(ada, READ, "3");
  await expect(felt(ada)).toContainText("Not quite. Yours is the first number in the marked box: 5.");
  await expectNoFaults(ada);
  await choose(ada, "5");
  await ada.page.reload();
  await choose(ada, "1");
  await expect(felt(projector)).toContainText("1 of 6");
  await expect(page.locator("body")).not.toContainText("Bo", { useInnerText: true });
  await teacher.button("Waiting for 5").click();
  await expect(
    page
      .getByRole("dialog")
      .getByRole("listitem")
      .filter({ hasText: /^\W*(Ada|Bo)\W*$/ }),
  ).toHaveText(/Bo/);
  await page.keyboard.press("Escape");

  await choose(teacher, "Begin round 1");
  await page.keyboard.press("Enter");
  await expect(bo.status).toContainText("Round 1 is open.");
  await choose(bo, "Go to my cards");
  await expect(ada.status).toContainText("A new partner.");
  await choose(ada, "Defect");
  await playCards(room);
  await expect(felt(projector)).toContainText("5 of 6");
  await Promise.all([ada, teacher].map(expectNoFaults));
  await choose(teacher, "Move on");
  await expect(bo.page.locator("#announcer")).toContainText("Played for you");

  await expect(felt(ada)).toContainText("New rules: part 2 of 2");
  await Promise.all([ada, bo].map((student) => choose(student, READ, "5", "2")));
  for (const round of [1, 2]) {
    await until(room, ({ groups }) => groups[0].match === 2 && groups[0].round === round);
    await Promise.all([choose(ada, "Defect"), choose(bo, "Cooperate"), playCards(room)]);
  }

  await expect(felt(ada)).toContainText("Most like Always defect");
  await expect(ada.page.locator(".class-summary strong")).toHaveText(`${ada.state.game.you.points}`);
  await expectNoFaults(ada);
  await expect(felt(projector)).toContainText("The session is over.");
  await expectNoFaults(teacher);
  await expect(projector.page.getByRole("dialog")).toHaveCount(0);
  await choose(teacher, "Show the debrief");
  for (let slide = 2; slide <= 6; slide++) {
    await choose(teacher, "Next slide");
    await expect(page.locator(".debrief footer")).toContainText(`${slide} of 6`);
  }
  await expect(projector.page.getByRole("heading", { name: "The strategies you played" })).toBeVisible();
  await expect(projector.button("Next slide")).toHaveCount(0);
  expect(await download(teacher, () => teacher.button("Every card (CSV)").click())).toHaveLength(1 + 6 * 3);
  await teacher.page.keyboard.press("Escape");
  await page.reload();
  await teacher.button("Downloads").click();
  const roster = await download(teacher, () => teacher.button("Names and earnings (CSV)").click());
  expect(roster.find((row) => row.includes("Ada"))).toMatch(new RegExp(`,Ada,${ada.state.game.you.points}$`));
  expect(fetched.filter((url) => /teacher|debrief/.test(url))).toEqual([]);
});

test("Play now rehearses, with draws that the browser checks, and ending early asks first", async ({
  server,
  person,
}) => {
  const teacher = await person("Teacher");
  const { page } = teacher;
  await page.goto(server.url);
  await page.getByRole("region", { name: "Class experiment" }).getByRole("button", { name: "Play now" }).click();
  await expect(teacher.button("Roll checked")).toBeVisible();
  await expect(page.locator("#announcer")).toContainText(/The dice drew \d+\. (Not over|Over) 50/);
  await expect(teacher.status).toHaveText("Computer students are playing.");
  await choose(teacher, "Pause", "Resume", "End early");
  await confirm(teacher, "End the session");
  await choose(teacher, "Show the debrief");
  await expect(page.getByRole("dialog", { name: /debrief/i })).toContainText("Rehearsal");
});

test("a neutral student in a group of their own meets no loaded word, and the projector no rule", async ({
  crowd,
  person,
}) => {
  const room = await openClass(crowd, 6);
  const ada = await returning(person, room, room.players[0]);
  const projector = await (await person("Projector")).watch(room.watchLink);
  await ada.until(({ game }) => game.you?.reader);
  const treatments = [
    { name: "Trust", continue: 85 },
    { name: "Betrayal", continue: 95 },
  ];
  await room.host.send("class.start", { treatments, matches: 1, design: "between", neutral: true });
  const said = [];
  const listen = async () => said.push(await ada.page.title(), await ada.page.locator("body").ariaSnapshot());

  await expect(felt(ada)).toContainText(/The rules for group \d/);
  await listen();
  await choose(ada, READ, "5", `${treatments[ada.state.game.you.group].continue}%`);
  await expect(ada.button("B")).toBeEnabled();
  await ada.page.keyboard.press("b");
  await playCards(room, room.players.slice(1));
  await expect(ada.page.locator("#announcer")).toContainText(/You: B\. Partner: [AB]\./);
  await listen();
  await choose(ada, "How to play");
  await listen();
  await expect(projector.button("Roll checked")).toBeVisible();
  await expect(felt(projector)).not.toContainText(/Trust|Betrayal|%|over [89]5/i);
  expect(said.join()).not.toMatch(/cooperat|defect|betray|trust|dilemma|butterfl|spider/i);
});

test("a draw that does not follow from its dice raises the alarm", async ({ crowd, person }) => {
  const room = await openClass(crowd, 2);
  const teacher = await returning(person, room, room.host, ({ page }) =>
    page.routeWebSocket(/\/ws$/, (socket) =>
      socket.connectToServer().onMessage((json) => {
        const message = JSON.parse(json);
        if (message.type === "class.drawn") message.data.draw = (message.data.draw % 100) + 1;
        socket.send(JSON.stringify(message));
      }),
    ),
  );
  await room.host.send("class.start", { treatments: [{ name: "Long", continue: 95 }], matches: 2 });
  await until(room, ({ groups }) => groups[0].phase === "playing");
  await playCards(room);
  await expect(teacher.page.locator(".shield-alarm")).toContainText("it does not follow from its dice");
});

test("a latecomer is shown the rules, and is told when their partner is a computer", async ({ crowd, person }) => {
  const room = await openClass(crowd, 0);
  await room.host.send("class.start", { treatments: [{ name: "Once", rounds: 1 }], matches: 50, rehearsal: 2 });
  await until(room, ({ groups }) => groups[0].round);
  const ada = await scan(person, "Ada", room.link);
  await expect(felt(ada)).toContainText("A match is a single round.");
  await choose(ada, "Go to my cards");
  await ada.page.reload();
  await expect(ada.status).toContainText("Your partner is a computer.");
});
