import { gzipSync } from "node:zlib";
import { languages } from "../../scripts/translations/catalogs.js";
import { expect } from "../fixtures.js";
import { test } from "../room.js";

/** The language whose sentences for a game's room are the largest to download. */
async function largestLanguage({ direct }, game) {
  const size = async (path) => gzipSync(await (await fetch(`${direct}/assets/any/${path}`)).text()).length;
  const sizes = {};
  for (const code of languages)
    sizes[code] = (await size(`text/${code}.json`)) + (await size(`games/${game}/text/${code}.json`));
  return languages.toSorted((a, b) => sizes[b] - sizes[a])[0];
}

test("the first load of any room is under 100 KB compressed, headers included, in its largest language", async ({
  server,
  crowd,
  person,
}) => {
  for (const [game, options, start] of [
    ["craps", {}],
    ["craps", { rules: "casino" }],
    ["craps", { rules: "casino", rolls: 30 }],
    ["craps", { rules: "casino", rolls: 30 }, "craps.start"],
    ["dilemma", {}],
    ["league", {}],
    ["liars_dice", {}],
    ["liars_dice", {}, "liars_dice.start"],
    ["class", {}],
  ]) {
    const room = await crowd.open(game, options, { seated: start ? 2 : 0 });
    if (start) await room.host.send(start);
    const [ada, sizes] = [await person("Ada", { locale: await largestLanguage(server, game) }), []];
    ada.page.on("requestfinished", (request) => sizes.push(request.sizes()));
    await ada.page.goto(room.link);
    await ada.page.getByRole("textbox").fill("Ada");
    await ada.page.keyboard.press("Enter");
    await ada.until(({ room }) => ada.acked && room.seats.some(({ player }) => player === ada.id));
    await expect(ada.canvas).toBeVisible();
    await ada.page.waitForLoadState("networkidle");
    const bytes = (await Promise.all(sizes)).reduce(
      (sum, size) => sum + size.responseHeadersSize + size.responseBodySize,
      0,
    );
    expect(bytes).toBeGreaterThan(10_000);
    expect(bytes).toBeLessThan(100_000);
  }
});
