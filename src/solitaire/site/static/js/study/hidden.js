// Showing a table with its face-down cards turned over, or as the player saw it.

/** @import { Board } from "../board/board.js" */
/** @import { Table } from "../board/piles.js" */
import { COLUMNS } from "../board/piles.js";

/** @type {(board: Board, table: Table, isExposed: boolean) => void} */
export function showTable(board, table, isExposed) {
  const piles = isExposed ? COLUMNS : [];
  const turned = piles.map((pile) => [
    pile,
    table[pile].map(({ card }) => ({ card, down: false })),
  ]);
  board.show({ ...table, ...Object.fromEntries(turned) });
  const nodes = piles.flatMap((pile) => board.nodes[pile].filter((_, n) => table[pile][n].down));
  board.mark(
    "exposed",
    nodes.map((node) => node.element),
  );
}
