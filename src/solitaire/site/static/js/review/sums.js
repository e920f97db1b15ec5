// The ledger's rows, in whole percentages that add up.

/** @import { Review } from "./course.js" */

/** @typedef {{name: "start" | "luck" | "mistakes" | "slips" | "end", from: number, to: number}} Row */

/** @type {(chance: number) => number} */
const whole = (chance) => Math.floor(100 * chance + 0.5);

/**
 * Each bar begins where the last ended. Luck takes up what rounding leaves over, as in the headline.
 * @type {(ledger: Review["ledger"]) => Row[]}
 */
export function rowsOf({ start, mistakes, slips, end }) {
  const [first, last] = [whole(start), whole(end)];
  const played = last + whole(slips);
  const dealt = played + whole(mistakes);
  return [
    { name: "start", from: 0, to: first },
    { name: "luck", from: first, to: dealt },
    { name: "mistakes", from: dealt, to: played },
    { name: "slips", from: played, to: last },
    { name: "end", from: 0, to: last },
  ];
}
