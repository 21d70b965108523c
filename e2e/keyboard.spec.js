// Games can be played by keyboard, and with a screen reader.
import { expect, test } from "./fixtures.js";

async function enterByKeyboard(someone, link) {
  await someone.page.goto(link);
  await expect(someone.page.getByLabel("Your name")).toBeFocused();
  await someone.page.keyboard.type(`${someone.name}\n`);
}

async function tabTo({ page }, target) {
  await expect(target).toBeVisible();
  while (!(await target.evaluate((element) => element === document.activeElement))) await page.keyboard.press("Tab");
}

const heard = ({ page }, pattern) => page.locator("#announcer p").filter({ hasText: pattern });

test("craps is finished by keyboard, each roll is announced once, and focus survives", async ({ server, person }) => {
  const ada = await person("Ada");
  const { keyboard } = ada.page;
  await enterByKeyboard(ada, (await server.createRoom("craps")).link);
  const own = () => ada.state.game.players[ada.id];
  await ada.until(own);
  for (let rolls = 1; own().chips || own().bets.pass; rolls++) {
    if (!ada.state.game.point) {
      await tabTo(ada, ada.page.getByLabel("Bet", { exact: true }));
      await keyboard.type(`${ada.state.game.players[ada.id].chips}\n`);
    }
    await expect(ada.button("Roll")).toBeEnabled();
    await expect(ada.button("Roll")).toBeFocused();
    await ada.page.locator("#announcer").evaluate((log) => log.replaceChildren());
    await keyboard.press(rolls % 2 ? "Enter" : "r");
    await expect(heard(ada, /^Rolled/)).toHaveCount(1);
  }
  await expect(heard(ada, /You lost/)).toHaveCount(1);
  await expect(ada.button("New Game")).toBeFocused();
});

test("the dilemma is finished by keyboard, and each reveal is announced once", async ({ server, person }) => {
  const ada = await person("Ada");
  const { keyboard } = ada.page;
  await enterByKeyboard(ada, (await server.createRoom("dilemma")).link);
  await tabTo(ada, ada.button("Settings"));
  await keyboard.press("Enter");
  await tabTo(ada, ada.page.getByLabel("High speed"));
  for (const key of ["Space", "Tab", "Enter"]) await keyboard.press(key);
  for (let round = 1; ; round++) {
    await ada.until(({ game }) => game.result || game.round === round);
    if (ada.state.game.result) break;
    await expect(ada.status).toContainText(`Round ${round}`);
    await expect(ada.button("Cooperate")).toBeEnabled();
    await expect(ada.button("Cooperate")).toBeFocused();
    await expect(ada.page).toHaveTitle(/Your turn/);
    await keyboard.press(round % 2 ? "Enter" : "d");
  }
  await expect(heard(ada, /^You (cooperated|defected)/)).toHaveCount(ada.state.game.result.rounds);
  await expect(heard(ada, /The mystery was/)).toHaveCount(1);
  await expect(ada.button("Rematch")).toBeFocused();
});
