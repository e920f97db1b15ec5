// Which move the guide points to next, and which kind of move that is there to teach.

/** @import { View } from "../common/types.js" */
import { cardOf, locate, pileOf, tableOf } from "../board/piles.js";

/** In the order in which they are taught, when there is a choice. */
export const KINDS = /** @type {const} */ ([
  "column",
  "turn",
  "home",
  "run",
  "king",
  "draw",
  "waste",
  "recycle",
]);

/**
 * @typedef {typeof KINDS[number]} Kind
 * @typedef {Pick<View, "stock" | "waste" | "foundations" | "tableau" | "moves">} Seen
 * @typedef {{move: string, lesson?: Kind}} Step
 */

/** @type {(move: string, view: Seen) => {kinds: Kind[], isUseful: boolean}} */
function judged(move, view) {
  if (move === "draw") return { kinds: [view.stock ? "draw" : "recycle"], isUseful: false };
  const table = tableOf(view);
  const from = locate(table, cardOf(move));
  if (!from || from.pile[0] === "f") return { kinds: [], isUseful: false };
  const cells = table[from.pile];
  const home = pileOf(move)[0] === "f";
  const king = !home && move[0] === "K";
  const waste = from.pile === "waste";
  const turn = Boolean(cells[from.index - 1]?.down);
  const run = from.index < cells.length - 1;
  // A move that shows several kinds teaches the first of these that is new.
  const shown = { king, run, home, waste, column: !home && !king, turn };
  const kinds = /** @type {Kind[]} */ (Object.keys(shown));
  return {
    kinds: kinds.filter((kind) => /** @type {Record<string, boolean>} */ (shown)[kind]),
    isUseful: home || waste || turn || (from.index === 0 && !king),
  };
}

/** @type {(move: string, view: Seen, known: Kind[]) => Kind | undefined} */
export const lessonIn = (move, view, known) =>
  judged(move, view).kinds.find((kind) => !known.includes(kind));

/**
 * A useful move that teaches something, or else one that turns a card up, any other, or a draw.
 * This is good advice only on the guide's deal, where no move can lose the game.
 * @type {(view: Seen, known: Kind[]) => Step}
 */
export function nextStep(view, known) {
  /** @type {(move: string) => Step} */
  const stepOf = (move) => ({ move, lesson: lessonIn(move, view, known) });
  /** @type {(step: Step) => number} */
  const order = ({ move, lesson }) =>
    lesson
      ? KINDS.indexOf(lesson)
      : KINDS.length + Number(!judged(move, view).kinds.includes("turn"));
  const useful = view.moves.filter((move) => judged(move, view).isUseful).map(stepOf);
  return useful.sort((a, b) => order(a) - order(b))[0] ?? stepOf("draw");
}
