// A position in which to try a line: each move is shown at once, and the coach marks the line so far.

/** @import { Board } from "../board/board.js" */
/** @import { Table } from "../board/piles.js" */
/** @import { Reply } from "../common/api.js" */
/** @import { Picker } from "./picking.js" */
/** @import { StockStrip } from "./stock.js" */
import { pointAt } from "../board/highlight.js";
import { tablesAfter } from "../board/piles.js";
import { showTable } from "./hidden.js";

/**
 * @typedef {object} Setting
 * @property {Board} board
 * @property {Picker} picker
 * @property {StockStrip} stock
 * @property {Table[]} tables those that led to the position, which is the last
 * @property {boolean} [isStockNamed] whether a card that is named in the stock has been seen
 * @property {(tried: string[]) => Promise<Reply>} mark
 * @property {(reply: Reply) => void} onReply unless it is `ok`, the move has been taken back
 * @property {(move: string) => void} [onMove]
 */

export class Trial {
  /** @type {string[]} A new list each time, so that a reply can tell whether it is still wanted. */
  tried = [];
  /** @type {string[]} */
  #offered = [];

  /** @param {Setting} setting */
  constructor(setting) {
    this.setting = setting;
  }

  /**
   * Show the table after a line, and let the player choose among `legal`.
   * @type {(tried: string[], legal?: string[]) => void}
   */
  lay(tried, legal = []) {
    const { board, stock, tables, isStockNamed } = this.setting;
    const before = tables.length - 1;
    const line = [...tables, ...tablesAfter(tables[before], tried, stock.drawing.draw)];
    const now = line.length - 1;
    this.tried = [...tried];
    showTable(board, line[now], false);
    stock.show(line, { before, after: now, now }, isStockNamed);
    pointAt(board, null);
    this.#offer(legal);
  }

  /** Have a line marked. The empty line gives up. @param {string[]} line */
  async submit(line) {
    const [before, offered] = [this.tried, this.#offered];
    this.lay(line);
    const { tried } = this;
    if (line.length) this.setting.onMove?.(line[line.length - 1]);
    const reply = await this.setting.mark(tried);
    if (tried !== this.tried) return;
    if (reply.ok) this.#offer(reply.data.moves);
    else this.lay(before, offered);
    this.setting.onReply(reply);
  }

  /** No move is taken after this, and no reply heeded. */
  end() {
    this.tried = [];
    this.#offer([]);
  }

  /** @param {string[]} legal */
  #offer(legal) {
    this.#offered = legal;
    this.setting.picker.offer(legal, (move) => this.submit([...this.tried, move]));
  }
}
