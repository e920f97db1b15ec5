// Today's deal on the start screen, kept true while the page stays open past midnight.

/** @import { Daily, DealRequest } from "../common/types.js" */
import { address, get } from "../common/api.js";
import { byId, onClick, setText } from "../common/dom.js";
import { remember } from "../common/settings.js";
import { capitalised, counted, points } from "../common/words.js";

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
    const wait = left < 60 ? `${left} min` : `${Math.floor(left / 60)} h ${left % 60} min`;
    setText("daily-next", left > 0 ? `The next deal comes in ${wait}.` : "A new deal is out.");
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

/**
 * @param {Daily} daily
 * @param {string} level
 * @param {(request: DealRequest) => unknown} play
 */
export function setUpDaily(daily, level, play) {
  const choice = byId("daily-level", HTMLSelectElement);
  choice.value = level in daily.levels ? level : "easy";
  const standing = () => daily.levels[choice.value];
  const hasEnded = () => ["won", "quit"].includes(standing().status);

  function show() {
    const { status, score, streak } = standing();
    const name = capitalised(choice.value);
    let [text, action] = [`Today’s ${name} deal is under way.`, "Continue today’s deal"];
    if (status === "open") {
      text = `Today’s ${name} deal can be won, and is the same for everyone. Your first attempt counts.`;
      action = "Play today’s deal";
    } else if (hasEnded()) {
      text = `You left today’s ${name} deal without a move.`;
      if (score !== null) text = `You scored ${points(score)} on today’s ${name} deal.`;
      if (status === "won") text = `You won today’s ${name} deal with ${points(score ?? 0)}.`;
      action = "See your result";
    }
    setText("daily-text", streak ? `${text} Streak: ${counted(streak, "day")}.` : text);
    setText("daily-play", action);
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
  show();
}
