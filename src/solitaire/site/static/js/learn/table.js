// An exercise's cards: played by the player, or showing the answer, with words for a screen reader.

/** @import { Table } from "../board/piles.js" */
/** @import { Reply } from "../common/api.js" */
/** @import { SeenTable } from "../common/types.js" */
/** @import { Task } from "./exercise.js" */
import { Board } from "../board/board.js";
import { pointAt } from "../board/highlight.js";
import { PILES, tableOf, UNDEALT } from "../board/piles.js";
import { byId, icon } from "../common/dom.js";
import { t } from "../common/say.js";
import { cardNoun, moveNoun } from "../common/words.js";
import { Picker } from "../study/picking.js";
import { StockStrip } from "../study/stock.js";
import { Trial } from "../study/trial.js";
import { say, tableInWords } from "../table/speech.js";

// How long the answer points at a move before playing it, and then rests.
const PACE_MS = { move: 750, draw: 300, rest: 300 };

/** @type {(layout: SeenTable) => Table} */
function tableFrom(layout) {
  const stock = layout.stock.map((card) => ({ card, down: true })).reverse();
  return { ...tableOf({ ...layout, stock: 0 }), stock };
}

export class ExerciseTable {
  #board = new Board(byId("board"));
  #picker = new Picker(this.#board);
  /** @type {Trial | null} */
  #trial = null;
  #timer = 0;

  constructor() {
    this.#board.piles.stock.slot.innerHTML = icon("recycle");
    addEventListener("keydown", ({ key, repeat, ctrlKey, metaKey, altKey }) => {
      if (!this.#trial || repeat || ctrlKey || metaKey || altKey) return;
      if (key === "t") say(tableInWords(this.#board.table));
      if (key === "d") this.#picker.draw();
    });
  }

  clear() {
    clearTimeout(this.#timer);
    this.#trial?.end();
    this.#trial = null;
    this.#board.open(UNDEALT, 1);
    this.#markUnknown();
    pointAt(this.#board, null);
    byId("exercise").classList.add("bare");
  }

  /**
   * @param {Task} task
   * @param {{mark: Task["mark"], onReply: (reply: Reply, tried: string[]) => void}} coach
   */
  open({ layout, rules: { draw, passes } }, { mark, onReply }) {
    const [board, table] = [this.#board, tableFrom(layout)];
    byId("exercise").classList.remove("bare");
    board.open(table, draw);
    const trial = new Trial({
      board,
      picker: this.#picker,
      stock: new StockStrip({ draw, recycles: (passes ?? Infinity) - 1 }),
      tables: [table],
      isStockNamed: true,
      mark,
      onMove: (move) => this.#announce(move),
      onReply: (reply) => {
        this.#markUnknown();
        onReply(reply, trial.tried);
      },
    });
    this.#trial = trial;
  }

  /** @type {(tried: string[], legal?: string[]) => void} */
  lay(tried, legal) {
    clearTimeout(this.#timer);
    this.#trial?.lay(tried, legal);
    this.#markUnknown();
  }

  giveUp() {
    this.#trial?.submit([]);
  }

  /** @type {(line: string[], onStep: (index: number) => void, index?: number) => void} */
  demonstrate(line, onStep, index = 0) {
    const move = line[index];
    this.lay(line.slice(0, index));
    if (index) this.#announce(line[index - 1]);
    if (!move) return;
    this.#timer = setTimeout(() => {
      pointAt(this.#board, move);
      onStep(index);
      const pause = move === "draw" ? PACE_MS.draw : PACE_MS.move;
      this.#timer = setTimeout(() => this.demonstrate(line, onStep, index + 1), pause);
    }, PACE_MS.rest);
  }

  /** @param {string} move */
  #announce(move) {
    const top = this.#board.table.waste.at(-1);
    const drawn = move === "draw" && top?.card;
    if (drawn) say(t("Drew the {card}.", { card: cardNoun(drawn) }));
    else if (move === "draw" && !top) say(t("Turned the waste over."));
    else say(t("[a move was played]{move:capital}.", { move: moveNoun(move) }));
  }

  /** A card that a line turns up has no name: the exercise itself does not know it. */
  #markUnknown() {
    const { table, nodes } = this.#board;
    const unknown = PILES.flatMap((pile) =>
      nodes[pile].filter((_, index) => !table[pile][index].down && !table[pile][index].card),
    );
    this.#board.mark(
      "unknown",
      unknown.map(({ element }) => element),
    );
  }
}
