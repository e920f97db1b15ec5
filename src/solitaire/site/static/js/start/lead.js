// What the start screen leads with: a hand of the player's cards, and one large button.

import { address } from "../common/api.js";
import { byId, onClick, setText } from "../common/dom.js";
import { faceIn } from "../common/samples.js";
import { settings, watchSettings } from "../common/settings.js";

const HAND = ["9H", "TS", "JD", "QC", "KH"];

export function showHand() {
  watchSettings(() => {
    byId("fan").innerHTML = HAND.map((card) => faceIn(card, settings.deck)).join("");
  });
}

/**
 * @param {string} title
 * @param {string} detail
 */
export function describeLead(title, detail) {
  setText("lead-title", title);
  setText("lead-detail", detail);
}

/** @type {(label: string, play: () => unknown) => void} */
export function leadWithPlay(label, play) {
  setText("play", label);
  onClick("play", play);
  byId("play").hidden = false;
}

/** @param {string} id of the game */
export function leadWithContinue(id) {
  byId("continue", HTMLAnchorElement).href = address(`/games/${id}`);
  byId("continue").hidden = false;
}
