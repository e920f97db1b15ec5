/** @import { Rules } from "../common/types.js" */
/** @import { History } from "./history.js" */
/** @import { Scores, Trend } from "./charts.js" */
import { address, post } from "../common/api.js";
import { confirm } from "../common/confirm.js";
import { byId, embedded, showMessage } from "../common/dom.js";
import { levelName, rulesInWords } from "../common/kinds.js";
import { html } from "../common/markup.js";
import { clockText, counted, points } from "../common/words.js";
import { chanceTrend, scoreChart, winTrend } from "./charts.js";
import { history } from "./history.js";

/**
 * @type {{
 *   level: string, query: string, house_rules: {rules: Rules, query: string}[],
 *   unfinished: {id: string, level: string, moves: number}[],
 *   figures: Record<string, number | null>, daily_streak: number | null, bankroll: number | null,
 *   scores: Scores | null, wins: Trend | null, chances_lost: Trend | null, history: History,
 * }}
 */
const page = embedded("page");

/** @type {[string, string, (value: number) => string][]} */
const FIGURES = [
  ["played", "Played", String],
  ["won", "Won", String],
  ["win_rate", "Win rate", (rate) => `${rate}%`],
  ["streak", "Win streak", String],
  ["longest_streak", "Longest streak", String],
  ["daily_streak", "Daily streak", String],
  ["best_score", "Best score", points],
  ["average_score", "Average score", points],
  ["fastest_win", "Fastest win", clockText],
  ["average_seconds", "Average time to win", clockText],
  ["fewest_moves", "Fewest moves", String],
  ["average_moves", "Average moves to win", String],
];

function figures() {
  /** @type {Record<string, number | null | undefined>} */
  const values = { ...page.figures, daily_streak: page.daily_streak ?? undefined };
  const tiles = FIGURES.map(([name, label, write]) => {
    const value = values[name];
    if (value === undefined) return null;
    return html(
      "div",
      {},
      html("dt", {}, label),
      html("dd", {}, value === null ? "–" : write(value)),
    );
  });
  return html("dl", { class: "figures" }, ...tiles);
}

function houseRules() {
  if (page.level !== "custom" || !page.house_rules.length) return null;
  const sets = page.house_rules.map(({ rules, query }) => [rulesInWords(rules), query]);
  if (sets.length > 1) sets.unshift(["All house rules", "level=custom"]);
  const links = sets.map(([name, query]) =>
    html("a", { href: `?${query}`, "aria-current": query === page.query && "page" }, name),
  );
  return html("nav", { class: "filter rule-sets", "aria-label": "House rules" }, ...links);
}

function unfinished() {
  const rows = page.unfinished.map(({ id, level, moves }) =>
    html(
      "li",
      {},
      html(
        "span",
        {},
        html("strong", {}, "Unfinished game"),
        html("span", { class: "muted" }, `${levelName(level)} · ${counted(moves, "move")}`),
      ),
      html("a", { class: "button", href: address(`/games/${id}`) }, "Continue"),
    ),
  );
  const attributes = { class: "unfinished", "aria-label": "Unfinished games" };
  return rows.length > 0 && html("ul", attributes, ...rows);
}

function bankroll() {
  if (page.bankroll === null) return null;
  const total = html("strong", { id: "bankroll" }, points(page.bankroll));
  const reset = html("button", { type: "button", class: "button" }, "Reset");
  reset.addEventListener("click", async () => {
    const text = "It will start again from nothing. Your games stay in the history.";
    if (!(await confirm({ title: "Reset your Vegas total?", text, yes: "Reset it" }))) return;
    const { ok, data } = await post("/api/bankroll/reset", {});
    if (ok) total.textContent = points(data.bankroll);
    showMessage("statistics-error", ok ? "" : data.detail);
  });
  const label = html("span", { role: "status" }, html("span", {}, "Vegas running total"), total);
  return html("p", { class: "bankroll" }, label, reset);
}

function nothingYet() {
  const name = levelName(page.level);
  const isCustom = page.level === "custom";
  return html(
    "div",
    { class: "nothing-yet" },
    html("h2", {}, isCustom ? "No games under house rules yet" : `No ${name} games yet`),
    html("p", {}, "A game appears here once you win it, or leave it after a move."),
    html(
      "a",
      { class: "button primary", href: address(`/?${page.query}`) },
      isCustom ? "Choose your rules" : `Play ${name}`,
    ),
  );
}

const hasGames = page.history.games.length > 0;
document.querySelector(`[data-level="${page.level}"]`)?.setAttribute("aria-current", "page");
byId("small-print").hidden = !hasGames;
byId("statistics").append(
  html(
    "div",
    {},
    houseRules(),
    unfinished(),
    bankroll(),
    figures(),
    Boolean(page.figures.played) &&
      html("div", { class: "trends" }, winTrend(page.wins), chanceTrend(page.chances_lost)),
    page.scores && scoreChart(page.scores),
    hasGames ? history(page.history, page.query) : nothingYet(),
  ),
);
if (location.hash === "#history") document.getElementById("history")?.scrollIntoView();
