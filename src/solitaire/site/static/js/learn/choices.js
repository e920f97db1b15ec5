// What Learn keeps in this browser: the lessons that are done, and the draw for puzzles.

import { remember, remembered } from "../common/settings.js";

/** @type {(theme: string) => boolean} */
export const isDone = (theme) => theme in remembered("lessonsDone", {});

/** @param {string} theme */
export function markDone(theme) {
  remember("lessonsDone", { ...remembered("lessonsDone", {}), [theme]: true });
}

export const chosenDraw = () => (remembered("puzzleDraw", Number(1)) === 3 ? 3 : 1);

/** @type {(place: HTMLElement) => HTMLElement[]} */
const buttonsIn = (place) => [...place.querySelectorAll("button")].filter((it) => it.dataset.draw);

/** @type {(place: HTMLElement, draw: number) => void} */
export function showDraw(place, draw) {
  for (const button of buttonsIn(place)) {
    button.setAttribute("aria-pressed", String(Number(button.dataset.draw) === draw));
  }
}

/** @type {(place: HTMLElement, onChoice?: (draw: number) => void) => void} */
export function offerDraws(place, onChoice) {
  for (const button of buttonsIn(place)) {
    button.addEventListener("click", () => {
      remember("puzzleDraw", Number(button.dataset.draw));
      onChoice?.(chosenDraw());
    });
  }
}
