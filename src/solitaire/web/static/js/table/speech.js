// What a screen reader hears as the game goes on. It is all drawn from the view.

/** @import { Table } from "../board/piles.js" */
/** @import { View } from "../common/types.js" */
import { cardOf, locate, PILES, tableOf } from "../board/piles.js";
import { byId, element } from "../common/dom.js";
import { capitalised, cardName, counted, moveInWords, pileName } from "../common/words.js";

const LINES_KEPT = 3;

/** @param {string} text */
export function say(text) {
  const region = byId("speech");
  region.append(element("p", "", text));
  if (region.children.length > LINES_KEPT) region.firstElementChild?.remove();
}

/** @type {(action: string, before: View, after: View) => string | null} */
export function actionInWords(action, before, after) {
  const top = after.waste.at(-1);
  if (action === "draw") {
    if (!top) return `Turned the waste over. ${counted(after.stock, "card")} in the stock.`;
    return `Drew the ${cardName(top)}.${after.stock ? "" : " The stock is empty."}`;
  }
  const played = after.played.map(moveInWords).join(", ");
  if (action === "undo" || action === "redo") {
    // A recycle is written as a draw too, and is the one that fills the stock.
    const [earlier, later] = action === "undo" ? [after, before] : [before, after];
    const what = later.stock > earlier.stock ? "turning the waste over" : played;
    return action === "undo" ? `Undid ${what}.` : `Redid ${what}.`;
  }
  if (action === "collect") return `${capitalised(played)}.`;
  const from = action.includes(">") ? locate(tableOf(before), cardOf(action)) : null;
  if (!from) return null;
  const sentence = `${capitalised(moveInWords(action))}.`;
  const uncovered = tableOf(after)[from.pile].at(-1)?.card;
  if (!uncovered) return `${sentence} ${capitalised(pileName(from.pile))} is empty.`;
  const wasHidden = tableOf(before)[from.pile][from.index - 1].down;
  return `${sentence} ${wasHidden ? "Turned up" : "Uncovered"} the ${cardName(uncovered)}.`;
}

/** @param {Table} table */
export function tableInWords(table) {
  return PILES.map((pile) => {
    const cells = table[pile];
    const hidden = cells.filter((cell) => cell.down).length;
    const showing = cells.slice(pile[0] === "t" ? 0 : -1).flatMap(({ card }) => card ?? []);
    const parts = [...(hidden ? [`${hidden} face down`] : []), ...showing.map(cardName)];
    return `${capitalised(pileName(pile))}: ${parts.join(", ") || "empty"}.`;
  }).join(" ");
}
