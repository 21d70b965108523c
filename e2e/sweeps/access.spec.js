// Every page passes axe, and stays in reach when it is small or zoomed.
import { expectNoFaults } from "../axe.js";
import { expect, PHONE, test } from "../fixtures.js";
import { addComputers } from "../league.js";

async function checkDialog(someone, open) {
  await open();
  await expect(someone.page.getByRole("dialog")).toBeVisible();
  await expectNoFaults(someone);
  await someone.page.keyboard.press("Escape");
}

test("axe finds no serious fault outside the games", async ({ server, person }) => {
  const room = await server.createRoom("dilemma", {}, { public: true });
  const ada = await person("Ada");
  for (const [url, ready] of [
    [`${server.url}/r/ZZZZZZ`, ".door"],
    [room.link, "input"],
    [`${server.url}/lab`, ".heat-map"],
    [server.url, "li"],
  ]) {
    await ada.page.goto(url);
    await expect(ada.page.locator(ready)).toBeVisible();
    await expectNoFaults(ada);
    if (ready === ".heat-map") await checkDialog(ada, () => ada.button("Show cards").click());
  }
  await checkDialog(ada, () => ada.button("Create a room").first().click());
  await ada.host(room);
  await (await person("Bo")).enter(room.link);
  for (const name of ["Invite", "Menu"]) await checkDialog(ada, () => ada.button(name).click());
  for (const item of ["Host controls", "Change your name", "Move to another device"])
    await checkDialog(ada, () => ada.menu(item));
  for (const link of [room.watchLink, `${room.link}?at=`]) await expectNoFaults(await ada.watch(link));
});

for (const [game, options, moves] of [
  ["craps", { rules: "classic" }, ["Bet 10", "Roll"]],
  ["craps", { rules: "casino" }, ["Field", "Roll"]],
  ["dilemma", {}, ["Start", "Defect"]],
  ["league", {}, ["Start the league", "Defect"]],
  ["liars_dice", {}, ["Start", /^Bid \d/]],
]) {
  const begin = async (server, someone) => {
    await someone.host(await server.createRoom(game, options));
    if (game === "league") await addComputers(someone, "Grudger", "Joss");
    if (game === "liars_dice") await addComputers(someone, "Cautious");
    return someone;
  };

  test(`axe finds no serious fault in ${options.rules ?? game}`, async ({ server, person }) => {
    const ada = await begin(server, await person("Ada", PHONE));
    await expectNoFaults(ada);
    for (const move of moves) await ada.press(move);
    await expectNoFaults(ada);
    await checkDialog(ada, () => ada.button("How to play").click());
    await ada.button("Scores and chat").click();
    for (const tab of await ada.page.locator(".tabs button").all()) {
      await tab.click();
      await expectNoFaults(ada);
    }
  });

  test(`${options.rules ?? game} is in reach on a small screen, in landscape and with large text`, async ({
    server,
    person,
  }) => {
    const ada = await begin(server, await person("Ada", { ...PHONE, isMobile: false }));
    const { page } = ada;
    expect(await page.locator("[name=viewport]").getAttribute("content")).not.toMatch(/user-scalable|maximum-scale/);
    for (const move of moves) {
      for (const [width, height, text] of [
        [320, 568, "200%"],
        [568, 320, "100%"],
        [320, 568, "100%"],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), text);
        await ada.button(move).click({ trial: true });
        await expect(ada.button(move)).toBeInViewport({ ratio: 0.95 });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
        const small = await page
          .locator("button, select, a")
          .evaluateAll((all) =>
            all
              .filter((e) => e.offsetWidth && Math.min(e.offsetWidth, e.offsetHeight) < (e.closest(".table") ? 36 : 44))
              .map((e) => e.ariaLabel ?? e.textContent),
          );
        expect(small).toEqual([]);
      }
      await ada.press(move);
    }
  });
}
