// Choosing a level and a deck, on the start screen and in New Game. Either one deals.

/** @import { Kind } from "./kinds.js" */
/** @import { DealRequest, Rules } from "./types.js" */
import { askForRules } from "../start/house.js";
import { chooseGrade, gradeAt, houseRules, sameKind } from "./deal-choices.js";
import { byId, setText } from "./dom.js";
import { levelName, rulesInWords } from "./kinds.js";
import { showDeckFaces } from "./samples.js";
import { changeSettings, settings, watchSettings } from "./settings.js";
import { dotted } from "./words.js";

/**
 * Bring the choices to life. The level and the deck are remembered only once they have dealt.
 * @param {(request: DealRequest) => Promise<boolean>} onDeal resolves to whether it dealt
 * @param {(kind: Kind, grade: string) => void} [onMark] is told what a deck would now deal
 */
export function setUpChooser(onDeal, onMark) {
  const root = byId("chooser");
  const levels = [...root.querySelectorAll("button")].filter((button) => button.dataset.play);
  const decks = [...root.querySelectorAll("button")].filter((button) => button.dataset.deck);
  const grades = [...root.querySelectorAll("select")].filter((select) => select.dataset.grade);
  const deckLevel = byId("deck-level", HTMLSelectElement);
  /** @type {Kind} */
  let marked = { level: settings.level };

  const house = () => (marked.level === "custom" && marked.rules) || houseRules();

  /**
   * The lists are folded away, so whatever deals says its grade. A plain shuffle goes without
   * saying, except on Easy, which starts on another.
   * @param {string} level
   */
  function gradeInWords(level) {
    const list = grades.find((each) => each.dataset.grade === level);
    return list && (list.value !== "any" || level === "easy") ? list.selectedOptions[0].text : "";
  }

  function draw() {
    const rules = house();
    const isKnown = levels.some((button) => button.dataset.play === marked.level);
    if (!isKnown || (marked.level === "custom" && !rules)) marked = { level: "easy" };
    byId("house-level").hidden = !rules;
    byId("house-grades").hidden = !rules;
    deckLevel.options[deckLevel.length - 1].disabled = !rules;
    deckLevel.value = marked.level;
    if (rules) setText("house-words", rulesInWords(rules));
    for (const each of levels) each.ariaCurrent = String(each.dataset.play === marked.level);
    for (const each of decks) each.ariaCurrent = String(each.dataset.deck === settings.deck);
    for (const each of grades) each.value = gradeAt(each.dataset.grade ?? "");
    for (const each of levels) {
      each.querySelector(".grade")?.replaceChildren(gradeInWords(each.dataset.play ?? ""));
    }
    const grade = root.matches(".invited") ? "" : gradeInWords(marked.level);
    setText("deck-deals", dotted(levelName(marked.level), grade));
    onMark?.({ level: marked.level, rules }, grade);
  }

  /** @param {Kind} kind */
  function show(kind) {
    marked = kind;
    draw();
  }

  /** @type {(level: string, deck?: string, rules?: Rules | null) => Promise<void>} */
  async function play(level, deck = settings.deck, rules = house()) {
    if (!(await onDeal(sameKind({ level, rules })))) return;
    if (level !== "custom") marked = { level };
    changeSettings({ level, deck });
  }

  watchSettings(draw);
  deckLevel.addEventListener("change", () => show({ ...marked, level: deckLevel.value }));
  for (const select of grades) {
    select.addEventListener("change", () => chooseGrade(select.dataset.grade ?? "", select.value));
  }
  for (const button of levels) {
    button.addEventListener("click", () => play(button.dataset.play ?? ""));
  }
  showDeckFaces(root);
  for (const button of decks) {
    button.addEventListener("click", () => play(marked.level, button.dataset.deck));
  }
  byId("open-house-rules").addEventListener("click", async () => {
    const rules = await askForRules(house());
    if (rules) play("custom", settings.deck, rules);
  });
  const more = byId("more", HTMLDetailsElement);
  more.addEventListener("toggle", () => more.open && more.scrollIntoView({ block: "nearest" }));
  return { show, marked: () => marked, playMarked: () => play(marked.level) };
}
