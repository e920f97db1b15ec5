// The form for house rules. It is loaded when it is asked for, and remembers every change.

/** @import { Rules } from "../common/types.js" */
import { chooseGrade, gradeAt } from "../common/deal-choices.js";
import { byId, embedded } from "../common/dom.js";
import { button, html, openDialog } from "../common/markup.js";
import { t } from "../common/say.js";
import { remember } from "../common/settings.js";

/** @type {Record<keyof Rules, string>} */
const LABELS = {
  draw: t("Cards a draw"),
  passes: t("Passes through the stock"),
  undos: t("Undos"),
  hints: t("Hints"),
  scoring: t("Scoring"),
};

/** @type {Record<string, string>} */
const GRADE_MEANINGS = {
  any: t("A plain shuffle, which may have no win."),
  winnable: t("It is proven to have a win."),
  gentle: t("It has a win, and even careless play usually finds it."),
  tricky: t("Careless play seldom wins it, but good play does."),
  brutal: t("It has a win, but even good play misses it."),
};

/** @type {(from: number, to: number) => [number, string][]} */
const numbers = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, step) => [from + step, String(from + step)]);

/**
 * @param {Rules | null} current
 * @returns {Promise<Rules | null>} the rules to deal under, or null if the form was closed
 */
export async function askForRules(current) {
  const { presets, draws, passes, undos, scorings } = embedded("house-rules-offer");
  /** @type {Record<keyof Rules, [unknown, string][]>} */
  const choices = {
    draw: draws.map((/** @type {number} */ count) => [count, String(count)]),
    passes: [[null, t("No limit")], ...numbers(passes[0], passes[1])],
    undos: [[null, t("No limit")], ...numbers(undos[0], undos[1])],
    hints: [
      [true, t("[of hints]Allowed")],
      [false, t("[of hints]Not allowed")],
    ],
    scoring: Object.entries(scorings),
  };
  const names = /** @type {(keyof Rules)[]} */ (Object.keys(LABELS));
  const fields = names.map((name) => {
    const options = choices[name].map(([value, text]) => new Option(text, String(value)));
    return html("select", { name, id: `house-${name}` }, ...options);
  });
  const gradeOptions = byId("house-grades").querySelectorAll("option");
  const grade = html("select", { id: "house-grade", "aria-describedby": "house-meaning" });
  grade.append(...[...gradeOptions].map((option) => new Option(option.text, option.value)));
  const meaning = html("p", { class: "muted", id: "house-meaning" });
  /** @type {HTMLButtonElement[]} */
  const buttons = presets.map((/** @type {{name: string, rules: Rules}} */ { name, rules }) =>
    button(name, () => keep(fill(rules))),
  );

  /** @returns {Rules} */
  function read() {
    const entries = names.map((name, at) => [name, choices[name][fields[at].selectedIndex][0]]);
    return Object.fromEntries(entries);
  }

  /** @param {Rules} rules */
  function fill(rules) {
    names.forEach((name, at) => {
      const index = choices[name].findIndex(([value]) => value === rules[name]);
      fields[at].selectedIndex = Math.max(0, index);
    });
    buttons.forEach((preset, at) => {
      const isChosen = names.every((name) => presets[at].rules[name] === rules[name]);
      preset.setAttribute("aria-pressed", String(isChosen));
    });
    meaning.textContent = GRADE_MEANINGS[grade.value];
    return rules;
  }

  /** @param {Rules} rules */
  function keep(rules) {
    remember("houseRules", rules);
    chooseGrade("custom", grade.value);
  }

  /** @type {(text: string, field: HTMLSelectElement) => Node[]} */
  const labelled = (text, field) => [html("label", { for: field.id }, text), field];
  const form = html(
    "form",
    { method: "dialog" },
    html("div", { class: "presets", role: "group", "aria-label": t("Presets") }, ...buttons),
    html(
      "div",
      { class: "house-fields" },
      ...names.flatMap((name, at) => labelled(LABELS[name], fields[at])),
      ...labelled(t("Kind of deal"), grade),
    ),
    meaning,
    html(
      "div",
      { class: "actions" },
      html(
        "p",
        { class: "muted" },
        t("House rules have their own statistics, and no leaderboard."),
      ),
      html("button", { class: "button primary", value: "deal", autofocus: true }, t("[verb]Deal")),
    ),
  );
  grade.value = gradeAt("custom");
  fill(current ?? presets[0].rules);
  form.addEventListener("change", () => keep(fill(read())));
  form.addEventListener("submit", () => keep(read()));

  const dialog = openDialog("house-rules", t("House rules"), form);
  if (!dialog) return null;
  await new Promise((closed) => dialog.addEventListener("close", closed));
  return dialog.returnValue === "deal" ? read() : null;
}
