// "Try your mistakes": each position set again, until the player finds a move that is as good.

/** @import { Judgement, Mistake } from "../common/types.js" */
/** @import { Study } from "./entry.js" */
import { pointAt } from "../board/highlight.js";
import { tablesAfter } from "../board/piles.js";
import { post } from "../common/api.js";
import { byId, onClick, setText } from "../common/dom.js";
import { t } from "../common/say.js";
import { showTable } from "./hidden.js";
import { openPanel } from "./panels.js";

export class Puzzles {
  #index = 0;
  /** @type {string[]} */
  #tried = [];
  /** @type {string[]} */
  #offered = [];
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
    this.picker = game.picker;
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
    this.#tried = [];
    this.picker.offer([]);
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
    this.#lay([]);
    this.#tell("", t("Find a better move, and play it on the table."), this.#mistake.legal);
  }

  /** A new list each time, so that an answer can tell whether it is still wanted. @param {string[]} tried */
  #lay(tried) {
    const { review, tables, stock } = this.game;
    const before = this.#mistake.move - 1;
    const line = [
      ...tables.slice(0, before + 1),
      ...tablesAfter(tables[before], tried, review.draw),
    ];
    const now = line.length - 1;
    this.#tried = tried;
    showTable(this.board, line[now], false);
    stock.show(line, { before, after: now, now });
    pointAt(this.board, null);
  }

  /** @type {(mark: string, text: string, moves: string[]) => void} */
  #tell(mark, text, moves) {
    this.picker.offer(moves, (move) => this.#try(move));
    byId("puzzle-verdict").className = `puzzle-verdict ${mark}`;
    setText("puzzle-verdict", text);
    const isDone = this.#solved.has(this.#index) || this.#shown.has(this.#index) || mark === "good";
    setText("puzzle-next", this.#isLast ? t("Done") : isDone ? t("[puzzle]Next") : t("Skip"));
    byId("puzzle-next").classList.toggle("primary", isDone && mark !== "worse");
    byId("puzzle-again").classList.toggle("primary", mark === "worse");
    this.#offered = moves;
  }

  /** @param {string} move */
  async #try(move) {
    const [before, offered, tried] = [this.#tried, this.#offered, [...this.#tried, move]];
    this.#lay(tried);
    this.picker.offer([]);
    const reply = await post(`${this.game.path}/review/try`, {
      move: this.#mistake.move,
      moves: tried,
    });
    if (tried !== this.#tried) return;
    if (!reply.ok) {
      this.#lay(before);
      return this.#tell("", reply.data.detail, offered);
    }
    /** @type {Judgement} */
    const { mark, text, moves } = reply.data;
    if (mark === "good" && !this.#shown.has(this.#index)) this.#solved.add(this.#index);
    this.#tell(mark, text, moves);
    const { better } = this.#mistake;
    const isFollowing = this.#shown.has(this.#index) && tried.every((own, n) => own === better[n]);
    if (isFollowing && mark === "go_on") pointAt(this.board, better[tried.length] ?? null);
  }

  #answer() {
    const { text, legal, better } = this.#mistake;
    this.#shown.add(this.#index);
    this.#lay([]);
    this.#tell("", text, legal);
    pointAt(this.board, better[0]);
  }
}
