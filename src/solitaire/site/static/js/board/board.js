// Shows a table of cards, and animates the way from the last one to it.

/** @import { Timing } from "./card.js" */
/** @import { Layout, Point, Style } from "./layout.js" */
/** @import { Table } from "./piles.js" */
import { cardFace, suitIcon } from "../art/face.js";
import { element, reducedMotion } from "../common/dom.js";
import { atChosenSpeed, settings, watchSettings } from "../common/settings.js";
import { CardNode } from "./card.js";
import { layOut, longestColumn, placesIn } from "./layout.js";
import { matchNodes } from "./matching.js";
import { COLUMNS, covered, FOUNDATIONS, PILES, RANKS, UNDEALT } from "./piles.js";
import { watchZoom } from "./zoom.js";

const SLIDE_MS = 200;
const SHORT_COLUMN = 5;
const DEAL_STEP_MS = 26;
const PREPARE_EVERY_MS = 30;

/** @typedef {(pile: string, index: number) => Timing} Pace */
/** @type {Pace} */
const AT_ONCE = () => ({ duration: 0 });

export class Board {
  /** @type {Table} */
  table = UNDEALT;
  /** @type {Record<string, CardNode[]>} The elements of each pile, bottom first. */
  nodes = {};
  /** @type {Record<string, {group: HTMLElement, slot: HTMLElement}>} */
  piles = {};
  cards = Array.from({ length: 52 }, () => new CardNode());
  /** @type {Layout} */
  layout;

  #draw = 1;
  #longest = 0;
  #size = { width: 0, height: 0 };
  #layoutKey = "";
  #isCovered = false;
  /** @type {Map<string, Element[]>} */
  #marks = new Map();

  /**
   * @param {HTMLElement} root
   * @param {{isPlayed?: boolean}} [use] a board that is only looked at keeps its stock at the top
   */
  constructor(root, { isPlayed = false } = {}) {
    watchZoom();
    this.isPlayed = isPlayed;
    this.root = root;
    for (const pile of PILES) {
      const [group, slot] = [element("div", "pile"), element("div", "slot")];
      group.dataset.pile = pile;
      group.setAttribute("role", "group");
      if (pile[0] === "f") slot.innerHTML = suitIcon(pile[1]);
      group.append(slot);
      root.append(group);
      this.piles[pile] = { group, slot };
    }
    this.layout = layOut(0, 0, 0, this.#style);
    watchSettings(() => this.#refit());
    new ResizeObserver(() => this.#refit()).observe(root);
  }

  /**
   * Put out another game's table: at once, or dealt from the stock.
   * @type {(table: Table, draw: number, isDealt?: boolean) => void}
   */
  open(table, draw, isDealt = false) {
    this.#draw = draw;
    this.#longest = 0;
    this.#isCovered = false;
    if (isDealt) this.#arrange(UNDEALT, AT_ONCE);
    this.#arrange(table, isDealt ? dealingPace(table) : AT_ONCE, isDealt ? SLIDE_MS : 0);
  }

  /** @type {(table: Table, options?: {duration?: number, isCovered?: boolean}) => void} */
  show(table, { duration = SLIDE_MS, isCovered = false } = {}) {
    const isCovering = isCovered !== this.#isCovered;
    this.#isCovered = isCovered;
    this.#arrange(table, isCovering ? AT_ONCE : () => ({ duration }));
  }

  /**
   * Give a class to these elements and take it from those that had it.
   * @type {(name: string, elements: Element[]) => void}
   */
  mark(name, elements) {
    for (const old of this.#marks.get(name) ?? []) {
      if (!elements.includes(old)) old.classList.remove(name);
    }
    for (const marked of elements) marked.classList.toggle(name, true);
    this.#marks.set(name, elements);
  }

  /** @param {string} pile */
  topOf(pile) {
    return this.nodes[pile].at(-1)?.element ?? this.piles[pile].slot;
  }

  /** @type {(node: CardNode) => CardNode[]} */
  runFrom(node) {
    return this.nodes[node.pile].slice(node.index);
  }

  /** @param {string} card */
  nodeOf(card) {
    return this.cards.find((node) => node.card === card);
  }

  /** Work each face out beforehand, a card at a time, so that no flip has to wait for it. */
  prepareFaces() {
    const cards = FOUNDATIONS.flatMap((pile) => [...RANKS].map((rank) => rank + pile[1]));
    cards.forEach((card, index) => {
      setTimeout(() => cardFace(card, this.layout.face), index * PREPARE_EVERY_MS);
    });
  }

  /** @returns {Style} */
  get #style() {
    const largePrint = settings.deck === "large-print";
    const stockLow = this.isPlayed && settings.stockLow;
    return { draw: this.#draw, stockRight: settings.stockRight, stockLow, largePrint };
  }

  #refit() {
    this.#size = { width: this.root.clientWidth, height: this.root.clientHeight };
    if (this.#layOut()) this.#arrange(this.table, AT_ONCE);
  }

  /** @returns {boolean} whether anything changed */
  #layOut() {
    const layout = layOut(this.#size.width, this.#size.height, this.#longest, this.#style);
    const key = JSON.stringify(layout);
    if (key === this.#layoutKey) return false;
    this.#layoutKey = key;
    this.layout = layout;
    this.root.style.setProperty("--card-width", `${layout.width}px`);
    this.root.style.setProperty("--card-height", `${layout.height}px`);
    for (const pile of PILES) {
      const { x, y } = layout.origins[pile];
      const { style } = this.piles[pile].group;
      style.margin = `${y}px 0 0 ${x}px`;
      style.height = `${pile[0] === "t" ? layout.floor - y : layout.height}px`;
    }
    this.root.dispatchEvent(new Event("layout"));
    return true;
  }

  /** @type {(table: Table, pace: Pace, flipDelay?: number) => void} */
  #arrange(table, pace, flipDelay = 0) {
    this.table = table;
    // Cards that had to shrink grow back only once every column is short, so they do not flutter.
    const longest = longestColumn(table);
    this.#longest = longest <= SHORT_COLUMN ? longest : Math.max(this.#longest, longest);
    this.#layOut();
    const shown = this.#isCovered ? covered(table) : table;
    this.nodes = matchNodes(this.cards, shown);
    for (const pile of PILES) {
      const places = placesIn(this.layout, pile, table[pile]);
      /** @type {Element} */
      let beneath = this.piles[pile].slot;
      this.nodes[pile].forEach((node, index) => {
        const { card, down } = shown[pile][index];
        const timing = asWanted(pace(pile, index));
        if (beneath.nextElementSibling !== node.element) this.#reseat(node, pile, beneath);
        beneath = node.element;
        node.moveTo(pile, index, places[index], timing);
        const delay = (timing.delay ?? 0) + atChosenSpeed(flipDelay);
        node.turn(down ? null : card, this.layout.face, { ...timing, delay });
        node.element.classList.toggle("buried", isBuried(places, index));
      });
    }
  }

  /** @type {(node: CardNode, pile: string, beneath: Element) => void} */
  #reseat(node, pile, beneath) {
    // Moving an element repaints it, so one that is in its pile and in order is left where it is.
    const isInOrder =
      beneath.compareDocumentPosition(node.element) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (node.element.parentElement !== this.piles[pile].group || !isInOrder) {
      beneath.after(node.element);
    }
  }
}

/** @type {(timing: Timing) => Timing} */
function asWanted({ duration, delay = 0 }) {
  if (reducedMotion.matches) return { duration: 0 };
  return { duration: atChosenSpeed(duration), delay: atChosenSpeed(delay) };
}

/** @type {(table: Table) => Pace} row by row, from left to right */
const dealingPace = (table) => (pile, row) => {
  if (pile[0] !== "t") return { duration: 0 };
  const before = COLUMNS.map((other) => Math.min(table[other].length, row + Number(other < pile)));
  return { duration: SLIDE_MS, delay: before.reduce((a, b) => a + b) * DEAL_STEP_MS };
};

/**
 * Whether a card lies squarely on another, whose shadow will do for both.
 * @type {(places: Point[], index: number) => boolean}
 */
const isBuried = (places, index) =>
  places[index].x === places[index - 1]?.x && places[index].y === places[index - 1].y;
