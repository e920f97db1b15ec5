// The end of a game, in words and figures.

import { address } from "../common/api.js";
import { byId, element, setText } from "../common/dom.js";
import {
  hintsInWords,
  levelName,
  movesInWords,
  stakeInWords,
  undosInWords,
} from "../common/kinds.js";
/** @import { View } from "../common/types.js" */
import { rich, sentences, t } from "../common/say.js";
import { remember, remembered, settings } from "../common/settings.js";
import { clockText, dotted, ordinal, points, signed } from "../common/words.js";
import { showDailyWin } from "./daily-win.js";
import { notify } from "./notices.js";

const READING_MS = 450;

/** @param {View} view */
function honours({ result, status }) {
  if (status !== "won" || !result) return [];
  const { personal_best, place, on_board, board, streak, streak_kind } = result;
  // A streak of days stands with its month.
  const count = streak_kind === "wins" ? (streak ?? 0) : 0;
  const run = t({ one: "{count} win in a row", other: "{count} wins in a row" }, { count });
  return [
    personal_best ? t("Personal best") : "",
    place && board && on_board
      ? t("[leaderboard]{place} on {board}", { place: ordinal(place), board })
      : "",
    count > 1 ? run : "",
  ].filter(Boolean);
}

/**
 * What the game counted for, where that is no honour.
 * @param {View} view
 */
function standing(view) {
  const { result, status, standing, unranked_reason, counts } = view;
  if (stakeInWords(view)) return stakeInWords(view);
  if (!result || !counts.history) return t("No move was made, so nothing was recorded.");
  const { place, on_board, board } = result;
  if (!place || !board) return standing === "guest" ? "" : (unranked_reason ?? "");
  const where = { place: ordinal(place), board };
  if (!on_board) return t("Your best is {place} on {board}.", where);
  return status === "won" ? "" : t("This score is {place} on {board}.", where);
}

/**
 * A guest is invited to sign up once, at their first win.
 * @param {View} view
 */
function isInvited({ id, status }) {
  const { player, page } = document.documentElement.dataset;
  if (status !== "won" || player !== "guest" || page === "guide") return false;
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
  const isScored = view.rules.scoring !== "none" && view.counts.history;
  byId("result-total").hidden = byId("result-breakdown").hidden = !isScored;
  const score = Object.assign(element("strong", "", points(view.score)), { id: "result-score" });
  byId("result-total").replaceChildren(
    ...rich({ one: "{score} point", other: "{score} points" }, { score, count: view.score }),
  );
  for (const row of byId("result-breakdown").querySelectorAll("div")) {
    const { part = "" } = row.dataset;
    const amount = part === "bankroll" ? view.bankroll : view.breakdown[part];
    row.hidden = !amount && !(part === "bankroll" && amount === 0);
    row.children[1].textContent = (part === "base" ? points : signed)(amount ?? 0);
  }
}

/**
 * @param {View} view
 * @param {{isSudden?: boolean}} [manner] whether it may open under a hand that is still clicking
 */
export function showResult(view, { isSudden = false } = {}) {
  const dialog = byId("result", HTMLDialogElement);
  const { id, level, day, challenge } = view;
  setText("result-title", view.status === "won" ? t("You won!") : t("Game over"));
  showScore(view);
  showDailyWin(view);
  const figures = dotted(
    levelName(level),
    clockText(view.seconds),
    movesInWords(view.move_count),
    view.hints && hintsInWords(view.hints),
    view.undos && undosInWords(view.undos),
  );
  setText("result-figures", figures);
  byId("result-honours").replaceChildren(...honours(view).map((text) => element("li", "", text)));
  const secondChance =
    view.result?.restart_keeps_streak &&
    t("Restart and win it today, and it still counts for your streak.");
  setText("result-standing", sentences(standing(view), secondChance));
  byId("result-invitation").hidden = !isInvited(view);
  const signUp = address(`/accounts/signup/?next=/games/${id}`);
  byId("result-invitation").querySelector("a")?.setAttribute("href", signUp);
  link("result-review", `/games/${id}/review`);
  const board = day ? `&period=daily&day=${day}` : "";
  const hints = view.hints ? "&hints=true" : "";
  link("result-board", level !== "custom" && `/leaderboard/?level=${level}${hints}${board}`);
  link("result-rivals", challenge && `/c/${challenge}`);
  document.getElementById("challenge")?.toggleAttribute("hidden", !view.counts.history);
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
  if (!view?.result || !view.counts.history) return;
  const text =
    view.rules.scoring === "none" || settings.hideScore
      ? t("Last game recorded.")
      : t(
          {
            one: "Last game recorded: {count} point.",
            other: "Last game recorded: {count} points.",
          },
          { count: view.score },
        );
  const actions = [{ label: t("Review"), href: `/games/${view.id}/review` }];
  const remark = view.counts.statistics
    ? view.result.place && standing(view)
    : t("[a game]It was practice.");
  notify("news", sentences(text, remark), { actions, seconds: 12 });
}
