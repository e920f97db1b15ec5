// Cards as pictures. A lesson's number is a card of that rank.

import { cardFace } from "../art/face.js";
import { RANKS } from "../board/piles.js";

const SUITS = "SHCD";

/** @type {(index: number) => string} */
export const lessonCard = (index) => cardFace(RANKS[index] + SUITS[index % 4], "compact");

/** @param {HTMLElement} place */
export function drawFans(place) {
  for (const fan of place.querySelectorAll("[data-cards]")) {
    const cards = fan.getAttribute("data-cards")?.split(" ") ?? [];
    fan.innerHTML = cards.map((card) => cardFace(card, "regular")).join("");
  }
}
