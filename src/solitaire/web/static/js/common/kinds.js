// A game's level and rules, in words.

/** @import { Rules } from "./types.js" */
import { capitalised, counted } from "./words.js";

/** @typedef {{level: string, rules?: Rules | null}} Kind A level, or "custom" with its rules. */

/** @type {(level: string) => string} */
export const levelName = (level) => (level === "custom" ? "House rules" : capitalised(level));

/** @param {Rules} rules */
export function rulesInWords({ draw, passes, undos, hints, scoring }) {
  return [
    `Draw ${draw}`,
    passes ? `${passes} ${passes > 1 ? "passes" : "pass"}` : "Unlimited passes",
    hints ? "Hints" : "No hints",
    undos ? counted(undos, "undo") : undos === 0 ? "No undo" : "Unlimited undo",
    scoring === "none" ? "No score" : `${capitalised(scoring)} scoring`,
  ].join(" · ");
}
