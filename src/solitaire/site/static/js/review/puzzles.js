// "Try your mistakes": each position set again, until the player finds a move that is as good.

/** @import { Reply } from "../common/api.js" */
/** @import { Judgement, Mistake } from "../common/types.js" */
/** @import { Study } from "./entry.js" */
import { pointAt } from "../board/highlight.js";
import { post } from "../common/api.js";
import { byId, onClick, setText } from "../common/dom.js";
import { t } from "../common/say.js";
import { Trial } from "../study/trial.js";
import { openPanel } from "./panels.js";

export class Puzzles {
  #index = 0;
  /** @type {Trial | null} */
  #trial = null;
  /** @type {Set<number>} */
  #solved = new Set();
  /** @type {Set<number>} */
  #shown = new Set();

  /**
   * @param {Study} game
   * @param {(mistake: Mistake, tally: string) => void} onLeave
   */
  constructor(game, onLeave) {
    this.board = game.board;
    this.game = game;
    this.onLeave = onLeave;
    onClick("puzzle-again", () => this.#set(this.#index));
    onClick("puzzle-answer", () => this.#answer());
    onClick("puzzle-next", () => (this.#isLast ? this.#leave() : this.#set(this.#index + 1)));
    onClick("puzzle-leave", () => this.#leave());
  }

  get #mistake() {
    return this.game.review.mistakes[this.#index];
  }

  get #isLast() {
    return this.#index === this.game.review.mistakes.length - 1;
  }

  start() {
    this.#solved.clear();
    this.#shown.clear();
    openPanel("puzzle");
    this.#set(0);
    byId("puzzle-title").focus();
  }

  #leave() {
    const all = this.game.review.mistakes.length;
    this.#trial?.end();
    openPanel("review");
    this.onLeave(
      this.#mistake,
      t("You put right {solved} of {all}.", { solved: this.#solved.size, all }),
    );
  }

  /** @param {number} index */
  #set(index) {
    this.#index = index;
    const { mistakes, actions } = this.game.review;
    setText(
      "puzzle-title",
      t("Mistake {number} of {all}", { number: index + 1, all: mistakes.length }),
    );
    setText("puzzle-played", actions[this.#mistake.move - 1]);
    this.#trial?.end();
    const { move, legal } = this.#mistake;
    const trial = new Trial({
      ...this.game,
      tables: this.game.tables.slice(0, move),
      mark: (moves) => post(`${this.game.path}/review/try`, { move, moves }),
      onReply: (reply) => this.#heed(reply, trial.tried),
    });
    this.#trial = trial;
    trial.lay([], legal);
    this.#tell("", t("Find a better move, and play it on the table."));
  }

  /** @type {(mark: string, text: string) => void} */
  #tell(mark, text) {
    byId("puzzle-verdict").className = `puzzle-verdict ${mark}`;
    setText("puzzle-verdict", text);
    const isDone = this.#solved.has(this.#index) || this.#shown.has(this.#index) || mark === "good";
    setText("puzzle-next", this.#isLast ? t("Done") : isDone ? t("[puzzle]Next") : t("Skip"));
    byId("puzzle-next").classList.toggle("primary", isDone && mark !== "worse");
    byId("puzzle-again").classList.toggle("primary", mark === "worse");
  }

  /** @type {(reply: Reply, tried: string[]) => void} */
  #heed(reply, tried) {
    if (!reply.ok) return this.#tell("", reply.data.detail);
    /** @type {Judgement} */
    const { mark, text } = reply.data;
    if (mark === "good" && !this.#shown.has(this.#index)) this.#solved.add(this.#index);
    this.#tell(mark, text);
    const { better } = this.#mistake;
    const isFollowing = this.#shown.has(this.#index) && tried.every((own, n) => own === better[n]);
    if (isFollowing && mark === "go_on") pointAt(this.board, better[tried.length] ?? null);
  }

  #answer() {
    const { text, legal, better } = this.#mistake;
    this.#shown.add(this.#index);
    this.#trial?.lay([], legal);
    this.#tell("", text);
    pointAt(this.board, better[0]);
  }
}
