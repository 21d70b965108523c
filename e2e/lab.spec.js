import { expect, test } from "./fixtures.js";

test("the lab ranks strategies, shows a pair's cards, and says what is wrong with a request", async ({
  server,
  person,
}) => {
  const ada = await person("Ada");
  const { page } = ada;
  await page.goto(server.url);
  await page.getByRole("link", { name: "Open the lab" }).click();
  await page.getByText(/^Strategies:/).click();
  await ada.button("None").click();
  for (const name of [/^Cooperator/, /^Defector/]) await page.getByRole("checkbox", { name }).check();
  await page.getByLabel("Rounds", { exact: true }).fill("1,000");
  await ada.button("Run").click();
  await expect(page.getByRole("img", { name: /^Ranking/ })).toHaveAccessibleName(
    "Ranking: 1. Defector 5.00, 2. Cooperator 0.00",
  );
  await expect(page.getByRole("img", { name: /^Shares/ })).toHaveAccessibleName(/Defector 100%/);

  const map = page.getByRole("img", { name: /^Heat map/ });
  const { width } = await map.boundingBox();
  await map.click({ position: { x: width * 0.9, y: width * 0.2 } });
  await expect(page.getByRole("dialog")).toContainText("Defector, on top, scored 5,000. Cooperator, below, scored 0.");
  await ada.button("Close").click();

  await page.getByLabel("Repeats").fill("1,000,000");
  await ada.button("Run").click();
  await expect(page.locator(".problem")).toContainText(/\d/);
});

test("a design is entered, shared as a link, and played against", async ({ server, person }) => {
  const ada = await person("Ada");
  await ada.page.goto(`${server.url}/lab`);
  await expect(ada.page.getByRole("slider")).toHaveCount(5);
  for (const slider of await ada.page.getByRole("slider").all()) await slider.fill("0");
  await ada.button("Enter it").click();
  await expect(ada.page.getByRole("img", { name: /^Ranking/ })).toHaveAccessibleName(/Custom 0\/0\/0\/0\/0/);

  const bo = await person("Bo");
  await bo.page.goto(await ada.page.getByLabel("Link to this design", { exact: true }).inputValue());
  await bo.button("Play against it").click();
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.button("Take a seat").click();
  await bo.press("Cooperate");
  await expect(bo.canvas).toHaveAttribute("aria-label", /Custom 0\/0\/0\/0\/0 defected/);
});
