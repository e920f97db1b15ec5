// A line of play to step through: the game as it was played, or the one that would have won.

/** @import { Table } from "../board/piles.js" */
import { dealtTable, tablesAfter } from "../board/piles.js";
import { moveInWords } from "../common/words.js";

/**
 * @typedef {object} Course
 * @property {string[]} moves
 * @property {string[]} texts each move in words
 * @property {Table[]} tables the deal, then one after each move
 * @property {number} shared how many of its moves were really played
 * @property {number} winnableUntil -1 if no position is known to be winnable
 * @property {number} lostFrom past the end if none is known to be lost
 */

/** @type {(review: Review, moves: string[]) => Table[]} */
function tablesOf(review, moves) {
  const deal = dealtTable(review.cards);
  return [deal, ...tablesAfter(deal, moves, review.draw)];
}

/** @type {(review: Review) => string[]} */
const playedTexts = (review) => review.moves.map((move) => `Next: ${moveInWords(move)}.`);

/** @type {(review: Review) => Course} */
export function playedCourse(review) {
  const { moves, winnable_until, lost_from } = review;
  const texts = playedTexts(review);
  const winnableUntil = review.outcome === "won" ? moves.length : (winnable_until ?? -1);
  const lostFrom = lost_from ?? moves.length + 1;
  const tables = tablesOf(review, moves);
  return { moves, texts, tables, shared: moves.length, winnableUntil, lostFrom };
}

/** @type {(review: Review) => Course | null} */
export function winningCourse(review) {
  const shared = review.line_from;
  if (shared === null || !review.line.length) return null;
  const moves = [...review.moves.slice(0, shared), ...review.line];
  const texts = [...playedTexts(review).slice(0, shared), ...review.line_texts];
  const tables = tablesOf(review, moves);
  return { moves, texts, tables, shared, winnableUntil: moves.length, lostFrom: moves.length + 1 };
}

/**
 * @typedef {object} Review
 * @property {"won" | "lost" | "unwinnable" | "left_winnable" | "unknown"} outcome
 * @property {string} summary
 * @property {number} draw
 * @property {string[]} cards
 * @property {string[]} moves
 * @property {number | null} fatal
 * @property {string | null} better
 * @property {string | null} better_text
 * @property {string[]} line
 * @property {string[]} line_texts
 * @property {number | null} line_from
 * @property {number | null} winnable_until
 * @property {number | null} lost_from
 */
