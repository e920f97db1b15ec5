// One table to solve, a lesson's or a puzzle's: the tries at it, their verdicts, and its answer.

/** @import { Reply } from "../common/api.js" */
/** @import { PuzzleMark, Rules, SeenTable } from "../common/types.js" */
import { byId, setText } from "../common/dom.js";
import { t } from "../common/say.js";
import { moveNoun } from "../common/words.js";
import { holdButtons, offerButtons, onPress, showFault, showVerdict } from "./panel.js";
import { ExerciseTable } from "./table.js";

/**
 * @typedef {object} Task
 * @property {SeenTable} layout
 * @property {string[]} moves the legal ones
 * @property {Rules} rules
 * @property {string} facts
 * @property {string} prompt
 * @property {string} [reminder]
 * @property {boolean} [isRated]
 * @property {(moves: string[]) => Promise<Reply>} mark
 * @property {(progress: Progress) => Node[]} [outcome]
 * @property {(progress: Progress) => void} onProgress
 * @property {() => void} onNext
 */

/**
 * @typedef {object} Progress
 * @property {string[]} tried
 * @property {PuzzleMark} [verdict] on that line
 * @property {PuzzleMark & {tried: string[]}} [first] the first verdict that ended a try
 */

// A verdict that comes sooner than this needs no word of waiting.
const PATIENCE_MS = 700;
const HOW_TO_MOVE = t("Drag a card, or choose it and then its place.");

/** @type {(verdict?: PuzzleMark) => boolean} */
const isFinal = (verdict) => verdict !== undefined && verdict.mark !== "go_on";

export class Exercise {
  #table = new ExerciseTable();
  /** @type {Task | null} */
  #task = null;
  /** @type {Progress} */
  #progress = { tried: [] };
  #waiting = 0;
  #onward = () => {};

  constructor() {
    onPress("again", () => this.#startOver());
    onPress("answer", () => (this.#progress.first ? this.#watch() : this.#table.giveUp()));
    onPress("onward", () => this.#onward());
  }

  clear() {
    this.#task = null;
    clearTimeout(this.#waiting);
    this.#table.clear();
    for (const id of ["facts", "reminder", "aside", "outcome"]) setText(id, "");
    showFault("");
    offerButtons({});
  }

  /** @param {string} text */
  wait(text) {
    this.clear();
    showVerdict("", text);
  }

  /** @type {(reason: string, retry: () => void) => void} */
  fail(reason, retry) {
    this.wait(reason);
    this.#onward = retry;
    offerButtons({ onward: t("Try again") }, "onward");
  }

  /** @type {(task: Task, progress?: Progress) => void} */
  set(task, progress = { tried: [] }) {
    this.#task = task;
    this.#onward = task.onNext;
    setText("facts", task.facts);
    setText("reminder", task.reminder ?? "");
    this.#table.open(task, {
      mark: (moves) => {
        this.#waiting = setTimeout(() => setText("aside", t("Thinking…")), PATIENCE_MS);
        showFault("");
        // The try may be rated whatever the page does next, so its verdict must be heard.
        holdButtons();
        return task.mark(moves);
      },
      onReply: (reply, tried) => this.#heed(reply, tried),
    });
    this.#table.lay(progress.tried, progress.verdict?.moves ?? task.moves);
    this.#tell(progress);
  }

  /** @type {(reply: Reply, tried: string[]) => void} */
  #heed({ ok, status, data }, tried) {
    clearTimeout(this.#waiting);
    // A puzzle that was kept from before signing out is no longer this player's.
    if (status === 404) return this.fail(data.detail, this.#onward);
    if (!ok) {
      this.#tell(this.#progress);
      return showFault(data.detail);
    }
    const first = this.#progress.first ?? (isFinal(data) ? { ...data, tried } : undefined);
    this.#tell({ tried, verdict: data, first });
    if (!tried.length) this.#watch();
  }

  #startOver() {
    showFault("");
    this.#table.lay([], this.#task?.moves);
    this.#tell({ tried: [], first: this.#progress.first });
  }

  #watch() {
    const { first, verdict } = this.#progress;
    if (!first) return;
    // In the middle of a later try, the words go back to those that explain the answer.
    if (!isFinal(verdict)) this.#tell({ tried: first.tried, verdict: first, first });
    const answer = first.answer ?? [];
    this.#table.demonstrate(answer, (index) => {
      const values = { number: index + 1, all: answer.length, move: moveNoun(answer[index]) };
      setText("aside", t("The answer, {number} of {all}: {move}", values));
    });
  }

  /** @param {Progress} progress */
  #tell(progress) {
    const task = this.#task;
    if (!task) return;
    const { tried, verdict, first } = progress;
    const isOver = isFinal(verdict);
    const isGood = verdict?.mark === "good";
    this.#progress = progress;
    task.onProgress(progress);
    // Giving up is no wrong move.
    showVerdict((tried.length && verdict?.mark) || "", verdict?.text ?? task.prompt);
    const note = first ? task.isRated && t("This try is not rated.") : !verdict && HOW_TO_MOVE;
    setText("aside", (!isOver && note) || "");
    const outcome = task.outcome?.(progress) ?? [];
    const words = outcome.map(({ textContent }) => textContent).join("");
    if (words !== byId("outcome").textContent) byId("outcome").replaceChildren(...outcome);
    const labels = {
      again: isOver ? t("Try again") : tried.length > 0 && t("Start over"),
      answer: first || !task.isRated ? t("Show the answer") : t("Give up"),
      onward: first && t("[puzzle]Next"),
    };
    // A lesson is for getting it right, and a puzzle has had its one rated try.
    const isWorthRetrying = !task.isRated && !isGood && tried.length > 0;
    offerButtons(labels, isOver ? (isWorthRetrying ? "again" : "onward") : undefined);
  }
}
