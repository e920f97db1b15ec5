/** @import { DealRequest, View } from "./types.js" */
import { cardFace } from "../art/face.js";
import { byId } from "./dom.js";
import { changeSettings, settings, watchSettings } from "./settings.js";

const SAMPLE_CARDS = ["KH", "QS", "QD", "JC", "KD", "AH"];

/** @type {(level: string) => {level: string, winnable: boolean}} */
export const freshDeal = (level) => ({ level, winnable: Boolean(settings.winnable[level]) });

/** @type {(view: View) => DealRequest} */
export const sameKind = (view) => freshDeal(view.level);

/** @type {(view: View) => DealRequest} */
export const dailyDeal = ({ level }) => ({
  level: level === "custom" ? "easy" : level,
  daily: true,
});

/**
 * Bring the level and deck choices to life. They are remembered, and picking a deck deals.
 * @param {(request: DealRequest) => unknown} onDeal
 */
export function setUpChooser(onDeal) {
  const root = byId("chooser");
  const inputs = [...root.querySelectorAll("input")];
  const decks = [...root.querySelectorAll("button")];
  if (!inputs.some((input) => input.value === settings.level)) changeSettings({ level: "easy" });

  watchSettings(() => {
    for (const input of inputs) {
      const isSwitch = input.name === "winnable";
      input.checked = isSwitch
        ? freshDeal(settings.level).winnable
        : input.value === settings.level;
    }
    for (const deck of decks) deck.ariaCurrent = String(deck.dataset.deck === settings.deck);
  });

  for (const input of inputs) {
    input.addEventListener("change", () => {
      if (input.name === "level") changeSettings({ level: input.value });
      else changeSettings({ winnable: { ...settings.winnable, [settings.level]: input.checked } });
    });
  }
  decks.forEach((button, index) => {
    const deck = button.dataset.deck ?? settings.deck;
    const size = deck === "large-print" ? "large" : "regular";
    button.children[0].innerHTML = cardFace(SAMPLE_CARDS[index % SAMPLE_CARDS.length], size);
    button.addEventListener("click", () => {
      changeSettings({ deck });
      onDeal(freshDeal(settings.level));
    });
  });
  return { show: (/** @type {View} */ view) => changeSettings({ level: view.level }) };
}
