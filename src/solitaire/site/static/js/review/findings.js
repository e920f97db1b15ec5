// The review in words: the advisor's account of skill and luck, then the solver's hindsight.

/** @import { Mistake } from "../common/types.js" */
/** @import { Review } from "./course.js" */
import { byId, element, setText } from "../common/dom.js";
import { t } from "../common/say.js";
import { showLedger } from "./ledger.js";
import { changeInWords } from "./words.js";

/** @param {Review} review */
function titleOf({ outcome, mistakes }) {
  if (outcome === "won") return t("You won");
  if (!mistakes.length) return t("No mistakes found");
  return t({ one: "{count} mistake", other: "{count} mistakes" }, { count: mistakes.length });
}

/**
 * @param {Review} review
 * @param {{visit: (mistake: Mistake) => void, demonstrate: (mistake: Mistake) => void}} actions
 */
export function showFindings(review, { visit, demonstrate }) {
  setText("verdict", titleOf(review));
  setText("headline", review.headline ?? "");
  setText("par", review.par_text ?? "");
  setText("note", review.note);
  const items = review.mistakes.map((mistake) => {
    const before = review.chances[mistake.move - 1];
    const change = changeInWords(before, before - mistake.cost);
    const heading = t("Move {move}: {change}", { move: mistake.move, change });
    const title = element("button", "title", heading);
    const show = element("button", "button", t("Show better line"));
    title.addEventListener("click", () => visit(mistake));
    show.addEventListener("click", () => demonstrate(mistake));
    const item = element("li");
    item.append(title, show, better(mistake.text));
    return item;
  });
  byId("mistakes").replaceChildren(...items);
  showLedger(review);
  showHindsight(review);
}

/** The line above the graph says what was played. @param {string} text */
function better(text) {
  const [list, row] = [element("dl", "pair"), element("div")];
  row.append(element("dt", "", t("[a better move]Better")), " ", element("dd", "", text));
  list.append(row);
  return list;
}

/** @param {Review} review */
function showHindsight({ outcome, fatal, summary, actions, better_text }) {
  byId("hindsight").hidden = outcome === "won";
  const verdicts = {
    won: "",
    lost: t("Move {move} lost it", { move: fatal ?? 0 }),
    unwinnable: t("There was no way to win"),
    left_winnable: t("It could still be won"),
    unknown: t("Too hard to tell"),
  };
  setText("outcome", verdicts[outcome]);
  byId("outcome").hidden = outcome === "won";
  setText("summary", summary);
  byId("turning-point").hidden = !fatal;
  setText("fatal", fatal ? actions[fatal - 1] : "");
  setText("better", better_text ?? t("The solver found no line in time to show."));
}

/** Open one mistake's account, with all of it in view, and close the others'. @param {number} index */
export function openMistake(index) {
  const items = [...byId("mistakes").children];
  items.forEach((item, n) => {
    item.querySelector(".title")?.setAttribute("aria-expanded", String(n === index));
    item.classList.toggle("open", n === index);
  });
  items[index].scrollIntoView({ block: "nearest" });
}
