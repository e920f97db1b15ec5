// The strip beneath the table: the stock in its packets, before and after a move that changes them.

/** @import { Table } from "../board/piles.js" */
/** @import { Drawing, Place } from "./packets.js" */
import { suitIcon } from "../art/face.js";
import { faceDownInWords } from "../board/labels.js";
import { byId, element } from "../common/dom.js";
import { t } from "../common/say.js";
import { cardName, cardNoun } from "../common/words.js";
import { packetsOf } from "./packets.js";

/** @type {(table: Table) => number} */
const undealt = ({ stock, waste }) => stock.length + waste.length;

export class StockStrip {
  /** @param {Drawing} drawing */
  constructor(drawing) {
    this.drawing = drawing;
    byId("stock-seen").hidden = false;
  }

  /**
   * Only taking a card changes the packets, so any other move leaves one row: the table's own.
   * @param {Table[]} tables from the start of the game
   * @param {{before: number, after: number, now: number}} steps
   * @param {boolean} [isExposed]
   */
  show(tables, { before, after, now }, isExposed = false) {
    const isChanged = after < tables.length && undealt(tables[after]) < undealt(tables[before]);
    byId("stock-seen").classList.toggle("changed", isChanged);
    this.#fill("stock-before", tables.slice(0, (isChanged ? before : now) + 1), isExposed);
    this.#fill("stock-after", isChanged ? tables.slice(0, after + 1) : [], isExposed);
  }

  /** @type {(id: string, tables: Table[], isExposed: boolean) => void} */
  #fill(id, tables, isExposed) {
    const packets = tables.length ? packetsOf(tables, this.drawing, isExposed) : [];
    const items = packets.map((places) => {
      const item = element("li");
      item.style.setProperty("--cards", String(places.length));
      item.append(...places.map(chipOf));
      return item;
    });
    byId(id).replaceChildren(...items);
  }
}

/** @param {Place} place */
function chipOf({ card, isInReach, isOnTop }) {
  const chip = element("span", card ? "chip" : "chip unseen", card?.[0].replace("T", "10"));
  chip.setAttribute("role", "img");
  if (!card) {
    chip.setAttribute("aria-label", faceDownInWords(1));
    return chip;
  }
  chip.classList.toggle("red", "DH".includes(card[1]));
  chip.classList.toggle("in-reach", isInReach);
  chip.classList.toggle("on-top", isOnTop);
  chip.insertAdjacentHTML("beforeend", suitIcon(card[1]));
  const name = isInReach ? t("{card}, in reach", { card: cardNoun(card) }) : cardName(card);
  chip.setAttribute("aria-label", name);
  return chip;
}
