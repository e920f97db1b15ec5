// Every way out of this game and into another.

/** @import { DealRequest, View } from "../common/types.js" */
/** @import { Session } from "./session.js" */
import { UNREACHABLE } from "../common/api.js";
import { dailyDeal, sameKind, setUpChooser } from "../common/chooser.js";
import { currentGame, deal, mayEnd, mayEndCurrent } from "../common/dealing.js";
import { byId, onClick } from "../common/dom.js";
import { notify } from "./notices.js";
import { reportPrevious } from "./result.js";

/** @param {Session} session */
export function setUpLeaving(session) {
  const chooser = byId("new-game", HTMLDialogElement);

  async function ask() {
    const isStarted = !session.hasEnded && (session.view.started || !session.isIdle);
    if (!isStarted) return mayEndCurrent();
    const isAgreed = await mayEnd({ ...session.view, started: true }, "End it and deal");
    // The moves on their way count towards the score that is recorded.
    if (isAgreed && !(await session.settled()))
      throw new Error(`${UNREACHABLE} Nothing was dealt.`);
    return isAgreed;
  }

  /** @param {DealRequest} request */
  async function play(request) {
    const { view, error } = await deal(request, ask);
    if (!view && !error) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (!view) return notify("refusal", error ?? "", { seconds: 8 });
    if (view.result) {
      const actions = { "See your result": `/games/${view.id}` };
      return notify("news", "You have played today’s deal at that level.", { actions, seconds: 8 });
    }
    open(view);
    reportPrevious(view.previous);
    return true;
  }

  /** @param {View} view */
  function open(view) {
    history.replaceState(null, "", `/games/${view.id}`);
    session.open(view);
  }

  /** Another window ended this game by dealing. Go on to the game that it dealt. */
  async function follow() {
    if (session.view.status !== "quit") return;
    const current = await currentGame().catch(() => null);
    if (!current || !session.hasEnded) return;
    open(current);
    notify("news", "This is the game that you dealt in another window.", { seconds: 6 });
  }

  async function endAndReview() {
    if (!session.hasEnded && !(await mayEnd(session.view, "End it and review"))) return;
    session.do("quit");
    await session.settled();
    if (session.hasEnded) location.assign(`/games/${session.view.id}/review`);
  }

  const dealAgain = () => play(sameKind(session.view));
  const replay = () => play({ from_game: session.view.id });

  session.listen({ overtaken: follow });
  const choices = setUpChooser(async (request) => Boolean(await play(request)));
  onClick("open-new-game", () => {
    choices.show(session.view);
    chooser.showModal();
    chooser.querySelector("[data-play][aria-current=true]")?.closest("button")?.focus();
  });
  onClick("daily-play", () => play(dailyDeal(session.view)));
  onClick("replay", () => play({ from_game: session.view.id }));
  onClick("deal-again", dealAgain);
  onClick("play-again", dealAgain);
  onClick("end-game", endAndReview);
  return { dealAgain, replay, endAndReview };
}
