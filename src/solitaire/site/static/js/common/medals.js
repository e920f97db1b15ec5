// A month of daily deals, in words and as a bar that fills towards its medals.

/** @import { MonthProgress } from "./types.js" */
import { html } from "./markup.js";
import { sentences, t } from "./say.js";

export const MEDALS = {
  bronze: t("[medal]Bronze"),
  silver: t("[medal]Silver"),
  star: t("[medal]Star"),
};

/** @type {(medal: keyof typeof MEDALS, text: string) => HTMLElement} */
export const badge = (medal, text) =>
  html("span", { class: `medal ${medal}` }, `${medal === "star" ? "★" : "●"} ${text}`);

/** @param {MonthProgress} progress */
function nextInWords({ next_medal, wins_needed: wins }) {
  if (next_medal === "bronze") return t("Bronze takes {wins} more.", { wins });
  if (next_medal === "silver") return t("Silver takes {wins} more.", { wins });
  return t("The star takes {wins} more.", { wins });
}

/** @type {(progress: MonthProgress) => HTMLElement[]} */
export function monthSoFar(progress) {
  const { won, length, medal } = progress;
  const days = Array.from({ length }, (_, day) => html("i", { class: day < won && "filled" }));
  const text =
    medal === "star"
      ? t("You have won every deal of this month.")
      : sentences(
          t("Deals won this month: {won} of {all}.", { won, all: length }),
          nextInWords(progress),
        );
  return [
    html("div", { class: "month-bar", "aria-hidden": "true" }, ...days),
    html("p", {}, medal && badge(medal, MEDALS[medal]), " ", text),
  ];
}
