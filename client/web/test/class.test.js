import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addText } from "../core/text.js";
import { shownName, shownNames } from "../games/class/names.js";
import { drawOf } from "../games/class/state.js";
import { payoffFault, presetDraft, readDraft } from "../games/class/teacher/draft.js";

const english = JSON.parse(readFileSync(new URL("../../../translations/en.json", import.meta.url)));
addText(english);

const SECONDS = { min: 0, max: 300 };
function draftOf(first) {
  const draft = { ...presetDraft("shadow"), design: "within", neutral: false, seconds: "20" };
  Object.assign(draft.treatments[0], first);
  return draft;
}

test("three dice draw each number from 1 to 100 equally often", () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const draws = faces.flatMap((a) => faces.flatMap((b) => faces.flatMap((c) => drawOf([a, b, c]) ?? [])));
  const twiceEach = Array.from({ length: 200 }, (_, i) => Math.floor(i / 2) + 1);
  assert.deepEqual(
    draws.sort((a, b) => a - b),
    twiceEach,
  );
});

test("payoffs that the server would refuse are blamed on their fields", () => {
  const faultOf = (typed, neutral = false) => payoffFault(draftOf(typed).treatments[0], neutral);
  for (const [typed, problem, ...fields] of [
    [{ temptation: "40" }, /“Lone defector” must pay more than “Both cooperate”/, "temptation", "reward"],
    [{ punishment: "40" }, /“Both cooperate” must pay more than “Both defect”/, "reward", "punishment"],
    [{ sucker: "25" }, /“Both defect” must pay more than “Lone cooperator”/, "punishment", "sucker"],
    [{ temptation: "68" }, /twice “Both cooperate”/, "reward", "temptation", "sucker"],
    [{ sucker: "-1001" }, /from −1,000 to 1,000/, "sucker"],
    [{ reward: "" }, /whole number/, "reward"],
  ]) {
    assert.match(faultOf(typed).problem, problem);
    assert.deepEqual(faultOf(typed).fields, fields);
    assert.throws(() => readDraft(draftOf(typed), SECONDS), /Treatment 1: Check the payoffs/);
  }
  assert.equal(faultOf({ temptation: "67" }), undefined);
  assert.match(faultOf({ temptation: "40" }, true).problem, /“B against A” must pay more than “Both play A”/);
});

test("a treatment is sent as unnamed unless the teacher typed its name", () => {
  const sent = readDraft(draftOf({ name: " Short " }), SECONDS).treatments.map(({ name, unnamed }) => [name, unnamed]);
  assert.deepEqual(sent, [
    ["Short", false],
    ["75% chance", true],
  ]);
});

test("an unnamed treatment is worded for its reader, and a typed name stays", () => {
  const treatments = [
    { name: "Einmalig", unnamed: true, rounds: 1 },
    { name: "6 Runden", rounds: 6 },
    { name: "21 Runden", unnamed: true, rounds: 21 },
    { name: "75 % Chance", unnamed: true, continue: 75 },
  ];
  assert.deepEqual(shownNames(treatments), ["One shot", "6 Runden", "21 rounds", "75% chance"]);
  assert.equal(shownName(treatments, "21 Runden"), "21 rounds");
});

test("an unnamed treatment goes by its number where it would read like another", () => {
  const once = { name: "Einmalig", unnamed: true, rounds: 1 };
  assert.deepEqual(shownNames([once, once]), ["Treatment 1", "Treatment 2"]);
  assert.deepEqual(shownNames([{ name: "One shot", rounds: 3 }, once]), ["One shot", "Treatment 2"]);
});

test("every number that a noun follows picks a plural form", () => {
  const counted =
    /\{\{(\w+)\}\} (?:computer )?(?:card|character|group|match|minute|point|round|second|student|treatment)/g;
  const picksForm = (key, name) => /_(one|other)$/.test(key) && ["count", "figure"].includes(name);
  const unpicked = Object.entries(english).filter(
    ([key, text]) => key.startsWith("class.") && [...text.matchAll(counted)].some(([, name]) => !picksForm(key, name)),
  );
  assert.deepEqual(unpicked, []);
});
