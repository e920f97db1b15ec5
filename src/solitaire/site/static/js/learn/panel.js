// The words and buttons beside an exercise's table.

import { byId, onClick, setAttribute, setText } from "../common/dom.js";
import { dropSecondClick } from "../study/stray-click.js";

const BUTTONS = /** @type {const} */ (["again", "answer", "onward"]);

/** @typedef {(typeof BUTTONS)[number]} Button */

/** @type {(mark: string, text: string) => void} */
export function showVerdict(mark, text) {
  byId("verdict").className = `puzzle-verdict ${mark}`;
  setText("verdict", text);
  byId("told").scrollTop = 0;
}

/** @param {string} text */
export function showFault(text) {
  setText("fault", text);
  byId("fault").hidden = !text;
}

/** @type {(id: Button, act: () => void) => void} */
export function onPress(id, act) {
  onClick(id, () => {
    if (byId(id).hasAttribute("aria-disabled")) return;
    dropSecondClick();
    act();
  });
}

/** Until they are next offered. They keep the focus. */
export function holdButtons() {
  for (const id of BUTTONS) setAttribute(byId(id), "aria-disabled", "true");
}

/**
 * @param {Partial<Record<Button, string | false>>} labels a button with none is hidden
 * @param {Button} [primary]
 */
export function offerButtons(labels, primary) {
  for (const id of BUTTONS) {
    const button = byId(id);
    if (!labels[id] && button === document.activeElement) byId("exercise-title").focus();
    setText(id, labels[id] || "");
    button.hidden = !labels[id];
    button.classList.toggle("primary", id === primary);
    setAttribute(button, "aria-disabled", null);
  }
  // The card that had the focus can no longer be played.
  if (primary && document.activeElement === document.body) byId(primary).focus();
}
