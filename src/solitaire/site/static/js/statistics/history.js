/** @import { Rules } from "../common/types.js" */
import { address } from "../common/api.js";
import {
  hintsInWords,
  movesInWords,
  pointsInWords,
  rulesInWords,
  undosInWords,
} from "../common/kinds.js";
import { dayInWords, localTime } from "../common/locale.js";
import { html } from "../common/markup.js";
import { figure, t } from "../common/say.js";
import { clockText } from "../common/words.js";

/**
 * @typedef {object} PastGame
 * @property {string} id
 * @property {string} ended
 * @property {boolean} won
 * @property {number | null} score
 * @property {number} seconds
 * @property {number} moves
 * @property {number} hints
 * @property {number} undos
 * @property {boolean} practice
 * @property {boolean} ranked
 * @property {string | null} day
 * @property {string | null} grade
 * @property {Rules} rules
 * @property {string | null} link the path of its shared link, or null while its deal is secret
 */
/** @typedef {{page: number, pages: number, games: PastGame[]}} History */

/** @type {Record<string, string>} */
const GRADES = { gentle: t("Gentle deal"), tricky: t("Tricky deal"), brutal: t("Brutal deal") };

/** @param {string} moment */
function timeOf(moment) {
  const text = localTime(moment, {
    year: new Date(moment).getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return html("time", { class: "muted", datetime: moment }, text);
}

/**
 * A deal from the calendar names its day, since the time beside it is that of the game.
 * @type {(day: string, ended: string) => string}
 */
function dailyTag(day, ended) {
  if (new Date(ended).toISOString().startsWith(day)) return t("Daily deal");
  return t("Daily deal of {date}", { date: dayInWords(day, { dateStyle: "medium" }) });
}

/** @type {(game: PastGame, labelId: string) => HTMLElement} */
function ways(game, labelId) {
  if (!game.link) {
    return html("span", { class: "muted" }, t("Opens once your other attempt at this deal ends"));
  }
  const share = html("a", { href: address(game.link) }, t("[verb]Share"));
  share.addEventListener("click", async (event) => {
    event.preventDefault();
    (await import("../challenge/share.js")).shareDeal(share.href);
  });
  const challenge = html("button", { type: "button" }, t("[verb]Challenge"));
  challenge.addEventListener("click", async () => {
    (await import("../challenge/share.js")).shareChallenge(game.id);
  });
  return html(
    "div",
    { class: "ways", role: "group", "aria-labelledby": labelId },
    html("a", { href: address(`/games/${game.id}/review`) }, t("[verb]Review")),
    html("a", { href: address(`/?replay=${game.id}`) }, t("Restart")),
    share,
    document.documentElement.dataset.player !== "device" && challenge,
  );
}

/** @type {(game: PastGame, index: number, namesRules: boolean) => HTMLElement} */
function row(game, index, namesRules) {
  const id = `game-${index}`;
  const tags = [
    game.day && dailyTag(game.day, game.ended),
    game.practice && t("[a game]Practice"),
    game.ranked && t("[a game]Ranked"),
    game.grade && GRADES[game.grade],
  ].map((tag) => tag && html("span", { class: "tag plain" }, tag));
  const figures = [clockText(game.seconds), movesInWords(game.moves)];
  if (game.hints) figures.push(hintsInWords(game.hints));
  if (game.undos) figures.push(undosInWords(game.undos));
  const score = game.score !== null && [
    html("span", { dir: "ltr", "aria-hidden": "true" }, figure(game.score)),
    html("span", { class: "spoken" }, pointsInWords(game.score)),
  ];
  const outcome = html(
    "span",
    { class: game.won ? "tag won" : "tag" },
    game.won ? t("[a game]Won") : t("[a game]Not won"),
  );
  const summary = html(
    "div",
    { id, class: "summary" },
    html("span", { class: "points" }, ...(score || [])),
    html("span", { class: "tags" }, outcome, ...tags, timeOf(game.ended)),
    html("span", { class: "muted" }, figures.join(" · ")),
    namesRules && html("span", { class: "muted" }, rulesInWords(game.rules)),
  );
  return html("li", {}, summary, ways(game, id));
}

/** @type {(history: History, query: string) => HTMLElement} */
export function history({ page, pages, games }, query) {
  /** @type {(rel: string, to: number, text: string) => HTMLElement} */
  const step = (rel, to, text) =>
    html("a", { class: "button", rel, href: `?${query}&page=${to}#history` }, text);
  const rows = games.map((game, index) => row(game, index, query === "level=custom"));
  return html(
    "div",
    {},
    html("h2", { id: "history" }, t("History")),
    html("ul", { class: "history" }, ...rows),
    pages > 1 &&
      html(
        "nav",
        { class: "pager", "aria-label": t("History pages") },
        page > 1 && step("prev", page - 1, t("[games]Newer")),
        html("span", { class: "muted" }, t("Page {page} of {pages}", { page, pages })),
        page < pages && step("next", page + 1, t("[games]Older")),
      ),
  );
}
