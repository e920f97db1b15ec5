// Cards that are only for show: a deck's face beside its name.

import { cardFace } from "../art/face.js";

const SAMPLES = ["KH", "QS", "QD", "JC", "KD", "AH"];

/** @type {(card: string, deck?: string) => string} */
export const faceIn = (card, deck) => cardFace(card, deck === "large-print" ? "large" : "regular");

/** @param {HTMLElement} root */
export function showDeckFaces(root) {
  root.querySelectorAll(".deck-cards").forEach((cards, index) => {
    cards.innerHTML = faceIn(SAMPLES[index % SAMPLES.length], cards.parentElement?.dataset.deck);
  });
}
