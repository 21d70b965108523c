import assert from "node:assert/strict";
import { test } from "node:test";
import { codeIn, initial, ordinal, percentage, wholeNumber } from "../core/format.js";

test("whole numbers are read as people type them", () => {
  const typed = { " 10 ": 10, "1,000": 1000, "1 000": 1000, "1\u00a0000": 1000, "+5": 5, "−1": -1, "１２": 12 };
  for (const [text, value] of Object.entries(typed)) assert.equal(wholeNumber(text, "It"), value);
});

test("a number that could be misread is refused, not guessed", () => {
  for (const text of ["", "1,5", "1.000", "2.5", "1e3", "ten", "10,00"]) {
    assert.throws(() => wholeNumber(text, "The bet"), /The bet must be a whole number/);
  }
});

test("a code is found in a pasted link", () => {
  for (const text of [" K3XQ7M ", "http://10.0.0.2:8080/r/K3XQ7M", "Come! https://a.example/games/r/K3XQ7M/?x=1#y"]) {
    assert.equal(codeIn(text), "K3XQ7M");
  }
});

test("an initial is one whole character", () => {
  assert.deepEqual(["ada", "👩‍👩‍👧 us", "李"].map(initial), ["A", "👩‍👩‍👧", "李"]);
});

test("places are written as ordinals", () => {
  assert.equal([1, 2, 3, 4, 11, 12, 13, 21, 60].map(ordinal).join(" "), "1st 2nd 3rd 4th 11th 12th 13th 21st 60th");
});

test("a percentage is read with or without its sign, and refused out of range", () => {
  assert.deepEqual(
    ["5", " 2.5 %", "2,5", ""].map((text) => percentage(text, "It")),
    [0.05, 0.025, 0.025, 0],
  );
  for (const text of ["101", "-1", "some"]) assert.throws(() => percentage(text, "It"), /from 0 to 100/);
});
