// What the review says of one step.

/** @import { Course } from "./course.js" */
import { counted } from "../common/words.js";

/** A chance as whole percentage points. @param {number} chance */
export const pointsOf = (chance) => Math.round(100 * Math.abs(chance));

/** Only a certainty reads 0% or 100%. @param {number} chance */
function percent(chance) {
  if (chance > 0 && chance < 0.01) return "under 1%";
  return chance < 1 && chance > 0.99 ? "over 99%" : `${pointsOf(chance)}%`;
}

/** @type {(course: Course, step: number) => string} */
export function placeOf({ moves, shared, trunk, chances, tables, winnableUntil, lostFrom }, step) {
  if (trunk && step >= shared) {
    const [made, all] = [step - shared, moves.length - shared];
    return made ? `The better line: move ${made} of ${all}` : "The better line";
  }
  const place = step ? `After move ${step} of ${moves.length}` : "The start";
  const piles = Object.entries(tables[step]);
  if (piles.every(([pile, cells]) => pile[0] === "f" || !cells.length)) return `${place}: won`;
  if (step < chances.length) return `${place}: ${percent(chances[step])} chance`;
  if (step <= winnableUntil) return `${place}: can be won`;
  return step >= lostFrom ? `${place}: cannot be won` : `${place}: the solver could not tell`;
}

/** @type {(course: Course, step: number) => string} */
export function nextOf({ texts, mistakes, turns, trunk, chances, lostFrom }, step) {
  const luck = turns.find(({ move }) => move === step)?.luck;
  const cost = mistakes.find(({ move }) => move === step + 1)?.cost;
  const sentences = [];
  if (luck) {
    const size = counted(pointsOf(luck), "point");
    sentences.push(luck > 0 ? `Good luck gave you ${size}.` : `Bad luck cost you ${size}.`);
  }
  if (chances.length && step && step === lostFrom) sentences.push("In hindsight, no win is left.");
  if (step >= texts.length) sentences.push(trunk ? "The line ends here." : "The game ends here.");
  else if (cost) sentences.push(`Next, a mistake: ${texts[step]}`);
  else sentences.push(`Next: ${texts[step]}`);
  return sentences.join(" ");
}
