import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addText } from "../core/text.js";
import { STRATEGIES } from "../games/class/debrief/figures.js";
import { onAnswers, onEarnings, onFirstRounds, onMix, onRounds, onTheory } from "../games/class/debrief/sentences.js";

addText(JSON.parse(readFileSync(new URL("../games/class/debrief/text/en.json", import.meta.url))));

const say = (slide, ...treatments) => slide(treatments).replace(/[\u2068\u2069“”]/g, "");
/** Percentages as counts. Null has no cards. */
const counts = (...rates) => rates.map((rate) => ({ cooperated: rate ?? 0, cards: rate === null ? 0 : 100 }));
const opening = (name, ...rates) => ({ name, first_rounds: counts(...rates) });
const rounds = (name, ...rates) => ({ name, by_round: counts(...rates), overall: counts(rates[0])[0] });

test("first rounds name every treatment that ties, by the figure that is shown", () => {
  const nearly = { name: "B", first_rounds: [{ cooperated: 601, cards: 1000 }] };
  assert.equal(
    say(onFirstRounds, opening("A", 50, 70), nearly, opening("C", 10), opening("D", null)),
    "You opened with cooperation most in A and B (60%), and least in C (10%).",
  );
  assert.match(say(onFirstRounds, opening("A", 60), nearly), /equally often.* 60%/);
});

test("first rounds rank no two treatments that are under five points apart", () => {
  const ranked = (...rates) => say(onFirstRounds, ...rates.map((rate, i) => opening("ABCD"[i], rate)));
  assert.match(ranked(58, 54), /about equally often.*: 54% to 58% of the time/);
  assert.match(ranked(60, 55), /most in A \(60%\), and least in B \(55%\)/);
  assert.match(ranked(59, 60, 12, 10), /most in B and A \(60% and 59%\), and least in D and C \(10% and 12%\)/);
  assert.match(ranked(56, 53, 50), /most in A \(56%\), and least in C \(50%\)/);
});

test("a lone treatment's first rounds go from its first match with cards to its last", () => {
  assert.match(say(onFirstRounds, opening("A", null, 40, 90, 20)), /fell from 40% in match 2 to 20% in match 4/);
  assert.match(say(onFirstRounds, opening("A", 40)), /^You opened with cooperation 40% of the time/);
});

test("rounds tell of the greatest change, and of none in one-shot play", () => {
  assert.equal(
    say(onRounds, rounds("A", 90), rounds("B", 50, 60), rounds("C", 70, 70, 5)),
    "In C, cooperation fell from 70% in round 1 to 5% in round 3.",
  );
  assert.match(say(onRounds, rounds("A", 20), rounds("B", 40)), /no later rounds.* 30%/);
});

test("answers speak only of the cards that were met", () => {
  const answers = (name, ...rates) => ({
    name,
    after_cooperate: counts(...rates)[0],
    after_defect: counts(...rates)[1],
  });
  assert.match(say(onAnswers, answers("A", 60, 50), answers("B", 90, 10)), /^In B.* 90% .*cooperation, and 10% /);
  assert.match(say(onAnswers, answers("A", null, null), answers("B", 100, null)), /^In B.* no defection to answer/);
  assert.match(say(onAnswers, answers("A", null, null)), /no answers/);
});

test("earnings claim a link only where enough students clearly show one", () => {
  const earning = (name, ...points) => ({ name, earnings: points.map((earned, i) => [i / 10, earned, 1]) });
  const [up, down] = [earning("A", -9, -7, -6, -3, -1), earning("B", 5, 4, 4, 2, 1)];
  const scattered = earning("C", 1, 5, 2, 4, 3);
  assert.match(say(onEarnings, up, down, scattered), /more in A, but less in B\.$/);
  assert.match(say(onEarnings, down, scattered), /less in B, with no clear link elsewhere/);
  assert.match(say(onEarnings, up), /tended to earn more\.$/);
  assert.match(say(onEarnings, earning("Two", 5, 0), earning("Level", 3, 3, 3, 3, 3), scattered), /no clear link/);
});

test("theory sets the treatments that allow cooperation against the rest", () => {
  const [allowed, known] = [
    { ...rounds("A", 70), equilibrium: true },
    { ...rounds("B", 20), equilibrium: false },
  ];
  assert.match(say(onTheory, allowed, known), /in A, where you cooperated 70% of the time, against 20% elsewhere/);
  assert.match(say(onTheory, allowed, { ...known, equilibrium: true }), /each treatment played.* from 20% to 70%/);
  assert.match(say(onTheory, known), /allows no cooperation.* 20%/);
});

test("the mix names no leader in a tie, and counts five strategies as one in one-shot play", () => {
  const mix = (treatment, ...shares) => ({
    ...treatment,
    estimate: { shares: Object.fromEntries(STRATEGIES.map((id, i) => [id, shares[i] ?? 0])) },
  });
  const once = mix(rounds("A", 50), 0.3, 0.14, 0.14, 0.14, 0.14, 0.14);
  const [tied, grim] = [mix(rounds("B", 50, 50), 0.2, 0.4, 0.4), mix(rounds("C", 50, 50), 0.3, 0, 0.7)];
  assert.match(say(onMix, once, tied, grim), /to open with cooperation in A \(70%\), and grim trigger in C \(70%\)/);
  assert.match(say(onMix, tied), /no one strategy leads.* 40% each/);
  assert.match(say(onMix, mix(tied, 0.2, 0.39, 0.41)), /no one strategy clearly leads.* 39% to 41% each/);
  assert.match(say(onMix, tied, grim), /^In C, /);
  assert.match(say(onMix, grim, grim), /^In each treatment played.* grim trigger/);
});
