// The stock as the player knew it: its packets, and the cards that drawing alone would reach.

/** @import { Table } from "../board/piles.js" */

/**
 * @typedef {object} Place
 * @property {string | null} card null if it has not been seen
 * @property {boolean} isInReach
 * @property {boolean} isOnTop of the waste
 * @typedef {{draw: number, recycles: number}} Drawing the recycles are those left at the start
 */

/** @type {(tables: Table[]) => number} */
export const recyclesIn = (tables) =>
  tables.filter(({ stock }, step) => step && stock.length > tables[step - 1].stock.length).length;

/** @type {<T>(items: T[], size: number) => T[][]} */
const inGroups = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, n) =>
    items.slice(n * size, (n + 1) * size),
  );

/**
 * The waste and then the stock, in the packets of the next pass, or of this one if it is the last.
 * @param {Table[]} tables from the start of the game to the moment in question
 * @param {Drawing} drawing
 * @param {boolean} [isExposed] whether to name the cards that have not been seen
 * @returns {Place[][]}
 */
export function packetsOf(tables, { draw, recycles }, isExposed = false) {
  const { stock, waste } = tables[tables.length - 1];
  const seen = new Set(tables.flatMap((table) => table.waste.map(({ card }) => card)));
  const cards = [...waste, ...[...stock].reverse()].map(({ card }) => card);
  const hasNextPass = recyclesIn(tables) < recycles;
  /** @type {(count: number, from: number) => boolean} */
  const endsPacket = (count, from) =>
    count >= from && ((count - from) % draw === 0 || count === cards.length);
  const places = cards.map((card, index) => ({
    card: isExposed || seen.has(card) ? card : null,
    isInReach: endsPacket(index + 1, waste.length) || (hasNextPass && endsPacket(index + 1, 0)),
    isOnTop: index + 1 === waste.length,
  }));
  const parts = hasNextPass
    ? [places]
    : [places.slice(0, waste.length), places.slice(waste.length)];
  return parts.flatMap((part) => inGroups(part, draw));
}
