// What was possible with every card known: one line of hindsight, whose figures play their moves.

/** @import { BestLine, BestLines, View } from "../common/types.js" */
import { get } from "../common/api.js";
import { byId, element, icon, wait } from "../common/dom.js";
import { isOutage } from "../common/retries.js";
import { rich, sentences, t } from "../common/say.js";

// The review is whole without this, so it is asked for ever more seldom, and then given up.
const WAITS_MS = [0, 1500, 3000, 6000, 12_000, 24_000, 48_000, 96_000];
// A device's answer when its second Python could not run.
const NOT_NOW = 202;

/** @type {(path: string) => Promise<BestLines | null>} */
export async function fetchBest(path) {
  for (const ms of WAITS_MS) {
    await wait(ms);
    const reply = await get(`${path}/review/best`);
    if (!isOutage(reply) && reply.status !== NOT_NOW) return reply.ok ? reply.data : null;
  }
  return null;
}

/** @typedef {(line: BestLine) => void} Play */

/** @type {(line: BestLine, words: string, play: Play) => HTMLElement} */
function figureOf(line, words, play) {
  if (!line.moves.length) return element("strong", "", words);
  const button = element("button");
  button.innerHTML = icon("play");
  button.append(words);
  button.title = t("Play this line");
  button.addEventListener("click", () => play(line));
  return button;
}

/** @type {(best: BestLines, scoring: View["rules"]["scoring"], play: Play) => void} */
export function showBest({ shortest, richest, from_middle }, scoring, play) {
  const moves =
    shortest &&
    figureOf(
      shortest,
      t({ one: "{count} move", other: "{count} moves" }, { count: shortest.value }),
      play,
    );
  const points =
    richest &&
    figureOf(
      richest,
      t({ one: "{count} point", other: "{count} points" }, { count: richest.value }),
      play,
    );
  let best = moves ?? points;
  if (!best) return;
  if (moves && points) {
    best = element("span");
    best.append(...rich("{moves}, or {points}", { moves, points }));
  }
  const isProven = [shortest, richest].every((line) => !line || line.optimal);
  const remarks = sentences(
    from_middle && t("From where this game began."),
    scoring === "classic" && t("Time is left out."),
    scoring === "standard" && t("Time and its bonus are left out."),
  );
  byId("best").replaceChildren(
    ...(isProven ? rich("Best possible: {best}", { best }) : rich("Best found: {best}", { best })),
    " ",
    element("small", "muted", remarks),
  );
  byId("best").hidden = byId("hindsight").hidden = false;
}
