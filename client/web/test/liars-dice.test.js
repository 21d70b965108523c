import assert from "node:assert/strict";
import { test } from "node:test";
import { commitOf, diceOf } from "../dice/checker.js";
import { Audit } from "../games/liars_dice/audit.js";
import { chanceOf } from "../games/liars_dice/chance.js";
import { layOut } from "../games/liars_dice/layout.js";
import { showdownAt } from "../games/liars_dice/showdown.js";
import { FACES, legalBid, matching, startingCount } from "../games/liars_dice/state.js";

const players = [
  { player: "ada", seat: 0, dice: 5 },
  { player: "bo", seat: 2, dice: 3 },
  { player: "cy", seat: 3, dice: 0 },
  { player: "di", seat: 7, dice: 2 },
];

test("a bid starts at the lowest, and no wish makes it illegal", () => {
  const afterThreeFours = { players, lowest: [0, 4, 4, 4, 3, 3] };
  assert.deepEqual(legalBid(afterThreeFours), { count: 3, face: 5 });
  assert.deepEqual(legalBid(afterThreeFours, { face: 2 }), { count: 4, face: 2 });
  assert.deepEqual(legalBid(afterThreeFours, { face: 6, count: 7 }), { count: 7, face: 6 });
  assert.deepEqual(legalBid(afterThreeFours, { face: 4, count: 3 }), { count: 4, face: 4 });
  assert.deepEqual(legalBid(afterThreeFours, { face: 1, count: 11 }), { count: 10, face: 5 });
  assert.equal(legalBid({ players, lowest: [0, 0, 0, 0, 0, 0] }), undefined);
});

test("a turn starts just under what the table should hold, unless the lowest raise is near that", () => {
  const start = (dice, wild_ones, least) =>
    startingCount({ players: [{ dice }], wild_ones, bids: least ? [{}] : [], lowest: FACES.map(() => least ?? 1) });
  const openings = (wild) => [2, 10, 20, 40].map((dice) => start(dice, wild));
  assert.deepEqual(openings(true), [1, 2, 5, 12]);
  assert.deepEqual(openings(false), [1, 1, 2, 5]);
  const raises = [2, 8, 9, 12, 15].map((least) => start(40, true, least));
  assert.deepEqual(raises, [12, 12, 9, 12, 15]);
});

test("the chance of a bid equals the share of all deals in which it holds", () => {
  const hand = [1, 4, 4];
  const deals = [1, 2, 3, 4].reduce((all) => all.flatMap((deal) => FACES.map((face) => [...deal, face])), [hand]);
  for (const wild of [true, false]) {
    for (const face of FACES.slice(wild ? 1 : 0)) {
      for (let count = 1; count <= 7; count++) {
        const share = deals.filter((deal) => matching(deal, face, wild) >= count).length / deals.length;
        const chance = chanceOf({ count, face }, hand, 7, wild);
        assert.ok(Math.abs(chance - share) < 1e-12, `${count} × ${face}: ${chance}, not ${share}`);
        assert.deepEqual([chance === 0, chance === 1], [share === 0, share === 1]);
      }
    }
  }
});

/** An honest round, as Ada is shown it. */
function round(number = 1, secret = "5a".repeat(32)) {
  const dealt = players.filter(({ dice }) => dice);
  const hands = Object.fromEntries(dealt.map(({ player, seat, dice }) => [player, diceOf(secret, [`${seat}`], dice)]));
  const seats = Object.fromEntries(dealt.map(({ player, seat }) => [player, seat]));
  const found = matching(Object.values(hands).flat(), 4, true);
  const bid = { player: "ada", count: found + 1, face: 4 };
  return {
    deal: { phase: "bidding", round: number, commit: commitOf(secret), players, hand: [...hands.ada], wild_ones: true },
    call: { round: number, player: "bo", bid, hands, seats, found, loser: "ada", secret },
  };
}

function audited(...views) {
  const audit = new Audit({ commitOf, diceOf });
  for (const view of views) audit.see(view, "ada");
  return audit;
}

const findings = ({ checked, incomplete, fault }) => [checked, incomplete, fault];
const other = (face) => (face % 6) + 1;

test("an honest call is counted once, however often it is seen", () => {
  const { deal, call } = round();
  const audit = audited(deal, { ...deal, phase: "reveal", call }, { ...round(2).deal, call });
  assert.deepEqual(findings(audit), [1, false, undefined]);
});

for (const [what, reason, doctor] of [
  ["another secret, with hands to match", "secret", ({ call }) => Object.assign(call, round(1, "77".repeat(32)).call)],
  ["a changed die", "hands", ({ call }) => call.hands.bo.splice(0, 1, other(call.hands.bo[0]))],
  ["a die left out", "hands", ({ call }) => call.hands.bo.pop()],
  ["a hand left out", "hands", ({ call }) => delete call.hands.di],
  ["a hand for someone who is out", "hands", ({ call }) => Object.assign(call.hands, { cy: [4] })],
  ["a false hand for the viewer at the deal", "own", ({ deal }) => deal.hand.splice(0, 1, other(deal.hand[0]))],
  ["a wrong count", "count", ({ call }) => call.found--],
  ["the wrong loser", "count", ({ call }) => Object.assign(call, { loser: "bo" })],
]) {
  test(`the check catches ${what}, and an honest round does not hide it`, () => {
    const [bad, good] = [round(), round(2)];
    doctor(bad);
    const views = [bad, good].flatMap(({ deal, call }) => [deal, { ...deal, phase: "reveal", call }]);
    assert.equal(audited(...views).fault, reason);
  });
}

test("the check catches a commitment that changes during a round", () => {
  assert.equal(audited(round().deal, round(1, "77".repeat(32)).deal).fault, "changed");
});

const dealt = ({ deal, call }) => {
  const dice = Object.fromEntries(Object.entries(call.hands).map(([player, hand]) => [player, hand.length]));
  return { type: "liars_dice.round", data: { round: deal.round, commit: deal.commit, seats: call.seats, dice } };
};
const called = ({ call }) => ({ type: "liars_dice.called", data: call });

/** What is found by a browser that saw the first round dealt, and comes back to a view. Without events, fetching fails. */
async function afterGap(view, events) {
  const audit = audited(round().deal);
  await audit.resume(view, "ada", async () => events ?? assert.fail());
  return findings(audit);
}

test("nothing is fetched on arrival, within a round, or for a call that is still on show", async () => {
  const { deal, call } = round();
  assert.deepEqual(await afterGap(deal), [0, false, undefined]);
  assert.deepEqual(await afterGap({ ...round(2).deal, call }), [1, false, undefined]);
  const newcomer = audited();
  await newcomer.resume({ ...round(3).deal, call: round(2).call }, "ada", assert.fail);
  assert.deepEqual(findings(newcomer), [0, false, undefined]);
});

test("calls that were missed are fetched and counted once each, and owned up to if they cannot be", async () => {
  const [first, second, third] = [1, 2, 3].map((number) => round(number));
  const events = [called(first), dealt(second), called(second), dealt(third)];
  const now = { ...third.deal, call: second.call };
  assert.deepEqual(await afterGap(now, events), [2, false, undefined]);
  assert.deepEqual(await afterGap({ ...now, round: 2, phase: "reveal" }, events.slice(0, 3)), [2, false, undefined]);
  assert.deepEqual(await afterGap(now, events.slice(1)), [1, true, undefined]);
  assert.deepEqual(await afterGap(now, []), [0, true, undefined]);
  assert.deepEqual(await afterGap(now), [0, true, undefined]);
});

test("a fetched call is held to its deal, whether that was seen or fetched", async () => {
  const swapped = (number) => called(round(number, "77".repeat(32)));
  for (const events of [[swapped(1)], [called(round()), dealt(round(2)), swapped(2)]])
    assert.equal((await afterGap(round(3).deal, events))[2], "secret");
});

test("a round that was called off during a gap needs no check", async () => {
  const switched = { type: "game_switched", data: { options: { wild_ones: true } } };
  assert.deepEqual(await afterGap({ phase: "waiting", round: 1 }, [switched]), [0, false, undefined]);
});

test("a call whose deal was not seen is not counted as checked", () => {
  const { deal, call } = round();
  assert.deepEqual(findings(audited({ ...deal, phase: "reveal", call })), [0, false, undefined]);
});

test("cups lift from the caller round to the bidder, and the verdict waits for the whole count", () => {
  const { call } = round();
  const moments = Array.from({ length: 101 }, (_, i) => showdownAt(call, true, i / 100));
  assert.deepEqual([...moments[0].cups.keys()], ["bo", "di", "ada"]);
  assert.deepEqual([moments[0].tally, moments[100].decided, moments[100].rolled], [0, true, 1]);
  for (const { cups, tally, decided, rolled } of moments) {
    assert.ok([...cups.values()].filter(({ lift }) => lift > 0 && lift < 1).length <= 1);
    assert.ok(decided ? tally === call.found : rolled === 0);
  }
});

test("every place is on the felt and clear of the others, for any number of cups", () => {
  const apart = (a, b) => a.x + a.w <= b.x || b.x + b.w <= a.x || a.y + a.h <= b.y || b.y + b.h <= a.y;
  for (const [w, h] of [
    [300, 270],
    [368, 372],
    [368, 520],
    [1010, 580],
    [1500, 400],
  ]) {
    for (let cups = 0; cups <= 8; cups++) {
      const { seats, centre, trail } = layOut({ x: 0, y: 0, w, h }, cups, 11, true);
      assert.equal(seats.length, cups);
      const boxes = [...seats, centre, trail];
      for (const [i, box] of boxes.entries()) {
        const inside = box.x >= 0 && box.y >= 0 && box.x + box.w <= w && box.y + box.h <= h;
        assert.ok(inside && boxes.slice(i + 1).every((next) => apart(box, next)), `${cups} cups on ${w} × ${h}: ${i}`);
      }
    }
  }
});
