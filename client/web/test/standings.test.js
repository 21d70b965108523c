import assert from "node:assert/strict";
import { test } from "node:test";
import { standings, tonight, tonightIsAll } from "../record/standings.js";
import { wasStruck } from "../replay/struck.js";

const record = {
  a: { name: "Sam 10", matches: 3, wins: 1, points: 4 },
  b: { name: "Sam 9", matches: 2, wins: 1, points: 4 },
  c: { name: "Zoë", matches: 3, wins: 2, points: 4 },
  d: { name: "Ada", matches: 3, wins: 3, points: 3 },
};

test("a table goes by points and then wins, and equals share a place in the order of their names", () => {
  assert.deepEqual(
    standings(record).map(({ player, place }) => `${place} ${player}`),
    ["1 c", "2 b", "2 a", "4 d"],
  );
});

test("tonight's table is empty before any match, and once the evening is over", () => {
  const state = { room: { evening: { began: 0, until: 100, record } } };
  assert.deepEqual([tonight({ room: {} }).length, tonight(state, 99).length, tonight(state, 100).length], [0, 4, 0]);
});

test("tonight's table is the season's only while it lasts and has the same figures", () => {
  const state = (season) => ({ room: { record: season, evening: { began: 0, until: 100, record } } });
  const older = { ...record, d: { ...record.d, wins: 4 } };
  assert.equal(tonightIsAll(state(structuredClone(record)), 99), true);
  assert.equal(tonightIsAll(state(record), 100), false);
  assert.equal(tonightIsAll(state(older), 99), false);
});

test("in a replay a struck match is marked from its end until the next, though that one may not be in the book", () => {
  const matches = [{ seq: 30 }, { seq: 20, struck: true }, { seq: 10 }];
  const result = (computer) => ({
    places: [
      { player: "a", place: 1 },
      { player: "b", place: 2, computer },
    ],
  });
  const marks = [5, 19, 20, 29, 30].map((seq) => wasStruck(result(), seq, matches));
  assert.deepEqual(marks, [false, false, true, true, false]);
  assert.equal(wasStruck(result("grudger"), 25, matches), false);
});
