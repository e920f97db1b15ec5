import assert from "node:assert/strict";
import { test } from "node:test";
import { KINDS, lessonIn, nextStep } from "../../src/solitaire/site/static/js/guide/steps.js";
import { view } from "./support.js";

/** Columns as text, with a dash for each face-down card. */
function table(columns, moves, changes = {}) {
  const tableau = Array.from({ length: 7 }, (_, index) => {
    const cards = columns[index]?.match(/\w\w/g) ?? [];
    return { hidden: columns[index]?.match(/-/g)?.length ?? 0, cards };
  });
  return view(0, { tableau, moves: ["draw", ...moves], ...changes });
}

test("a move teaches the first of its kinds that is new", () => {
  const seen = table(["-KS QH"], ["KS>t2"]);
  const known = [];
  while (lessonIn("KS>t2", seen, known)) known.push(lessonIn("KS>t2", seen, known));
  assert.deepEqual(known, ["king", "run", "turn"]);
});

test("a new kind of move comes before one that turns a card up", () => {
  const seen = table(["-7H", "8S", "AS"], ["7H>t2", "AS>f"]);
  assert.deepEqual(nextStep(seen, ["column", "turn"]), { move: "AS>f", lesson: "home" });
  assert.deepEqual(nextStep(seen, KINDS), { move: "7H>t2", lesson: undefined });
});

test("it draws sooner than go round in circles", () => {
  const foundations = { C: 0, D: 7, H: 0, S: 0 };
  const seen = table(["KS", "-8S 7H", "8C"], ["KS>t4", "7H>t3", "7D>t3"], { foundations });
  assert.deepEqual(nextStep(seen, []), { move: "draw", lesson: "draw" });
});

test("a draw from an empty stock turns the waste over", () => {
  assert.equal(nextStep(table([], [], { stock: 0, waste: ["5D"] }), ["draw"]).lesson, "recycle");
});
