// The whole game in one picture: where it started, what luck, mistakes and slips did, and its end.

/** @import { Review } from "./course.js" */
import { byId, element, setText } from "../common/dom.js";
import { t } from "../common/say.js";
import { rowsOf } from "./sums.js";
import { percent } from "./words.js";

const NAMES = {
  start: t("[of a game]Start"),
  luck: t("[good or bad]Luck"),
  mistakes: t("Mistakes"),
  slips: t("Small slips"),
  end: t("[of a game]End"),
};

/** @param {Review} review */
export function showLedger({ ledger, accuracy, habits, moves }) {
  const rows = rowsOf(ledger);
  // Luck can give back what mistakes took, and so run past certainty.
  const widest = Math.max(100, ...rows.map(({ to }) => to));
  const parts = rows.flatMap(({ name, from, to }) => {
    const bar = element("i");
    bar.dataset.row = name;
    bar.style.setProperty("--from", `${(100 * Math.min(from, to)) / widest}%`);
    bar.style.setProperty("--size", `${(100 * Math.abs(to - from)) / widest}%`);
    const sign = name === "start" || name === "end" || to === from ? "" : to > from ? "+" : "−";
    const figure = element("span", "", sign + percent(Math.abs(to - from) / 100));
    figure.dir = "ltr";
    const [value, track] = [element("dd"), element("span", "track")];
    track.append(bar);
    value.append(track, figure);
    return [element("dt", "", NAMES[name]), value];
  });
  byId("ledger").replaceChildren(...parts);
  setText("accuracy-figure", Math.round(accuracy));
  setText("habit-text", habits[0]?.text ?? "");
  const lesson = /** @type {HTMLAnchorElement} */ (byId("habit-lesson"));
  if (habits[0]) lesson.hash = `lesson/${habits[0].habit}`;
  byId("ledger").hidden = false;
  byId("accuracy").hidden = !moves.length;
  byId("habit").hidden = !habits.length;
}
