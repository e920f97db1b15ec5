// What a daily win adds to its result: the streak, the month so far and the next deal.

/** @import { Calendar, Daily, View } from "../common/types.js" */
import { address, get } from "../common/api.js";
import { byId, setText } from "../common/dom.js";
import { dayInWords } from "../common/locale.js";
import { monthSoFar } from "../common/medals.js";
import { capitalised } from "../common/say.js";
import { countDown, streakInWords } from "../start/daily.js";

/** @type {View | null} */
let shown = null;
/** @type {((secondsLeft: number) => void) | undefined} */
let restartCount;

/**
 * The figures are asked for each time, since they change at midnight and with games in other tabs.
 * With no answer they are left out.
 * @param {View} view
 */
export async function showDailyWin(view) {
  const { id, level, day, status } = view;
  const box = byId("result-daily");
  if (id !== shown?.id) box.hidden = true;
  shown = view;
  if (!day || status !== "won") return;
  const query = `?level=${level}&month=${day.slice(0, 7)}`;
  const replies = await Promise.all([get("/api/daily"), get(`/api/daily/calendar${query}`)]);
  if (shown.id !== id) return;
  box.hidden = !replies.every(({ ok }) => ok);
  if (box.hidden) return;
  /** @type {Daily} */
  const daily = replies[0].data;
  /** @type {Calendar} */
  const month = replies[1].data;
  const today = daily.levels[level];
  setText("result-month", capitalised(dayInWords(day, { month: "long", year: "numeric" })));
  byId("result-month", HTMLAnchorElement).href = address(`/calendar/${query}`);
  setText("result-streak", streakInWords(today.streak));
  byId("result-progress").replaceChildren(...monthSoFar(month.progress));
  byId("result-today").hidden = today.status !== "open";
  byId("daily-next").hidden = today.status === "open";
  byId("result-today", HTMLAnchorElement).href = address(`/calendar/?level=${level}`);
  restartCount ??= countDown(daily.seconds_left, () => {
    if (shown && byId("result", HTMLDialogElement).open) showDailyWin(shown);
  });
  restartCount(daily.seconds_left);
}
