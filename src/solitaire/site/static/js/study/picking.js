// Choosing one of some legal moves on the board: by tap, drag or key.

/** @import { Board } from "../board/board.js" */
/** @import { CardNode } from "../board/card.js" */
/** @import { Point } from "../board/layout.js" */
/** @import { Spot } from "../board/piles.js" */
import { pilesTouched, spotAt, spotOf } from "../board/aiming.js";
import { label } from "../board/labels.js";
import { cardOf, isLiftable, pileOf } from "../board/piles.js";
import { t } from "../common/say.js";

const DRAG_FROM_PX = 8;

export class Picker {
  /** @type {string[]} */
  #moves = [];
  /** @type {CardNode | null} */
  #picked = null;
  /** @type {{start: Point, spot: Spot | null, run: CardNode[]} | null} */
  #press = null;
  /** @type {HTMLElement | null} What the keyboard last played, until the next moves are offered. */
  #keysAt = null;

  /** @type {(move: string) => void} */
  #onMove = () => {};

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    const { root } = board;
    root.addEventListener("pointerdown", (event) => this.#down(event));
    root.addEventListener("pointermove", (event) => this.#drag(event));
    root.addEventListener("pointerup", () => this.#up());
    root.addEventListener("pointercancel", () => this.#letGo());
    root.addEventListener("click", ({ detail, target }) => {
      // A screen reader clicks without pressing.
      if (!detail) this.#choose(spotOf(board, target, true));
    });
    root.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#select(null);
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.#choose(spotOf(board, event.target, true));
    });
  }

  /**
   * With no moves, the board is only a picture.
   * @type {(moves: string[], onMove?: (move: string) => void) => void}
   */
  offer(moves, onMove = () => {}) {
    this.#onMove = onMove;
    this.#moves = moves;
    this.#letGo();
    this.board.root.classList.toggle("live", moves.length > 0);
    this.#select(null);
    if (moves.length) this.#returnKeys();
  }

  draw() {
    this.#choose({ pile: "stock", index: 0 });
  }

  /** A board that is only a picture cannot hold the focus, so it was lost while a move was judged. */
  #returnKeys() {
    const last = this.#keysAt;
    this.#keysAt = null;
    if (!last || document.activeElement !== document.body) return;
    const first = /** @type {HTMLElement | null} */ (
      this.board.root.querySelector("[tabindex='0']")
    );
    (last.tabIndex === 0 ? last : first)?.focus();
  }

  /** @param {string} move */
  #play(move) {
    this.#keysAt = this.board.root.querySelector(":focus-visible");
    this.#onMove(move);
  }

  /** @type {(node: CardNode) => string[]} */
  #movesOf(node) {
    return this.#moves.filter((move) => cardOf(move) === node.card);
  }

  /** @type {(spot: Spot | null) => CardNode | null} */
  #nodeAt(spot) {
    const { table, nodes } = this.board;
    return spot && isLiftable(table, spot) ? nodes[spot.pile][spot.index] : null;
  }

  /** Any foundation stands for the right one. @type {(node: CardNode, pile: string) => string | undefined} */
  #moveTo(node, pile) {
    return this.#movesOf(node).find((move) => move.slice(3) === (pile[0] === "f" ? "f" : pile));
  }

  /** @param {CardNode | null} node */
  #select(node) {
    const { board } = this;
    this.#picked?.element.removeAttribute("aria-pressed");
    node?.element.setAttribute("aria-pressed", "true");
    this.#picked = node;
    const canDraw = this.#moves.includes("draw");
    const targets = node ? this.#movesOf(node).map((move) => board.topOf(pileOf(move))) : [];
    const run = node && !node.held ? board.runFrom(node) : [];
    board.mark(
      "selected",
      run.map(({ element }) => element),
    );
    board.mark("target", targets);
    label(board, this.#moves.length ? "button" : "img", canDraw ? t("[verb]Draw") : undefined);
    const movable = board.cards.filter((card) => this.#movesOf(card).length);
    const stops = [...movable.map(({ element }) => element), ...targets];
    if (canDraw) stops.push(board.piles.stock.slot);
    for (const stop of board.root.querySelectorAll("[tabindex]")) {
      stop.setAttribute("tabindex", stops.includes(/** @type {HTMLElement} */ (stop)) ? "0" : "-1");
    }
  }

  /** @param {Spot | null} spot */
  #choose(spot) {
    if (!this.#moves.length) return;
    if (spot?.pile === "stock" && this.#moves.includes("draw")) return this.#play("draw");
    const move = spot && this.#picked && this.#moveTo(this.#picked, spot.pile);
    if (move) return this.#play(move);
    const node = this.#nodeAt(spot);
    const canMove = node && this.#movesOf(node).length > 0;
    if (node && !canMove) node.shake();
    this.#select(canMove && node !== this.#picked ? node : null);
  }

  /** @type {(event: PointerEvent) => Point} */
  #pointOf({ clientX, clientY }) {
    const { x, y } = this.board.root.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button || !event.isPrimary || !this.#moves.length) return;
    const start = this.#pointOf(event);
    this.#press = { start, spot: spotAt(this.board, start), run: [] };
    this.board.root.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const press = this.#press;
    const node = this.#nodeAt(press?.spot ?? null);
    if (!press || !node || !event.isPrimary) return;
    const { x, y } = this.#pointOf(event);
    const [across, down] = [x - press.start.x, y - press.start.y];
    const isStarting = !press.run.length;
    if (isStarting && Math.hypot(across, down) < DRAG_FROM_PX) return;
    if (isStarting) press.run = this.board.runFrom(node);
    for (const held of press.run) held.hold({ x: held.place.x + across, y: held.place.y + down });
    if (isStarting) this.#select(node);
  }

  #up() {
    const press = this.#press;
    const [node] = press?.run ?? [];
    const piles = node?.held ? pilesTouched(this.board, node.held, node.pile) : [];
    const move = piles.map((pile) => this.#moveTo(node, pile)).find(Boolean);
    this.#letGo();
    if (move) this.#play(move);
    else if (node) this.#select(null);
    else if (press) this.#choose(press.spot);
  }

  #letGo() {
    const run = this.#press?.run ?? [];
    this.#press = null;
    for (const node of run) node.release();
    if (run.length) this.board.show(this.board.table);
  }
}
