// docs/tutorial.md is true. A block of it that names a file is part of that file, and `sh GAME` is run for that game.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, LONG, PHONE, test } from "./fixtures.js";

const blocks = [...readFileSync("docs/tutorial.md", "utf8").matchAll(/^```\w+ (\S+)\n(.*?)^```$/gms)];
const blocksOf = (name) => blocks.filter((block) => block[1] === name).map((block) => block[2]);

function filesOf(game) {
  const names = blocks.map((block) => block[1]).filter((name) => name.startsWith(`${game}/`));
  return Object.fromEntries(names.map((name) => [name, blocksOf(name).join("\n")]));
}

test("the tutorial's Pig is the example, whole", () => {
  const sources = readdirSync("examples/pig", { recursive: true }).filter((name) => /\.(go|js|json)$/.test(name));
  const example = sources.map((name) => [`pig/${name}`, readFileSync(`examples/pig/${name}`, "utf8")]);
  expect(filesOf("pig")).toEqual(Object.fromEntries(example));
  const code = example.flatMap(([name, text]) => (name.endsWith(".json") ? [] : text.match(/\n/g)));
  expect(code.length).toBeLessThan(300);
});

test(
  "the tutorial's card game builds by its commands, hides the hands, and plays to its end",
  LONG,
  async ({ server, person }) => {
    const folder = await mkdtemp(join(tmpdir(), "parlor-tutorial-"));
    const run = (script, cwd) =>
      execFileSync("sh", ["-ec", script], { cwd, stdio: "pipe", env: { ...process.env, PARLOR: resolve() } });
    const [setUp, check] = blocksOf("highcard");
    try {
      run(setUp, folder);
      for (const [name, text] of Object.entries(filesOf("highcard"))) writeFileSync(join(folder, name), text);
      run(`${check}go build`, join(folder, "highcard"));
      server.binary = join(folder, "highcard", "highcard");
      await server.restart();
    } finally {
      await rm(folder, { recursive: true });
    }

    const room = await server.createRoom("highcard");
    const ada = await (await person("Ada", PHONE)).host(room);
    const bob = await (await person("Bob")).enter(room.link);
    const tv = await (await person("TV")).watch(room.watchLink);
    await ada.press("Start");
    for (const player of [ada, bob]) await expect(player.button(/^Play \d+$/)).toHaveCount(3);
    await tv.until(({ game }) => game.waiting?.length === 2);
    expect(tv.state.game.hand).toBeNull();
    expect(new Set([...ada.state.game.hand, ...bob.state.game.hand]).size).toBe(6);

    // A longer hand than this game's wraps, and its last row is no larger.
    const widths = await ada.page.locator(".hand").evaluate((hand) => {
      const long = hand.cloneNode();
      long.style.setProperty("--cards", 13);
      long.append(...Array.from({ length: 13 }, () => hand.firstChild.cloneNode()));
      hand.after(long);
      const widths = [...long.children].map((card) => card.offsetWidth);
      long.remove();
      return widths;
    });
    expect(widths).toEqual(Array(13).fill(44));

    for (let trick = 0; trick < 3; trick++) {
      for (const player of [ada, bob]) await player.press(`Play ${player.state.game.hand[0]}`);
    }
    await tv.until(({ room }) => room.last_match);
    const [winner] = tv.state.room.last_match.places;
    await expect(tv.page.getByRole("region", { name: "Result" }).getByRole("heading")).toHaveText(winner.name);
    await expect(ada.page.getByRole("region", { name: "Controls" })).toContainText("The match is over.");
  },
);
