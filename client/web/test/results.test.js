import assert from "node:assert/strict";
import { test } from "node:test";
import { inOrder, inPages, pointsGained, rowsThatFit, scoreWriter, unbroken } from "../ending/results.js";

test("a match gives a point for each person beaten, and none for computers, equals or the unranked", () => {
  const places = [
    { player: "ada", place: 1 },
    { player: "bob", place: 1 },
    { player: "bot", place: 3, computer: "bold" },
    { player: "cat", place: 4 },
    { player: "late" },
  ];
  assert.deepEqual(Object.fromEntries(pointsGained(places)), { ada: 1, bob: 1, cat: 0 });
  assert.equal(pointsGained(places.slice(2)).size, 0);
});

test("a match's scores all have the game's decimals, or else two if any is a fraction", () => {
  const five = (other, game) => scoreWriter([{ score: 5 }, { score: other }], game)(5);
  assert.deepEqual([five(0), five(2.5), five(0, { score_decimals: 2 })], ["5", "5.00", "5.00"]);
});

test("equal places are listed by name, and the unranked last", () => {
  const places = [
    { name: "Zoe", place: 1 },
    { name: "Steady 10", place: 2 },
    { name: "Steady 2", place: 2 },
    { name: "Bob" },
    { name: "Ada" },
  ];
  assert.deepEqual(
    inOrder(places).map(({ name }) => name),
    ["Zoe", "Steady 2", "Steady 10", "Ada", "Bob"],
  );
});

test("the unranked are listed by score, as a league's standings have them, and then by name", () => {
  const places = [
    { name: "Ada", score: 3 },
    { name: "Cat", score: 5 },
    { name: "Bob", score: 5 },
    { name: "Zoe", score: 1, place: 1 },
  ];
  assert.deepEqual(
    inOrder(places).map(({ name }) => name),
    ["Zoe", "Bob", "Cat", "Ada"],
  );
});

test("a list that is short of room shows its top and the viewer's own row, and never part of a row", () => {
  const heights = [20, 20, 40, 20, 20, 20];
  assert.deepEqual(rowsThatFit(heights, 140, 5), [0, 1, 2, 3, 4, 5]);
  assert.deepEqual(rowsThatFit(heights, 99, 5), [5, 0, 1]);
  assert.deepEqual(rowsThatFit(heights, 99, -1), [0, 1, 2]);
});

test("joint winners, whom the headline names, make way for the rest", () => {
  assert.deepEqual(rowsThatFit([20, 20, 20, 20, 20], 60, -1, 3), [3, 4]);
  assert.deepEqual(rowsThatFit([20, 20, 20], 40, -1, 3), [0, 1]);
});

test("one tall row shortens only its own page of a TV's list", () => {
  assert.deepEqual(inPages([20, 20, 20, 70, 20, 20, 20], 60), [[0, 1, 2], [3], [4, 5, 6]]);
});

test("a TV's last page has two rows rather than one, if they fit", () => {
  assert.deepEqual(inPages([20, 20, 20, 20, 20], 80), [
    [0, 1, 2],
    [3, 4],
  ]);
  assert.deepEqual(inPages([20, 20, 20, 70], 80), [[0, 1, 2], [3]]);
});

test("a name does not break at its hyphens, unless the word may be too wide for a line", () => {
  assert.equal(unbroken("Anne-Marie Smith-Jones"), "Anne-\u2060Marie Smith-\u2060Jones");
  assert.equal(unbroken("Featherstone-Cholmondley"), "Featherstone-Cholmondley");
});
