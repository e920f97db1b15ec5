// Analysis: any moves from any point of the game, with the advisor's best plans after each.

/** @import { Table } from "../board/piles.js" */
/** @import { Analysis as Answer } from "../common/types.js" */
/** @import { Study } from "./entry.js" */
import { pointAt } from "../board/highlight.js";
import { tablesAfter } from "../board/piles.js";
import { post } from "../common/api.js";
import { byId, element, onClick, setAttribute, setText } from "../common/dom.js";
import { t } from "../common/say.js";
import { showTable } from "../study/hidden.js";
import { openPanel } from "./panels.js";
import { chanceInWords, changeInWords, estimate } from "./words.js";

const MOST_PLANS = 3;

/** @typedef {{moves: string[], tables: Table[], answer?: Answer}} Stop both from the game's start */

export class Analysis {
  /** @type {Stop[]} Where it began, then one for each move or plan played. */
  #trail = [];
  #hasKeys = false;

  /**
   * @param {Study} study
   * @param {() => void} onLeave
   */
  constructor(study, onLeave) {
    this.study = study;
    onClick("analysis-back", () => this.#backTo(this.#trail.length - 1));
    onClick("analysis-again", () => this.#backTo(1));
    onClick("analysis-retry", () => this.#show());
    onClick("analysis-leave", () => {
      this.#trail = [];
      study.picker.offer([]);
      openPanel("review");
      onLeave();
    });
    addEventListener("keydown", ({ key, altKey }) => {
      if (key === "ArrowLeft" && !altKey) this.#backTo(this.#trail.length - 1);
    });
  }

  /** @type {(moves: string[], tables: Table[]) => void} */
  start(moves, tables) {
    this.#trail = [{ moves, tables }];
    openPanel("analysis");
    byId("analysis-title").focus();
    this.#show();
  }

  /** @param {number} length */
  #backTo(length) {
    if (length < 1 || length >= this.#trail.length) return;
    this.#trail.length = length;
    this.#show();
  }

  /** @param {string[]} line */
  #play(line) {
    const { moves, tables } = this.#trail[this.#trail.length - 1];
    const next = tablesAfter(tables[moves.length], line, this.study.review.draw);
    this.#trail.push({ moves: [...moves, ...line], tables: [...tables, ...next] });
    this.#show();
  }

  async #show() {
    const { board, picker, stock, path } = this.study;
    const [stop, last] = [...this.#trail].reverse();
    const now = stop.moves.length;
    // The card or plan that has the focus is about to lose it.
    const focused = document.querySelector(":is(#board, #plans) :focus-visible");
    this.#hasKeys = Boolean(focused) && board.root.contains(focused);
    if (focused || document.activeElement?.id === "analysis-retry") byId("analysis-title").focus();
    showTable(board, stop.tables[now], false);
    pointAt(board, null);
    stock.show(stop.tables, { before: last?.moves.length ?? now, after: now, now });
    picker.offer([]);
    for (const id of ["analysis-back", "analysis-again"]) {
      setAttribute(byId(id), "aria-disabled", last ? null : "true");
    }
    byId("plans").replaceChildren();
    byId("analysis-retry").hidden = true;
    if (!stop.answer) {
      setText("analysis-chance", t("Thinking…"));
      const { ok, data } = await post(`${path}/analysis`, { moves: stop.moves });
      if (ok) stop.answer = data;
      if (stop !== this.#trail.at(-1)) return;
      byId("analysis-retry").hidden = ok;
      if (!ok) setText("analysis-chance", data.detail);
    }
    if (stop.answer) this.#tell(stop.answer, last?.answer);
  }

  /** @type {(answer: Answer, before?: Answer) => void} */
  #tell({ chance, options, moves }, before) {
    const { board, picker } = this.study;
    setText(
      "analysis-chance",
      before ? changeInWords(before.chance, chance) : chanceInWords(chance),
    );
    const plans = options.slice(0, MOST_PLANS).map((plan) => this.#itemOf(plan));
    byId("plans").replaceChildren(
      ...(plans.length ? plans : [element("li", "", t("The line ends here."))]),
    );
    picker.offer(moves, (move) => this.#play([move]));
    /** @type {HTMLElement | null} */
    const card = this.#hasKeys ? board.root.querySelector("[tabindex='0']") : null;
    card?.focus();
  }

  /** @param {Answer["options"][number]} plan */
  #itemOf({ chance, line, text }) {
    const [item, button] = [element("li"), element("button", "plan")];
    button.append(element("strong", "", estimate(chance)), " ", element("span", "", text));
    // The second half of a double click would land on a plan that has not been read.
    button.addEventListener("click", ({ detail }) => detail < 2 && this.#play(line));
    for (const name of ["pointerenter", "focus"]) {
      button.addEventListener(name, () => pointAt(this.study.board, line[0]));
    }
    for (const name of ["pointerleave", "blur"]) {
      button.addEventListener(name, () => pointAt(this.study.board, null));
    }
    item.append(button);
    return item;
  }
}
