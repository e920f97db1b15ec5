// The calendar of daily deals: a month at a glance, and the chosen day's deal.

import { address, get } from "./common/api.js";
import { dealAndGo } from "./common/dealing.js";
import { byId, embedded, onClick, setText, showMessage } from "./common/dom.js";
import { html } from "./common/markup.js";
import { counted } from "./common/words.js";
import { countDown } from "./start/daily.js";

/**
 * @typedef {{day: string, status: "open" | "playing" | "tried" | "won", game: string | null}} Day
 * @type {{
 *   level: string, month: string, before: string | null, after: string | null, days: Day[],
 *   first_day: string, today: string, seconds_left: number, streak: number, won_months: string[],
 * }}
 */
const page = embedded("page");

const STATUS_NAMES = { open: "not played", playing: "under way", tried: "tried", won: "won" };
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @type {(day: string | number, parts: Intl.DateTimeFormatOptions) => string} */
const written = (day, parts) =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
/** @type {(month: string) => string} */
const monthName = (month) => written(`${month}-01`, { month: "long", year: "numeric" });
/** @type {(day: string) => string} */
const dayName = (day) => written(day, { weekday: "long", day: "numeric", month: "long" });

const first = new Date(`${page.month}-01`);
const length = new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0)).getUTCDate();
const buttons = page.days.map(({ day, status }, index) => {
  const label = `${dayName(day)}, ${STATUS_NAMES[status]}`;
  const marks = { class: status, "data-day": day, "aria-current": day === page.today && "date" };
  const button = html("button", { type: "button", "aria-label": label, ...marks }, `${index + 1}`);
  button.addEventListener("click", () => choose(index));
  button.addEventListener("keydown", (event) => {
    const next = buttons[index + STEPS[event.key]];
    if (!next) return;
    event.preventDefault();
    next.click();
    next.focus();
  });
  return button;
});
let chosen = page.days[0];

/** @type {(day: Day) => [text: string, action: string]} */
function offer({ day, status, game }) {
  if (status === "playing") return ["This deal is under way.", "Continue"];
  if (day < page.first_day && !game)
    return ["This deal is over a year old, and can no longer be played.", ""];
  if (status === "won") return ["You have won this deal.", "Play it again"];
  if (day === page.today) {
    if (status === "tried")
      return ["Win it today, and it still counts for your streak.", "Restart"];
    return ["It can be won, and is the same for everyone.", "Play today’s deal"];
  }
  if (status === "tried") return ["You have tried this deal. It can be won.", "Try again"];
  return ["It can be won. A past day counts for its month, but for no streak or board.", "Play"];
}

/** @param {number} index */
function choose(index) {
  chosen = page.days[index];
  buttons.forEach((button, each) => {
    button.setAttribute("aria-pressed", String(each === index));
    button.tabIndex = each === index ? 0 : -1;
  });
  const [text, action] = offer(chosen);
  setText("day-title", dayName(chosen.day));
  setText("day-text", text);
  setText("day-play", action);
  showMessage("deal-error", "");
  byId("day-play").hidden = !action;
  byId("guest-warning").hidden = chosen.day !== page.today || chosen.status !== "open";
  const board = document.querySelector("a#day-board");
  if (board instanceof HTMLAnchorElement) {
    board.search = `?level=${page.level}&period=daily&day=${chosen.day}`;
  }
}

function drawMonth() {
  const monday = Date.UTC(2024, 0, 1);
  const weekdays = Array.from({ length: 7 }, (_, step) => {
    return html(
      "b",
      { "aria-hidden": "true" },
      written(monday + step * 864e5, { weekday: "short" }),
    );
  });
  const toCome = Array.from({ length: length - buttons.length }, (_, step) => {
    return html("span", { "aria-hidden": "true" }, `${buttons.length + step + 1}`);
  });
  buttons[0].style.gridColumn = String(first.getUTCDay() || 7);
  byId("days").append(...weekdays, ...buttons, ...toCome);

  const won = page.days.filter(({ status }) => status === "won").length;
  const isWon = page.won_months.includes(page.month);
  setText("month", isWon ? `★ ${monthName(page.month)}` : monthName(page.month));
  const progress = `You have won ${won} of this month’s ${length} deals.`;
  setText("month-text", isWon ? "You have won every deal of this month." : progress);
  setText("streak-text", page.streak ? `Streak: ${counted(page.streak, "day")}.` : "");
  byId("marks").hidden = !page.won_months.length;
  byId("marks").append(...page.won_months.map((month) => html("li", {}, `★ ${monthName(month)}`)));
}

for (const name of /** @type {const} */ (["before", "after"])) {
  const link = byId(name, HTMLAnchorElement);
  link.hidden = !page[name];
  link.search = `?level=${page.level}&month=${page[name]}`;
}
for (const tab of document.querySelectorAll("a")) {
  if (tab.dataset.level && page.after) tab.search += `&month=${page.month}`;
  if (tab.dataset.level === page.level) tab.setAttribute("aria-current", "page");
}
drawMonth();
const waiting = page.days.findIndex(({ day, status }) => status !== "won" && day >= page.first_day);
choose(page.after && waiting >= 0 ? waiting : page.days.length - 1);
countDown(page.seconds_left, showNewDay);

/** A reload with no connection would leave only the browser's error page. */
async function showNewDay() {
  if ((await get("/api/daily")).ok) location.reload();
}

onClick("day-play", async () => {
  const { day, status, game } = chosen;
  if (status === "playing") return location.assign(address(`/games/${game}`));
  const request = game ? { from_game: game } : { level: page.level, daily: true, day };
  showMessage("deal-error", await dealAndGo(request));
});
