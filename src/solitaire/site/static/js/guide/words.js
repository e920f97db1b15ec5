// What the guide says.

/** @import { View } from "../common/types.js" */
/** @import { Kind, Step } from "./steps.js" */
import { cardOf, locate, pileOf, tableOf } from "../board/piles.js";
import { sentences, t } from "../common/say.js";
import { settings } from "../common/settings.js";
import { cardNoun, listed } from "../common/words.js";

/**
 * @typedef {object} Advice
 * @property {string} [rule]
 * @property {string} [task] what to do now
 * @property {string} [how] the gesture and the keys
 * @property {string | null} [move] to light up
 * @property {string | null} [pile] whose name to light up
 */

export const THE_TABLE = t(
  "The table has a stock, a waste, four foundations and seven columns. Press {key} to hear it.",
  { key: "T" },
);
export const YOUR_TURN = { task: t("Your turn. Can you find a move?") };
export const ON_YOUR_OWN = {
  rule: t("Now you know every kind of move."),
  task: t("Turn up the last cards on your own. A hint can help."),
};
export const FINISHING = {
  task: t("The columns are all face up, so the rest go home by themselves."),
};

/** @type {Record<Kind, {rule: string, pile?: string}>} */
const LESSONS = {
  column: {
    rule: t("In the columns, a card goes on the next rank up, in the other colour."),
    pile: "columns",
  },
  turn: { rule: t("A face-down card turns up when you uncover it. Try to turn them all up.") },
  home: {
    rule: t("Each suit goes home to its foundation, from ace up to king."),
    pile: "foundations",
  },
  run: { rule: t("Cards in order make a run, which moves as one.") },
  king: { rule: t("Only a king can start an empty column.") },
  draw: { rule: t("When nothing fits, draw a card from the stock."), pile: "stock" },
  waste: { rule: t("Drawn cards lie on the waste. You can play the top one."), pile: "waste" },
  recycle: { rule: t("The stock is empty. Turn the waste over to use it again."), pile: "stock" },
};

const byTouch = matchMedia("(pointer: coarse)");
let hasKeys = !byTouch.matches;
addEventListener("keydown", () => (hasKeys = true), { once: true, capture: true });

/** @type {(...keys: string[]) => string} */
const keysInWords = (...keys) => (hasKeys ? t("Keys: {keys}", { keys: listed(keys) }) : "");

function gestureInWords() {
  if (settings.oneTap) return t("Drag it there.");
  return byTouch.matches
    ? t("Drag it, or tap it and then its place.")
    : t("Drag it, or click it and then its place.");
}

/** @type {(step: Step, view: View) => Advice} */
export function adviceOn({ move, lesson }, view) {
  if (move === "draw") {
    const taught = view.stock ? lesson : "recycle";
    const task = byTouch.matches ? t("Tap the stock.") : t("Click the stock.");
    const reason = taught ? LESSONS[taught] : { rule: t("Draw until a card fits.") };
    return { ...reason, task, how: keysInWords("D"), move };
  }
  const [table, card, target] = [tableOf(view), cardNoun(cardOf(move)), pileOf(move)];
  const source = locate(table, cardOf(move))?.pile ?? "";
  const beneath = table[target].at(-1)?.card;
  const isHome = target[0] === "f";
  let task = t("Move the {card} to the empty column.", { card });
  if (isHome) task = t("Move the {card} to its foundation.", { card });
  else if (beneath) task = t("Put the {card} on the {other}.", { card, other: cardNoun(beneath) });
  const keys = keysInWords(source === "waste" ? "W" : source[1], isHome ? "F" : target[1]);
  return { ...(lesson && LESSONS[lesson]), task, how: sentences(gestureInWords(), keys), move };
}
