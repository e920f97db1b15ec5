// What the stock's place shows, and what it is called.

/** @import { Snapshot } from "./intents.js" */
import { icon } from "../common/dom.js";
import { points } from "../common/words.js";

/** @type {(snapshot: Snapshot, cost: number) => [state: string, markup: string, label: string]} */
function lookOf({ table: { stock, waste }, recycles }, cost) {
  if (stock.length) return ["draw", "", "Draw from the stock"];
  if (!waste.length) return ["empty", "", "The stock and the waste are empty"];
  if (!recycles) return ["spent", `${icon("close")}No more`, "No more passes through the stock"];
  if (!cost) return ["recycle", icon("recycle"), "Turn the waste over"];
  const price = points(-cost);
  return ["recycle", icon("recycle") + price, `Turn the waste over, ${price} points`];
}

/**
 * @type {(slot: HTMLElement, snapshot: Snapshot, recycleCost: number) => string}
 * @returns its name for a screen reader
 */
export function showStock(slot, snapshot, recycleCost) {
  const [state, markup, label] = lookOf(snapshot, recycleCost);
  if (slot.dataset.state !== state || slot.dataset.cost !== String(recycleCost)) {
    Object.assign(slot.dataset, { state, cost: recycleCost });
    slot.innerHTML = markup;
  }
  return label;
}
