// From the last move to the result: Finish plays itself out, and the cards cascade.

/** @import { Board } from "../board/board.js" */
/** @import { View } from "../common/types.js" */
/** @import { Figures } from "./figures.js" */
/** @import { Session } from "./session.js" */
import { cascade } from "../board/cascade.js";
import { tableOf, tablesAfter, withStockNamed } from "../board/piles.js";
import { byId, onClick, reducedMotion, wait } from "../common/dom.js";
import { atChosenSpeed } from "../common/settings.js";
import { showDailyWin } from "./daily-win.js";
import { showResult } from "./result.js";
import { sounds } from "./sounds.js";

const FINISH_STEP_MS = { first: 150, least: 28, factor: 0.9 };
const SKIP_AFTER_MS = 500;
const SETTLE_MS = 240;

export class Finale {
  /** Whether the board is showing Finish's moves, and so lags behind the session. */
  isReplaying = false;
  /** @type {AbortController | null} */
  #running = null;
  #clearTrails = () => {};

  /**
   * @param {Board} board
   * @param {Session} session
   * @param {Figures} figures
   * @param {() => void} redraw
   */
  constructor(board, session, figures, redraw) {
    this.figures = figures;
    this.board = board;
    this.session = session;
    this.redraw = redraw;
    const showIfEnded = () => session.hasEnded && showResult(session.view);
    session.listen({
      opened: () => {
        this.#running?.abort();
        this.#clearTrails();
        this.isReplaying = false;
        byId("result", HTMLDialogElement).close();
        byId("show-result").hidden = true;
        showIfEnded();
      },
      overtaken: showIfEnded,
      accepted: (action, before) => {
        if (session.view.status === "won") this.#celebrate(action, before);
      },
    });
    onClick("show-result", showIfEnded);
    byId("result").addEventListener("close", () => {
      this.#clearTrails();
      byId("show-result").hidden = !session.hasEnded;
      if (session.hasEnded) byId("show-result").focus();
    });
  }

  /** @type {(action: string, before: View) => Promise<void>} */
  async #celebrate(action, before) {
    const running = new AbortController();
    this.#running = running;
    const { signal } = running;
    const { view } = this.session;
    const show = () => {
      // Another dialog may be open, such as New Game, and must not be covered.
      if (document.querySelector("dialog[open]")) byId("show-result").hidden = false;
      else showResult(this.session.view, { isSudden: true });
    };
    if (reducedMotion.matches) {
      sounds.win();
      return show();
    }
    // Ahead of the result, so that it does not grow as it opens.
    showDailyWin(view);
    if (action === "finish") await this.#replay(before, view.played, signal);
    await wait(atChosenSpeed(SETTLE_MS));
    if (signal.aborted) return;

    sounds.win();
    const { done, stop, clear } = cascade(this.board);
    this.#clearTrails = clear;
    signal.addEventListener("abort", stop);
    const end = () => {
      if (signal.aborted) return;
      running.abort();
      show();
    };
    // At a high speed, the second half of a double click on Finish comes after the last move.
    addEventListener("click", ({ detail }) => detail < 2 && end(), { signal });
    addEventListener("keydown", end, { signal });
    done.then(end);
  }

  /** @type {(before: View, moves: string[], signal: AbortSignal) => Promise<void>} */
  async #replay(before, moves, signal) {
    this.isReplaying = true;
    const start = withStockNamed(tableOf(before), moves, before.draw);
    const gain = this.session.view.score - before.score;
    const started = performance.now();
    const replaying = new AbortController();
    // A second click on Finish is not a wish to skip it.
    const skip = () => performance.now() - started > SKIP_AFTER_MS && replaying.abort();
    for (const name of ["click", "keydown"])
      addEventListener(name, skip, { signal: replaying.signal });

    let step = FINISH_STEP_MS.first;
    for (const [index, table] of tablesAfter(start, moves, before.draw).entries()) {
      this.board.show(table);
      this.figures.showInterim({
        move_count: before.move_count + index + 1,
        stock: table.stock.length,
        score: before.score + Math.round((gain * (index + 1)) / moves.length),
      });
      sounds.move(moves[index]);
      await wait(atChosenSpeed(step));
      if (signal.aborted || replaying.signal.aborted) break;
      step = Math.max(FINISH_STEP_MS.least, step * FINISH_STEP_MS.factor);
    }
    replaying.abort();
    if (signal.aborted) return;
    this.isReplaying = false;
    this.figures.showInterim({});
    this.redraw();
  }
}
