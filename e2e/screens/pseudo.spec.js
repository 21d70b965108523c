// Every word on every screen comes from a catalog.
import { expect } from "@playwright/test";
import { MESSAGES, NAMES } from "./cast.js";
import { report, settle, summarize } from "./check.js";
import { recordLettering } from "./lettering.js";
import { eitherSpelling, speakPseudo, translate } from "./pseudo.js";
import { ROWS } from "./rows/index.js";
import { test } from "./scene.js";
import { DESKTOP, mainSize } from "./sizes.js";
import { untranslated } from "./wording.js";

test("the pseudo-language changes every letter, but no placeholder or reference", () => {
  expect(translate("Bet {{chips, number}} on $t(craps.{{spot}})")).toBe("Ḃéţ {{chips, number}} öñ $t(craps.{{spot}})");
  for (const spelling of ["Bet 10", "Ḃéţ 10"]) {
    expect(spelling).toMatch(eitherSpelling("Bet 10"));
    expect(spelling).toMatch(eitherSpelling(/^bet \d+$/i));
  }
  expect("Bet 100").not.toMatch(eitherSpelling("Bet 10"));
});

test("English is found wherever it is seen or heard but in what people wrote, as is an unmarked name", async ({
  page,
}) => {
  await page.evaluate(recordLettering);
  await page.setContent(`<title>Lobby</title>
    <p><bdi translate="no">Alexandria Stone</bdi>: see you soon</p><p>Alex…one, AS</p><code>verify</code>
    <bdi translate="no">K3XQ7M, http://parlor.test/r/K3XQ7M</bdi><u>Alexandria Stone ŵîñš</u>
    <p>Ŕöļļ and ŵîñ</p><i>3rd</i><b hidden>chat.send</b><input placeholder="Say it"><canvas aria-label="Ṽîéŵ"></canvas>
    <script>document.querySelector("canvas").getContext("2d").fillText("PASS", 20, 20)</script>`);
  const written = { names: ["Alexandria Stone"], typed: ["see you soon"], codes: ["K3XQ7M"] };
  expect(summarize(await untranslated(page, written))).toEqual([
    'catalog: document.title "Lobby" has English: Lobby',
    'catalog: body u "Alexandria Stone ŵîñš" lets a translator change Alexandria Stone',
    'catalog: body p "Ŕöļļ and ŵîñ" has English: and',
    'catalog: body i "3rd" has English: rd',
    'catalog: body b "chat.send" shows the key chat.send',
    'catalog: body input[placeholder] "Say it" has English: Say it',
    'catalog: body canvas "PASS" has English: PASS',
  ]);
});

for (const row of ROWS.filter(({ englishOnly }) => !englishOnly)) {
  test(`${row.title}, in the pseudo-language`, async ({ scene }) => {
    await speakPseudo(scene.page, scene.server);
    await scene.show(row);
    const faults = [];
    // A canvas letters only what it has room for.
    for (const size of [mainSize(row), DESKTOP]) {
      await scene.resize(size);
      await settle(scene.page);
      faults.push(...(await untranslated(scene.page, scene.written)));
    }
    if (faults.length) throw report("This text is in no catalog:", summarize(faults));
  });
}

test("news and announcements are in the pseudo-language as they happen", async ({ scene }) => {
  const { page, crowd, viewer } = scene;
  await speakPseudo(page, scene.server);
  const room = await crowd.open("craps", { betting_seconds: 0 }, { seated: 4 });
  const [host, me, rowdy, leaver] = room.players;
  await viewer.enter(room, me);
  const faults = [];
  for (const [guest, type, data] of [
    [host, "craps.bet", { spot: "pass", amount: 5 }],
    [me, "craps.bet", { spot: "pass", amount: 5 }],
    [host, "craps.roll"],
    [rowdy, "chat", { text: MESSAGES[0] }],
    [rowdy, "rename", { name: NAMES[2].split(" ")[1] }],
    [leaver, "stand"],
    ...[true, false].flatMap((on) => [
      [host, "configure", { locked: on }],
      [host, "configure", { paused: on }],
      [host, "configure", { quiet_spectators: on }],
      [host, "mute", { player: me.id, muted: on }],
    ]),
    [host, "ban", { player: rowdy.id }],
    [host, "unban", { player: rowdy.id }],
    [host, "switch_game", { game: "dilemma" }],
    [host, "dilemma.start", { left: "human", right: "human", games: 1, fast: true }],
    [host, "dilemma.play", { game: 1, round: 1, card: "defect" }],
    [me, "dilemma.play", { game: 1, round: 1, card: "cooperate" }],
    [host, "hand_over", { player: me.id }],
    [me, "remove", { player: host.id }],
  ]) {
    const { seq } = await guest.send(type, data);
    await scene.person.until((state) => state.seq >= seq);
    await settle(page);
    faults.push(...(await untranslated(page, scene.written)));
  }
  await expect(page.locator("#announcer")).not.toBeEmpty();
  if (faults.length) throw report("This text is in no catalog:", summarize(faults));
});
