// Stepping through a course in the review: the board, the stock, the graph and the words.

/** @import { Course } from "./course.js" */
/** @import { Study } from "./entry.js" */
import { pointAt } from "../board/highlight.js";
import { label } from "../board/labels.js";
import { byId, element } from "../common/dom.js";
import { showTable } from "../study/hidden.js";
import { Graph } from "./graph.js";
import { Transport } from "./transport.js";
import { nextOf, placeOf } from "./words.js";

export class Stepper extends Transport {
  #graph = new Graph((course, step) =>
    course === this.course ? this.goTo(step) : this.follow(course, step),
  );

  /**
   * @param {Study} study
   * @param {Course} course
   * @param {() => void} onStep
   */
  constructor({ board, stock }, course, onStep) {
    super(course);
    this.board = board;
    this.stock = stock;
    this.onStep = onStep;
    byId("show-hidden").addEventListener("change", () => this.show());
  }

  /** @type {(course: Course, step: number) => void} */
  follow(course, step) {
    this.course = course;
    this.#graph.paint(course.trunk ?? course);
    this.goTo(step);
  }

  /** Play a course from where it leaves the game. @param {Course} course */
  demonstrate(course) {
    this.follow(course, course.shared);
    this.runSoon();
  }

  /** @override */
  show() {
    const { board, course, step } = this;
    const { moves, tables, mistakes, trunk, shared } = course;
    const isExposed = byId("show-hidden", HTMLInputElement).checked;
    showTable(board, tables[step], isExposed);
    this.stock.show(tables, { before: step, after: step + 1, now: step }, isExposed);
    label(board, "img");
    const isBad = mistakes.some(({ move }) => move === step + 1);
    pointAt(board, moves[step] ?? null, isBad ? "mistaken" : "hinted");

    const place = placeOf(course, step);
    byId("step").replaceChildren(element("strong", "", place), " ", nextOf(course, step));
    this.#graph.point(trunk ? Math.min(step, shared) : step, place);
    this.onStep();
  }
}
