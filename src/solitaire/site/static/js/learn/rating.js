import { html } from "../common/markup.js";
import { rich } from "../common/say.js";
import { signed } from "../common/words.js";

/** A rating is written as a year is, with no separator. @type {(rating: number, change?: number) => (Node | string)[]} */
export function ratingInWords(rating, change = 0) {
  const words = rich("Your rating: {rating}", { rating: html("strong", {}, String(rating)) });
  if (!change) return words;
  const kind = change > 0 ? "change gain" : "change loss";
  return [...words, " ", html("bdi", { class: kind, dir: "ltr" }, signed(change))];
}
