import assert from "node:assert/strict";
import { test } from "node:test";
import { Tape } from "../replay/tape.js";

function tapeOf(head) {
  const reads = [];
  const read = async (after) => {
    reads.push(after);
    return { events: Array.from({ length: Math.min(500, head - after) }, (_, i) => ({ seq: after + i + 1 })) };
  };
  return { tape: new Tape(read, head), reads };
}

test("a search crosses pages in both directions, and stops at the ends", async () => {
  const { tape } = tapeOf(600);
  const hundreds = ({ seq }) => seq % 400 === 0;
  const found = [
    await tape.find(1, 1, hundreds),
    await tape.find(599, -1, hundreds),
    await tape.find(400, 1, hundreds),
    await tape.find(400, -1, hundreds),
  ];
  assert.deepEqual(found, [400, 400, 600, 1]);
});

test("a step back from the end of 100,000 events reads one page", async () => {
  const { tape, reads } = tapeOf(100_000);
  assert.equal(await tape.find(100_000, -1, ({ seq }) => seq % 10 === 0), 99_990);
  assert.equal(reads.length, 1);
});
