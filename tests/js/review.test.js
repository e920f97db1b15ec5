import assert from "node:assert/strict";
import { test } from "node:test";
import { tableOf, tablesAfter } from "../../src/solitaire/site/static/js/board/piles.js";
import { stepFrom } from "../../src/solitaire/site/static/js/review/steps.js";
import { rowsOf } from "../../src/solitaire/site/static/js/review/sums.js";
import { packetsOf } from "../../src/solitaire/site/static/js/study/packets.js";

const draws = (count) => Array(count).fill("draw");
const START = tableOf({
  stock: ["2C", "3C", "AS", "4C", "5C", "6C", "7C", "8C"].reverse(),
  waste: [],
  foundations: { C: 0, D: 0, H: 0, S: 0 },
  tableau: Array(7).fill({ hidden: [], cards: [] }),
});

/** Such as "2C 3C AS* | ?? ?? ??*", where a star is in reach. */
function stockAfter(moves, { draw = 3, recycles = Infinity, isExposed = false } = {}) {
  const tables = [START, ...tablesAfter(START, moves, draw)];
  return packetsOf(tables, { draw, recycles }, isExposed)
    .map((packet) => packet.map(({ card, isInReach }) => (card ?? "??") + (isInReach ? "*" : "")))
    .map((packet) => packet.join(" "))
    .join(" | ");
}

test("a card is named only once it has been drawn, and stays known after a recycle", () => {
  assert.equal(stockAfter([]), "?? ?? ??* | ?? ?? ??* | ?? ??*");
  assert.equal(stockAfter(["draw"]), "2C 3C AS* | ?? ?? ??* | ?? ??*");
  assert.equal(stockAfter(draws(4)), "2C 3C AS* | 4C 5C 6C* | 7C 8C*");
  assert.equal(stockAfter([], { isExposed: true }), stockAfter(draws(4)));
});

test("taking a card shifts the next pass, and leaves this one as it was", () => {
  assert.equal(stockAfter([...draws(5), "AS>f"]), "2C 3C* 4C* | 5C 6C* 7C* | 8C*");
  assert.equal(stockAfter([...draws(5), "AS>f", ...draws(3)]), "2C 3C 4C* | 5C 6C 7C* | 8C*");
});

test("on the last pass, what is buried in the waste is out of reach", () => {
  const moves = [...draws(5), "AS>f"];
  assert.equal(stockAfter(moves, { recycles: 1 }), "2C 3C* | 4C 5C 6C* | 7C 8C*");
  assert.equal(stockAfter(draws(3), { recycles: 0 }), "2C 3C AS | 4C 5C 6C | 7C 8C*");
});

test("at draw 1 each card is a packet", () => {
  assert.match(stockAfter(draws(2), { draw: 1 }), /^2C\* \| 3C\* \| \?\?\* \|/);
  assert.match(stockAfter(draws(2), { draw: 1, recycles: 0 }), /^2C \| 3C\* \| \?\?\* \|/);
});

test("a run of draws is one step, either way, but a mistake within it is a stop", () => {
  const course = {
    moves: [...draws(3), "AS>f", ...draws(4)],
    mistakes: [],
    shared: 8,
    lostFrom: 9,
  };
  const stops = (steps, way) => steps.map((step) => stepFrom(course, step, way));
  assert.deepEqual(stops([0, 1, 3, 4, 8], 1), [3, 3, 4, 8, 8]);
  assert.deepEqual(stops([8, 4, 3, 0], -1), [4, 3, 0, 0]);
  course.mistakes = [{ move: 7 }];
  assert.deepEqual(stops([4, 6], 1), [6, 8]);
});

test("the ledger's rounded rows add up, with luck taking what is over as in the sentence", () => {
  const figures = (ledger) => rowsOf(ledger).map(({ from, to }) => to - from);
  assert.deepEqual(
    figures({ start: 0.644, luck: 0.054, mistakes: 0.596, slips: 0.096, end: 0.006 }),
    [64, 7, -60, -10, 1],
  );
  assert.deepEqual(
    figures({ start: 0.768, luck: 0.498, mistakes: 0, slips: 0.474, end: 0.792 }),
    [77, 49, 0, -47, 79],
  );
});
