// How to play: the parts that follow the game's rules. Every rate is the engine's.

/** @import { Rules } from "./common/types.js" */
import { address } from "./common/api.js";
import { byId, embedded, setText } from "./common/dom.js";
import { levelName, rulesInWords } from "./common/kinds.js";
import { html } from "./common/markup.js";
import { counted, points } from "./common/words.js";

/**
 * @typedef {Record<string, number> & {floor: number | null}} Rates
 * @type {{
 *   game: string | null, kind: {level: string, rules: Rules} | null,
 *   scoring: string, rates: Record<string, Rates>,
 * }}
 */
const page = embedded("page");

/** @type {(id: string, text: string) => void} */
function reveal(id, text) {
  setText(id, text);
  byId(id).hidden = !text;
}

/** @type {(rates: Rates) => [string, string][]} */
function rows(rates) {
  /** @type {(amount: number) => string} */
  const signed = (amount) => (amount > 0 ? `+${amount}` : points(amount));
  const free = rates.free_recycles;
  const all = [
    ["Starting", points(rates.base)],
    ["Each card played home", signed(rates.home)],
    ["Each card brought back down", signed(rates.brought_down)],
    ["Each card played from the waste to a column", signed(rates.waste_play)],
    ["Each card turned up in a column", signed(rates.turned_up)],
    [free ? `Each recycle after the first ${free}` : "Each recycle", signed(rates.recycle)],
    [`Every ${rates.time_span} seconds`, signed(rates.time)],
    [
      `A win that took over ${rates.bonus_after} seconds`,
      rates.bonus ? `+${rates.bonus.toLocaleString("en")} ÷ seconds` : "0",
    ],
  ];
  return /** @type {[string, string][]} */ (all.filter(([, amount]) => amount !== "0"));
}

/** @param {string} scoring */
function showScoring(scoring) {
  const rates = page.rates[scoring];
  const table = byId("rates", HTMLTableElement);
  const lines = rows(rates).map((row) =>
    html("tr", {}, ...row.map((cell) => html("td", {}, cell))),
  );
  table.tBodies[0].replaceChildren(...lines);
  table.hidden = !lines.length;
  const notes = [
    !lines.length && "No score is kept or shown.",
    rates.floor !== null && `The score never falls below ${points(rates.floor)}.`,
    rates.time && "Undo takes back a move’s points, but never the time.",
    scoring === "vegas" && "A running total adds up your Vegas games. It is points, not money.",
  ];
  reveal("scoring-notes", notes.filter(Boolean).join(" "));
}

/** @param {Rules} rules */
function stockInWords({ draw, passes }) {
  const drawing = `In your game a draw turns ${counted(draw, "card")}.`;
  if (passes === null) return `${drawing} You may recycle as often as you like.`;
  if (passes === 1) return `${drawing} You have one pass through the stock, so no recycle.`;
  return `${drawing} You have ${passes} passes through the stock, so ${counted(passes - 1, "recycle")}.`;
}

if (page.kind) {
  const { level, rules } = page.kind;
  byId("yours").hidden = false;
  setText("your-level", `Your game: ${levelName(level)}`);
  setText("your-rules", rulesInWords(rules));
  byId("back", HTMLAnchorElement).href = address(`/games/${page.game}`);
  reveal("your-stock", stockInWords(rules));
  byId("no-hints").hidden = rules.hints;
  byId("draw-three").hidden = rules.draw === 1;
}

const { recycle, time, time_span, free_recycles } = page.rates[page.scoring];
if (recycle && time && !free_recycles && page.kind?.rules.passes !== 1) {
  const minutes = counted(Math.round((recycle / time) * (time_span / 60)), "minute");
  const tip = `A recycle costs as much as ${minutes} of thought, so look twice before you draw past a card.`;
  reveal("recycle-cost", tip);
}

const choice = byId("scoring", HTMLSelectElement);
choice.value = page.scoring;
choice.addEventListener("change", () => showScoring(choice.value));
showScoring(page.scoring);
