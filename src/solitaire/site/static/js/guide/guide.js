// Follows the game, and keeps the guide's words and its highlight true to the table.

/** @import { Board } from "../board/board.js" */
/** @import { Session } from "../table/session.js" */
/** @import { Kind } from "./steps.js" */
/** @import { Advice } from "./words.js" */
import { pointAt } from "../board/highlight.js";
import { byId, setText } from "../common/dom.js";
import { sentences } from "../common/say.js";
import { remember, remembered } from "../common/settings.js";
import { say } from "../table/speech.js";
import { nameThePiles } from "./names.js";
import { KINDS, lessonIn, nextStep } from "./steps.js";
import { adviceOn, FINISHING, ON_YOUR_OWN, THE_TABLE, YOUR_TURN } from "./words.js";

// Time to look for a move of a kind that has been taught, before it is shown.
const LOOKING_MS = 5000;
const READING_MS = 1500;

/** @type {(board: Board, session: Session) => void} */
export function guide(board, session) {
  const { id } = session.view;
  const showNames = nameThePiles(board);
  let timer = 0;
  let spoken = "";

  /** @returns {Kind[]} the kinds of move that have been made in this game, in any window */
  const known = () => {
    const { game, kinds } = remembered("guide", { game: "", kinds: [] });
    return game === id ? kinds : [];
  };

  /** @param {Advice} advice */
  function give({ rule = "", task = "", how = "", move = null, pile = null }) {
    setText("guide-rule", rule);
    setText("guide-task", task);
    setText("guide-how", how);
    pointAt(board, move);
    showNames(known().length < KINDS.length && !session.view.finish_cost, pile);
    const words = sentences(rule, task, how);
    if (words !== spoken) say(words);
    spoken = words;
  }

  const finish = () => session.do({ action: "finish", recycle: true });

  function advise(isAsked = false) {
    clearTimeout(timer);
    const { view } = session;
    if (!session.isIdle || session.isPaused || session.hasEnded) return pointAt(board, null);
    if (view.finish_cost) {
      timer = setTimeout(finish, READING_MS);
      return give(FINISHING);
    }
    if (!isAsked && known().length === KINDS.length) return give(ON_YOUR_OWN);
    const step = nextStep(view, known());
    if (isAsked || step.lesson || step.move === "draw") return give(adviceOn(step, view));
    timer = setTimeout(() => advise(true), LOOKING_MS);
    give(YOUR_TURN);
  }

  /**
   * The guide answers Hint itself. The coach would take another, longer way to the win.
   * @param {Event} event
   */
  async function hint(event) {
    event.stopImmediatePropagation();
    await session.settled();
    spoken = "";
    advise(true);
  }

  byId("hint").addEventListener("click", hint, { capture: true });
  session.listen({
    changed: advise,
    accepted(action, before) {
      const isMove = action === "draw" || action.includes(">");
      const learned = isMove && lessonIn(action, before, known());
      if (learned) remember("guide", { game: id, kinds: [...known(), learned] });
    },
  });
  remember("guide", { game: id, kinds: known() });
  keepRoomFor(byId("guide"));
  say(THE_TABLE);
  advise();
}

/**
 * The cards lie below the words. Those keep the most room they have needed, so that no card jumps.
 * @param {HTMLElement} words
 */
function keepRoomFor(words) {
  new ResizeObserver(() => {
    byId("felt").style.marginTop = words.style.minHeight = `${words.offsetHeight}px`;
  }).observe(words);
  addEventListener("resize", () => words.style.removeProperty("min-height"));
}
