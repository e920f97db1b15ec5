// The coach on the table: hints, the offer to rewind, and the word that play has stopped moving.

import { pointAt } from "../board/highlight.js";
/** @import { Board } from "../board/board.js" */
/** @import { View } from "../common/types.js" */
/** @import { Action } from "./notices.js" */
/** @import { Session } from "./session.js" */
import { byId } from "../common/dom.js";
import { sentences, t } from "../common/say.js";
import { IN_FIGURES } from "../common/words.js";
import { dismiss, notify } from "./notices.js";
import { StallWatch } from "./stall.js";

const THINKING_SHOWN_AFTER_MS = 400;

/**
 * What sets a hint that is not proven apart from one that is.
 * @param {NonNullable<View["hint"]>} hint
 */
function tagOf({ chance, verdict, move }) {
  if (chance === null) return verdict === "unknown" && move ? t("Best guess") : undefined;
  // Rounding must not make a certainty of an estimate.
  const share = chance && Math.max(0.01, Math.min(0.99, chance));
  const percent = share.toLocaleString(IN_FIGURES, { style: "percent" });
  return t("[of winning]{percent} chance", { percent });
}

/**
 * @param {Board} board
 * @param {Session} session
 * @param {{dealAgain: () => void, restart: () => void, endAndReview: () => void}} ways
 */
export function setUpCoaching(board, session, ways) {
  const dealAgain = { label: t("Deal Again"), run: ways.dealAgain };
  const restart = { label: t("Restart"), run: ways.restart };
  let thinking = 0;
  let hasHint = false;
  let wantsRewind = false;
  // The notice comes once each time the game gets stuck, and stays until it is closed.
  let isStuckNoticeClosed = false;
  const stall = new StallWatch();
  let isStallAnswered = false;

  function clearHint() {
    clearTimeout(thinking);
    hasHint = wantsRewind = false;
    dismiss("hint");
    pointAt(board, null);
  }

  function closeHint() {
    clearHint();
    showStuck();
  }

  function showHint() {
    const [{ hint }, isRewinding] = [session.view, wantsRewind];
    clearHint();
    // A hint is out of date if the player has already played on.
    if (!hint || !session.isIdle) return;
    const rewind = () => session.do("rewind");
    if (isRewinding && hint.can_rewind) return rewind();
    const isLost = hint.verdict === "loss";
    const label = t(
      { one: "Rewind {count} move", other: "Rewind {count} moves" },
      { count: hint.rewind_moves },
    );
    const actions = hint.can_rewind ? [{ label, run: rewind }] : isLost ? [dealAgain] : [];
    hasHint = true;
    dismiss("news", "tip");
    pointAt(board, hint.move, hint.verdict === "unknown" ? "guessed" : "hinted");
    const onClose = isLost || !hint.move ? closeHint : undefined;
    notify("hint", hint.text, { actions, tag: tagOf(hint), onClose });
  }

  /** Only a hint can find the last position that wins, so this asks for one first. */
  function rewindAtOnce() {
    session.do("hint");
    wantsRewind = session.isWaitingOn("hint");
  }

  function showStuck() {
    const { stuck, can_undo, hints_allowed } = session.view;
    isStuckNoticeClosed &&= stuck;
    const isBusy = hasHint || session.isPaused || session.isWaitingOn("rewind");
    if (!stuck || isStuckNoticeClosed || isBusy) return dismiss("stuck");
    const canRewind = can_undo && hints_allowed;
    /** @type {Action[]} */
    const actions = [
      ...(canRewind ? [{ label: t("Rewind"), run: rewindAtOnce }] : []),
      can_undo ? { label: t("Undo"), run: () => session.do("undo") } : restart,
      { label: t("Review"), run: ways.endAndReview },
      dealAgain,
    ];
    const onClose = () => {
      isStuckNoticeClosed = true;
    };
    const text = sentences(
      t("No moves left that help."),
      canRewind && t("Rewind counts as a hint."),
    );
    notify("stuck", text, { actions, onClose });
  }

  /** A hint offers Rewind itself, if the game turns out to be lost. */
  function showStall() {
    const { view } = session;
    stall.see(view);
    const hasStalled = stall.isStalled;
    isStallAnswered = hasStalled && (isStallAnswered || session.isWaitingOn("hint"));
    const isBusy = hasHint || session.isPaused || session.hasEnded || session.outage;
    if (!hasStalled || view.stuck || view.can_finish || isStallAnswered || isBusy) {
      return dismiss("stalled");
    }
    /** @type {Action[]} */
    const actions = [
      ...(view.hints_allowed ? [{ label: t("Hint"), run: () => byId("hint").click() }] : []),
      ...(view.can_undo ? [{ label: t("Undo"), run: () => session.do("undo") }] : []),
      { label: t("End and review"), run: ways.endAndReview },
    ];
    const onClose = () => {
      isStallAnswered = true;
    };
    notify("stalled", t("You went through the stock with no other move."), { actions, onClose });
  }

  session.listen({
    opened: clearHint,
    overtaken: clearHint,
    refused: (action) => action === "hint" && clearHint(),
    changed() {
      // In an outage nobody is thinking.
      if (session.outage && !hasHint) {
        clearTimeout(thinking);
        dismiss("hint");
      }
      showStuck();
      showStall();
    },
    intended(intent) {
      clearHint();
      if (!("action" in intent) || intent.action !== "hint") return;
      thinking = setTimeout(() => notify("hint", t("Thinking…")), THINKING_SHOWN_AFTER_MS);
    },
    accepted(action, before) {
      if (action === "hint") showHint();
      // Like a hint, this is true of one position, and goes with the next thing the player does.
      if (action !== "rewind" || !session.isIdle) return;
      const count = before.move_count - session.view.move_count;
      const text = t({ one: "Rewound {count} move.", other: "Rewound {count} moves." }, { count });
      notify("hint", sentences(text, t("From here the game can be won.")), { seconds: 6 });
    },
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && hasHint && closeHint());
}
