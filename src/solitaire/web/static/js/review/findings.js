// The review in words: the advisor's account of skill and luck, then the solver's hindsight.

/** @import { Mistake, Review } from "../common/types.js" */
import { byId, element, setText } from "../common/dom.js";
import { counted } from "../common/words.js";
import { pointsOf } from "./words.js";

/** @type {(id: string, text: string | null) => void} */
function say(id, text) {
  setText(id, text ?? "");
  byId(id).hidden = !text;
}

/** @param {Review} review */
function titleOf({ outcome, chances, mistakes }) {
  if (outcome === "won") return "You won";
  if (!chances) return "Your game";
  return mistakes.length ? counted(mistakes.length, "mistake") : "No mistakes found";
}

/**
 * @param {Review} review
 * @param {{visit: (mistake: Mistake) => void, demonstrate: (mistake: Mistake) => void}} actions
 */
export function showFindings(review, { visit, demonstrate }) {
  setText("verdict", titleOf(review));
  say("headline", review.headline);
  say("par", review.par_text);
  say("note", review.note);
  const items = review.mistakes.map((mistake) => {
    const cost = counted(pointsOf(mistake.cost), "point");
    const title = element("button", "title", `Move ${mistake.move} cost ${cost}`);
    const show = element("button", "button", "Show the better line");
    title.addEventListener("click", () => visit(mistake));
    show.addEventListener("click", () => demonstrate(mistake));
    const item = element("li");
    item.append(title, show, pair(review.actions[mistake.move - 1], mistake.text));
    return item;
  });
  byId("mistakes").replaceChildren(...items);
  showHindsight(review);
}

/** @type {(played: string, better: string) => HTMLElement} */
function pair(played, better) {
  const list = element("dl", "pair");
  for (const [term, text] of Object.entries({ Played: played, Better: better })) {
    const row = element("div");
    row.append(element("dt", "", term), " ", element("dd", "", text));
    list.append(row);
  }
  return list;
}

/** @param {Review} review */
function showHindsight({ outcome, fatal, summary, actions, better_text }) {
  byId("hindsight").hidden = outcome === "won";
  const verdicts = {
    won: "",
    lost: `Move ${fatal} lost it`,
    unwinnable: "There was no way to win",
    left_winnable: "It could still be won",
    unknown: "Too hard to tell",
  };
  setText("outcome", verdicts[outcome]);
  setText("summary", summary);
  byId("turning-point").hidden = !fatal;
  setText("fatal", fatal ? actions[fatal - 1] : "");
  setText("better", better_text ?? "The solver found no line in time to show.");
}

/**
 * Open one mistake's account, and close the others'.
 * @type {(index: number, isScrolledTo: boolean) => void}
 */
export function openMistake(index, isScrolledTo) {
  const items = [...byId("mistakes").children];
  items.forEach((item, n) => {
    item.querySelector(".title")?.setAttribute("aria-expanded", String(n === index));
    item.classList.toggle("open", n === index);
  });
  if (isScrolledTo) items[index].scrollIntoView({ block: "nearest" });
}
