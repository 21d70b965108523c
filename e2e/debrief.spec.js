import { openClass, until, visited } from "./class.js";
import { expect, test } from "./fixtures.js";
import { Crowd } from "./screens/crowd.js";
import { Viewer } from "./screens/viewer.js";

test("a clicker turns the debrief on the projector too, in full screen, until Escape", async ({ server, person }) => {
  const crowd = new Crowd(server);
  const room = await openClass(crowd, 2);
  await room.host.send("class.start", { treatments: [{ name: "Einmalig", unnamed: true, rounds: 1 }], matches: 1 });
  await room.host.send("class.end");
  const [teacher, projector] = [new Viewer((await person("Ada")).page), new Viewer((await person("Hall")).page)];
  await teacher.remember(visited(room, true));
  await Promise.all([teacher.enter(room), projector.watch(room)]);
  async function turn(key, slide) {
    await teacher.page.keyboard.press(key);
    for (const { dialog } of [teacher, projector]) await expect(dialog).toContainText(`Slide ${slide} of 6`);
  }

  for (const { page, dialog } of [teacher, projector]) {
    await expect(page.getByRole("heading", { name: "The session is over." })).toBeVisible();
    await expect(dialog).toHaveCount(0);
  }
  await expect(projector.button("Show the debrief")).toHaveCount(0);
  await teacher.press("Show the debrief");
  await expect(teacher.dialog).toContainText("There is nothing to count here");
  await expect(projector.dialog).toContainText("One shot");
  await turn("PageDown", 2);
  await teacher.press("Full screen");
  await teacher.page.waitForFunction(() => document.fullscreenElement && document.querySelector(".debrief[open]"));
  await teacher.press("Next slide");
  await expect(teacher.dialog).toContainText("Slide 3 of 6");
  await turn("End", 6);
  // The focus is on a button that the next key takes away.
  await teacher.button("Every card (CSV)").focus();
  await turn("PageUp", 5);
  await turn("ArrowLeft", 4);

  await teacher.press("Full screen");
  await teacher.page.waitForFunction(() => !document.fullscreenElement);
  await teacher.page.keyboard.press("Escape");
  await expect(projector.dialog).toHaveCount(0);
  await projector.page.reload();
  await expect(projector.page.locator(".table")).toContainText("2 students are in");
  await expect(projector.page.locator(".status")).toHaveText("The session is over.");
  await expect(projector.dialog).toHaveCount(0);
  await teacher.press("Show the debrief");
  for (const { dialog } of [teacher, projector]) await expect(dialog).toContainText("Slide 4 of 6");
  await teacher.page.keyboard.press("Escape");
  await expect(projector.dialog).toHaveCount(0);
  await room.host.send("class.show", { slide: 1 });
  for (const { dialog } of [teacher, projector]) await expect(dialog).toContainText("Slide 2 of 6");
  await room.host.send("class.start", { treatments: [{ name: "2 Runden", unnamed: true, rounds: 2 }], matches: 1 });
  await expect(projector.page.locator(".class-group h2")).toContainText("2 rounds");
  for (const { dialog } of [teacher, projector]) await expect(dialog).toHaveCount(0);
  await room.host.send("class.end");
  await teacher.press("Another session");
  await teacher.press("Start");
  await until(room, ({ groups }) => groups[0]?.round);
  await room.host.send("switch_game", { game: "class" });
  await expect(teacher.button("Downloads")).toBeVisible();
  crowd.leave();
});
