// Today's deal on the start screen, kept true while the page stays open past midnight.

/** @import { Daily, DealRequest } from "../common/types.js" */
import { address, get } from "../common/api.js";
import { byId, onClick, setText } from "../common/dom.js";
import { levelNoun } from "../common/kinds.js";
import { t } from "../common/say.js";
import { remember, remembered, settings, watchSettings } from "../common/settings.js";
import { IN_FIGURES } from "../common/words.js";
import { isZoneNew } from "../common/zone.js";

/** @type {(count: number) => string} */
export const streakInWords = (count) =>
  count ? t({ one: "Streak: {count} day.", other: "Streak: {count} days." }, { count }) : "";

/** @param {number} minutes */
function waitInWords(minutes) {
  if (minutes <= 0) return t("A new deal is out.");
  if (minutes < 60) return t("The next deal comes in {minutes} min.", { minutes });
  const wait = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  return t("The next deal comes in {hours} h {minutes} min.", wait);
}

/** @type {(standing: Daily["levels"][string], levelId: string) => [text: string, action: string]} */
function offer({ status, score }, levelId) {
  const level = levelNoun(levelId);
  if (status === "open") {
    return [
      t(
        "Today’s {level} deal can be won, and is the same for everyone. Your first attempt counts.",
        { level },
      ),
      t("Play today’s deal"),
    ];
  }
  if (status !== "won" && status !== "quit") {
    return [t("Today’s {level} deal is under way.", { level }), t("Continue today’s deal")];
  }
  const action = t("See your result");
  if (score === null)
    return [t("You left today’s {level} deal without a move.", { level }), action];
  if (settings.hideScore) {
    const isWon = status === "won";
    return [
      isWon ? t("You have won this deal.") : t("You have tried this deal. It can be won."),
      action,
    ];
  }
  if (status === "won")
    return [t("You won today’s {level} deal with {score}.", { level, score }), action];
  return [t("You scored {score} on today’s {level} deal.", { level, score }), action];
}

/**
 * Say when the next deal comes, and from then on keep calling `onNewDay`.
 * @param {number} secondsLeft by the server's clock
 * @param {() => void} onNewDay
 * @returns {(secondsLeft: number) => void} starts the count again
 */
export function countDown(secondsLeft, onNewDay) {
  let midnight = 0;

  function tick() {
    const left = Math.ceil((midnight - Date.now()) / 60_000);
    setText("daily-next", waitInWords(left));
    if (left <= 0 && !document.hidden) onNewDay();
  }

  /** @param {number} seconds */
  function restart(seconds) {
    midnight = Date.now() + 1000 * seconds;
    tick();
  }

  restart(secondsLeft);
  setInterval(tick, 5000);
  document.addEventListener("visibilitychange", tick);
  return restart;
}

/** @param {string} date */
function showLeaf(date) {
  const month = new Intl.DateTimeFormat(IN_FIGURES, { month: "short", timeZone: "UTC" });
  setText("daily-month", month.format(new Date(date)));
  setText("daily-day", new Date(date).getUTCDate());
}

/**
 * The level, the calendar and the advice to sign in are under More, until there is a use for them.
 * @param {Daily} daily
 */
function bringOptionsForward(daily) {
  const { player } = document.documentElement.dataset;
  if (player === "account") remember("hasSignedIn", true);
  const isSignedOut = player === "guest" && remembered("hasSignedIn", false);
  const isRegular = Object.values(daily.levels).some((at) => at.streak || at.status !== "open");
  if (!isRegular && !isSignedOut) return;
  byId("daily").append(byId("daily-options"));
  byId("daily-more").remove();
}

/**
 * @param {Daily} daily
 * @param {string} level
 * @param {(request: DealRequest) => unknown} play
 */
export function setUpDaily(daily, level, play) {
  const choice = byId("daily-level", HTMLSelectElement);
  choice.value = level in daily.levels ? level : "easy";
  const standing = () => daily.levels[choice.value];

  function show() {
    const { status, streak } = standing();
    const [text, action] = offer(standing(), choice.value);
    setText("daily-text", `${text} ${streakInWords(streak)}`.trim());
    setText("daily-play", action);
    showLeaf(daily.date);
    byId("daily").dataset.status = status;
    document.querySelector(".guest-daily")?.toggleAttribute("hidden", status !== "open");
    for (const link of document.querySelectorAll("a")) {
      if (link.dataset.daily) link.search = `?level=${choice.value}`;
      if (link.dataset.daily === "board") link.search += `&period=daily&day=${daily.date}`;
    }
  }

  async function refresh() {
    const { ok, data } = await get("/api/daily");
    if (!ok) return;
    daily = data;
    restartCount(daily.seconds_left);
    show();
  }

  const restartCount = countDown(daily.seconds_left, refresh);
  choice.addEventListener("change", () => {
    remember("dailyLevel", choice.value);
    show();
  });
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  // A game that the page has named is opened by its id: only "Play" can spend an attempt.
  onClick("daily-play", () => {
    const { game } = standing();
    if (game) location.assign(address(`/games/${game}`));
    else play({ level: choice.value, daily: true });
  });
  bringOptionsForward(daily);
  watchSettings(show);
  if (isZoneNew) refresh();
}
