/** @import { Rules } from "../common/types.js" */
import { address } from "../common/api.js";
import { rulesInWords } from "../common/kinds.js";
import { html } from "../common/markup.js";
import { clockText, counted, points } from "../common/words.js";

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

/** @param {string} moment */
function localTime(moment) {
  const time = new Date(moment);
  const text = time.toLocaleString(undefined, {
    year: time.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return html("time", { class: "muted", datetime: moment }, text);
}

/** @type {(game: PastGame, labelId: string) => HTMLElement} */
function ways(game, labelId) {
  if (!game.link) {
    return html("span", { class: "muted" }, "Opens once your other attempt at this deal ends");
  }
  const share = html("a", { href: address(game.link) }, "Share");
  share.addEventListener("click", async (event) => {
    event.preventDefault();
    (await import("../challenge/share.js")).shareDeal(share.href);
  });
  const challenge = html("button", { type: "button" }, "Challenge");
  challenge.addEventListener("click", async () => {
    (await import("../challenge/share.js")).shareChallengeOf(game.id);
  });
  return html(
    "div",
    { class: "ways", role: "group", "aria-labelledby": labelId },
    html("a", { href: address(`/games/${game.id}/review`) }, "Review"),
    html("a", { href: address(`/?replay=${game.id}`) }, "Replay"),
    share,
    document.documentElement.dataset.player !== "device" && challenge,
  );
}

/** @type {(game: PastGame, index: number, namesRules: boolean) => HTMLElement} */
function row(game, index, namesRules) {
  const id = `game-${index}`;
  const tags = [
    game.day && "daily deal",
    game.practice && "practice",
    game.ranked && "ranked",
    game.grade,
  ].map((tag) => tag && html("span", { class: "tag plain" }, tag));
  const figures = [clockText(game.seconds), counted(game.moves, "move")];
  if (game.hints) figures.push(counted(game.hints, "hint"));
  if (game.undos) figures.push(counted(game.undos, "undo"));
  const score = game.score !== null && [
    points(game.score),
    html("span", { class: "spoken" }, " points"),
  ];
  const outcome = html(
    "span",
    { class: game.won ? "tag won" : "tag" },
    game.won ? "won" : "not won",
  );
  const summary = html(
    "div",
    { id, class: "summary" },
    html("span", { class: "points" }, ...(score || [])),
    html("span", { class: "tags" }, outcome, ...tags, localTime(game.ended)),
    html("span", { class: "muted" }, figures.join(", ")),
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
    html("h2", { id: "history" }, "History"),
    html("ul", { class: "history" }, ...rows),
    pages > 1 &&
      html(
        "nav",
        { class: "pager", "aria-label": "History pages" },
        page > 1 && step("prev", page - 1, "Newer"),
        html("span", { class: "muted" }, `Page ${page} of ${pages}`),
        page < pages && step("next", page + 1, "Older"),
      ),
  );
}
