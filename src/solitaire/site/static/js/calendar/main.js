// The calendar of daily deals: a month at a glance, and the chosen day's deal.

/** @import { MonthProgress } from "../common/types.js" */
import { address, get } from "../common/api.js";
import { dealAndGo } from "../common/dealing.js";
import { byId, embedded, onClick, setText, showMessage } from "../common/dom.js";
import { dayInWords, firstWeekday } from "../common/locale.js";
import { html } from "../common/markup.js";
import { badge, MEDALS, monthSoFar } from "../common/medals.js";
import { capitalised, t } from "../common/say.js";
import { dotted } from "../common/words.js";
import { isZoneNew } from "../common/zone.js";
import { countDown, streakInWords } from "../start/daily.js";

/**
 * @typedef {{day: string, status: "open" | "playing" | "tried" | "won", game: string | null}} Day
 * @type {{
 *   level: string, month: string, before: string | null, after: string | null, days: Day[],
 *   first_day: string, today: string, seconds_left: number, streak: number, won_months: string[],
 *   progress: MonthProgress, lesser_medals: Record<string, "bronze" | "silver">,
 * }}
 */
const page = embedded("page");

const DAY_MS = 24 * 60 * 60 * 1000;
const A_SUNDAY = Date.UTC(2023, 0, 1);
const RIGHTWARDS = document.dir === "rtl" ? -1 : 1;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -RIGHTWARDS, ArrowRight: RIGHTWARDS, ArrowUp: -7, ArrowDown: 7 };

/** @type {(month: string) => string} */
const monthName = (month) =>
  capitalised(dayInWords(`${month}-01`, { month: "long", year: "numeric" }));
/** @type {(day: string) => string} */
const dayName = (day) =>
  capitalised(dayInWords(day, { weekday: "long", day: "numeric", month: "long" }));

/** @param {Day} day */
function spokenDay({ day, status }) {
  const date = dayName(day);
  if (status === "open") return t("{date}, not played", { date });
  if (status === "playing") return t("{date}, under way", { date });
  return status === "won" ? t("{date}, won", { date }) : t("{date}, tried", { date });
}

const first = new Date(`${page.month}-01`);
const length = new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0)).getUTCDate();
const buttons = page.days.map(({ day, status }, index) => {
  const label = spokenDay(page.days[index]);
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
  if (status === "playing") return [t("This deal is under way."), t("Continue")];
  if (day < page.first_day && !game)
    return [t("This deal is over a year old, and can no longer be played."), ""];
  if (status === "won") return [t("You have won this deal."), t("Restart")];
  if (day === page.today) {
    if (status === "tried")
      return [t("Win it today, and it still counts for your streak."), t("Restart")];
    return [t("It can be won, and is the same for everyone."), t("Play today’s deal")];
  }
  if (status === "tried") return [t("You have tried this deal. It can be won."), t("Try again")];
  return [
    t("It can be won. A past day counts for its month, but for no streak or board."),
    t("Play"),
  ];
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
  const weekStart = firstWeekday(Number(byId("days").dataset.firstWeekday));
  // Arabic has no short names for its weekdays, only whole ones and letters.
  const weekday = document.dir === "rtl" ? "narrow" : "short";
  const weekdays = Array.from({ length: 7 }, (_, step) => {
    const name = dayInWords(A_SUNDAY + (weekStart + step) * DAY_MS, { weekday });
    return html("b", { "aria-hidden": "true" }, name);
  });
  const toCome = Array.from({ length: length - buttons.length }, (_, step) => {
    return html("span", { "aria-hidden": "true" }, `${buttons.length + step + 1}`);
  });
  buttons[0].style.gridColumn = String(((first.getUTCDay() - weekStart + 7) % 7) + 1);
  byId("days").append(...weekdays, ...buttons, ...toCome);

  const isWon = page.won_months.includes(page.month);
  setText("month", isWon ? `★ ${monthName(page.month)}` : monthName(page.month));
  byId("month-text").append(...monthSoFar(page.progress));
  setText("streak-text", streakInWords(page.streak));
  const marks = [...page.won_months, ...Object.keys(page.lesser_medals)].sort().map((month) => {
    const medal = page.lesser_medals[month];
    const name = dotted(monthName(month), medal && MEDALS[medal]);
    return html("li", {}, badge(medal ?? "star", name));
  });
  byId("marks").hidden = !marks.length;
  byId("marks").append(...marks);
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
if (isZoneNew) showNewDay();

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
