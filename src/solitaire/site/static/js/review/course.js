// A line of play to step through: the game as it was played, a better line, or one from hindsight.

/** @import { Table } from "../board/piles.js" */
/** @import { BestLine, Mistake, Review as Reply } from "../common/types.js" */
import { tableOf, tablesAfter } from "../board/piles.js";

/**
 * One that is no longer pending.
 * @typedef {Reply & {[Part in "chances" | "ledger" | "accuracy"]: NonNullable<Reply[Part]>}} Review
 */

/**
 * @typedef {object} Course
 * @property {string[]} moves
 * @property {string[]} texts each move in words
 * @property {Table[]} tables the start, then one after each move
 * @property {number} shared how many of its moves were really played
 * @property {number} lostFrom past the end if none is known to be lost
 * @property {number[]} chances for the positions that were really reached
 * @property {Mistake[]} mistakes
 * @property {Review["turns"]} turns
 * @property {boolean} [stopsShort] for a line that is after points, whether it ends with no win
 * @property {Course} [trunk] for a better line, the game that it branches from
 */

/** @type {(review: Review) => Course} */
export function playedCourse(review) {
  const { moves, mistakes, turns } = review;
  const start = tableOf(review.start);
  return {
    moves,
    texts: review.actions,
    tables: [start, ...tablesAfter(start, moves, review.draw)],
    shared: moves.length,
    lostFrom: review.lost_from ?? moves.length + 1,
    chances: review.chances,
    mistakes,
    turns,
  };
}

/** @type {(played: Course, shared: number, line: string[], texts: string[], draw: number) => Course} */
function branch(played, shared, line, texts, draw) {
  const moves = [...played.moves.slice(0, shared), ...line];
  const tables = played.tables.slice(0, shared + 1);
  return {
    moves,
    texts: [...played.texts.slice(0, shared), ...texts],
    tables: [...tables, ...tablesAfter(tables[shared], line, draw)],
    shared,
    lostFrom: played.lostFrom <= shared ? played.lostFrom : moves.length + 1,
    chances: played.chances.slice(0, shared + 1),
    mistakes: played.mistakes.filter(({ move }) => move <= shared),
    turns: played.turns.filter(({ move }) => move <= shared),
  };
}

/** @type {(review: Review, played: Course) => Course | null} */
export function winningCourse({ line_from, line, line_texts, draw }, played) {
  if (line_from === null || !line.length) return null;
  return branch(played, line_from, line, line_texts, draw);
}

/** @type {(review: Review, played: Course, line: BestLine) => Course} */
export const bestCourse = ({ draw }, played, { moves, actions, won }) => ({
  ...branch(played, 0, moves, actions, draw),
  stopsShort: !won,
});

/** @type {(review: Review, played: Course, mistake: Mistake) => Course} */
export const betterCourse = ({ draw }, played, { move, better, better_texts }) => ({
  ...branch(played, move - 1, better, better_texts, draw),
  trunk: played,
});
