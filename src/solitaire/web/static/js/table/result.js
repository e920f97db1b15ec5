// The end of a game, in words and figures.

/** @import { View } from "../common/types.js" */
import { address } from "../common/api.js";
import { byId, element, setText } from "../common/dom.js";
import { levelName } from "../common/kinds.js";
import { remember, remembered, settings } from "../common/settings.js";
import { clockText, counted, ordinal, points } from "../common/words.js";
import { notify } from "./notices.js";

const READING_MS = 450;

/** @param {View} view */
function honours({ result, daily, status }) {
  if (status !== "won" || !result) return [];
  const { personal_best, place, on_board, board, streak } = result;
  return [
    personal_best ? "Personal best" : "",
    place && on_board ? `${ordinal(place)} on ${board}` : "",
    (streak ?? 0) > 1 ? `${streak} ${daily ? "days" : "wins"} in a row` : "",
  ].filter(Boolean);
}

/**
 * What the game counted for, where that is no honour.
 * @param {View} view
 */
function standing({ result, status, standing, unranked_reason }) {
  if (!result?.recorded) return "No move was made, so nothing was recorded.";
  const { place, on_board, board } = result;
  if (!place) return standing === "guest" ? "" : (unranked_reason ?? "");
  if (!on_board) return `Your best is ${ordinal(place)} on ${board}.`;
  return status === "won" ? "" : `This score is ${ordinal(place)} on ${board}.`;
}

/**
 * A guest is invited to sign up once, at their first win.
 * @param {View} view
 */
function isInvited({ id, status }) {
  if (status !== "won" || document.documentElement.dataset.player !== "guest") return false;
  if (!remembered("invitedAt", "")) remember("invitedAt", id);
  return remembered("invitedAt", "") === id;
}

/**
 * Point a link somewhere, or hide it. A device's page lacks those that need a server.
 * @type {(id: string, path: string | false | null) => void}
 */
export function link(id, path) {
  const anchor = document.getElementById(id);
  anchor?.toggleAttribute("hidden", !path);
  if (path) anchor?.setAttribute("href", address(path));
}

/** @param {View} view */
function showScore(view) {
  const isScored = view.rules.scoring !== "none" && Boolean(view.result?.recorded);
  byId("result-total").hidden = byId("result-breakdown").hidden = !isScored;
  setText("result-score", points(view.score));
  for (const row of byId("result-breakdown").querySelectorAll("div")) {
    const { part = "" } = row.dataset;
    const amount = part === "bankroll" ? view.bankroll : view.breakdown[part];
    row.hidden = !amount && !(part === "bankroll" && amount === 0);
    const sign = amount && amount > 0 && part !== "base" ? "+" : "";
    row.children[1].textContent = sign + points(amount ?? 0);
  }
}

/**
 * @param {View} view
 * @param {{isSudden?: boolean}} [manner] whether it may open under a hand that is still clicking
 */
export function showResult(view, { isSudden = false } = {}) {
  const dialog = byId("result", HTMLDialogElement);
  const { id, level, day, challenge } = view;
  setText("result-title", view.status === "won" ? "You won!" : "Game over");
  showScore(view);
  const figures = [levelName(level), clockText(view.seconds), counted(view.move_count, "move")];
  if (view.hints) figures.push(counted(view.hints, "hint"));
  if (view.undos) figures.push(counted(view.undos, "undo"));
  setText("result-figures", figures.join(" · "));
  byId("result-honours").replaceChildren(...honours(view).map((text) => element("li", "", text)));
  setText("result-standing", standing(view));
  byId("result-invitation").hidden = !isInvited(view);
  link("result-sign-up", `/accounts/signup/?next=/games/${id}`);
  link("result-review", `/games/${id}/review`);
  const board = day ? `&period=daily&day=${day}` : "";
  const hints = view.hints ? "&hints=true" : "";
  link("result-board", level !== "custom" && `/leaderboard/?level=${level}${hints}${board}`);
  link("result-rivals", challenge && `/c/${challenge}`);
  document.getElementById("challenge")?.toggleAttribute("hidden", !view.result?.recorded);
  if (dialog.open) return;
  const controls = [...dialog.querySelectorAll("button, a")];
  for (const control of controls) control.toggleAttribute("inert", isSudden);
  dialog.showModal();
  if (!isSudden) return;
  setTimeout(() => {
    for (const control of controls) control.removeAttribute("inert");
    byId("play-again").focus();
  }, READING_MS);
}

/**
 * Say how the game that a new deal has just ended was recorded.
 * @param {View | null | undefined} view
 */
export function reportPrevious(view) {
  if (!view?.result?.recorded) return;
  const text =
    view.rules.scoring === "none" || settings.hideScore
      ? "Last game recorded."
      : `Last game recorded: ${points(view.score)} points.`;
  const actions = [{ label: "Review", href: `/games/${view.id}/review` }];
  notify("news", `${text} ${view.result.place ? standing(view) : ""}`, { actions, seconds: 12 });
}
