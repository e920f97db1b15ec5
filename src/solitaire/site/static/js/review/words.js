// What the review says of one step.

/** @import { Course } from "./course.js" */
import { LOCALE, sentences, t } from "../common/say.js";
import { stepFrom } from "./steps.js";

// A move that cost less than this is not worth a sentence.
const LEAST_COST = 0.02;

export const percent = new Intl.NumberFormat(`${LOCALE}-u-nu-latn`, { style: "percent" }).format;

/** Only a certainty reads 0% or 100%. @param {number} share */
export function estimate(share) {
  // Chances come in thousandths, but their differences do not quite.
  const chance = Math.max(0, Math.round(1000 * share) / 1000);
  if (chance > 0 && chance < 0.01) return `<${percent(0.01)}`;
  return chance < 1 && chance > 0.99 ? `>${percent(0.99)}` : percent(chance);
}

/** @type {(before: number, after: number) => string} */
export const changeInWords = (before, after) =>
  t("{before} → {after}", { before: estimate(before), after: estimate(after) });

/** @param {number} chance */
export function chanceInWords(chance) {
  if (chance > 0 && chance < 0.01) return t("under {percent} chance", { percent: percent(0.01) });
  if (chance < 1 && chance > 0.99) return t("over {percent} chance", { percent: percent(0.99) });
  return t("{percent} chance", { percent: percent(chance) });
}

/** @type {(course: Course, step: number) => string} */
function standingOf({ chances, tables }, step) {
  const piles = Object.entries(tables[step]);
  if (piles.every(([pile, cells]) => pile[0] === "f" || !cells.length)) return t("[position]won");
  // Only a winning line goes on past the chances.
  return step < chances.length ? chanceInWords(chances[step]) : t("can be won");
}

/** @type {(course: Course, step: number) => string} */
export function placeOf(course, step) {
  const { moves, shared, trunk } = course;
  if (trunk && step === shared) return t("The better line");
  if (trunk && step > shared) {
    const [move, all] = [step - shared, moves.length - shared];
    return t("The better line: move {move} of {all}", { move, all });
  }
  if (step && course.stopsShort) {
    return t("After move {move} of {all}", { move: step, all: moves.length });
  }
  const standing = standingOf(course, step);
  if (!step) return t("The start: {standing}", { standing });
  return t("After move {move} of {all}: {standing}", { move: step, all: moves.length, standing });
}

/**
 * What the move itself cost comes first, so that the figures lead on from the last step's.
 * @type {(before: number, luck: number, after: number) => string}
 */
function luckInWords(before, luck, after) {
  const unlooked = after - luck;
  const change = changeInWords(unlooked, after);
  return sentences(
    before - unlooked >= LEAST_COST &&
      t("The move itself: {change}.", { change: changeInWords(before, unlooked) }),
    luck > 0 ? t("Good luck: {change}.", { change }) : t("Bad luck: {change}.", { change }),
  );
}

/** @type {(course: Course, step: number) => string} */
function comingMove(course, step) {
  const { texts, mistakes, trunk, stopsShort } = course;
  const sentence = texts[step];
  if (!sentence) return trunk || stopsShort ? t("The line ends here.") : t("The game ends here.");
  if (mistakes.some(({ move }) => move === step + 1)) {
    return t("Next, a mistake: {sentence}", { sentence });
  }
  const [first, last] = [step + 1, stepFrom(course, step, 1)];
  return last > first
    ? t("Next: moves {first} to {last}, through the stock.", { first, last })
    : t("Next: {sentence}", { sentence });
}

/** @type {(course: Course, step: number) => string} */
export function nextOf(course, step) {
  const { turns, chances, lostFrom } = course;
  const luck = turns.find(({ move }) => move === step)?.luck;
  const isWinGone = step && step === lostFrom;
  return sentences(
    luck && luckInWords(chances[step - 1], luck, chances[step]),
    isWinGone && t("In hindsight, no win is left."),
    comingMove(course, step),
  );
}
