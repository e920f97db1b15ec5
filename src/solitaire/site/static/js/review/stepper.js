// Stepping through a course on the board, by hand or by itself.

/** @import { Course } from "./course.js" */
/** @import { Study } from "./entry.js" */
import { pointAt } from "../board/highlight.js";
import { label } from "../board/labels.js";
import { byId, element, icon, onClick, setAttribute } from "../common/dom.js";
import { t } from "../common/say.js";
import { showTable } from "../study/hidden.js";
import { Graph } from "./graph.js";
import { stepFrom } from "./steps.js";
import { nextOf, placeOf } from "./words.js";

const STEP_MS = { move: 650, first: 1100 };

export class Stepper {
  /** The number of moves made on the board. */
  step = 0;
  /** @type {number | null} */
  #timer = null;
  #graph = new Graph((course, step) =>
    course === this.course ? this.goTo(step) : this.follow(course, step),
  );

  /**
   * @param {Study} study
   * @param {Course} course
   * @param {() => void} onStep
   */
  constructor({ board, stock }, course, onStep) {
    this.board = board;
    this.stock = stock;
    this.course = course;
    this.onStep = onStep;
    onClick("back", () => this.#go(-1));
    onClick("next", () => this.#go(1));
    onClick("run", () => (this.#timer === null ? this.run() : this.stop()));
    byId("show-hidden").addEventListener("change", () => this.#show(this.step));
    addEventListener("keydown", ({ key, target, altKey }) => {
      const isBusy = byId("stepper").hidden || document.querySelector("dialog[open]");
      if (target === byId("timeline") || altKey || isBusy) return;
      if (key === "ArrowLeft") this.#go(-1);
      if (key === "ArrowRight") this.#go(1);
    });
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
    this.#schedule(STEP_MS.first);
  }

  /** @param {number} step */
  goTo(step) {
    this.stop();
    this.#show(Math.max(0, Math.min(step, this.course.moves.length)));
  }

  /** @param {1 | -1} way */
  #go(way) {
    this.goTo(stepFrom(this.course, this.step, way));
  }

  stop() {
    this.#schedule(null);
  }

  run() {
    const { moves, trunk, shared } = this.course;
    if (this.step === moves.length) this.#show(trunk ? shared : 0);
    this.#schedule(moves[this.step] ? STEP_MS.move : null);
  }

  /** @param {number | null} delay null stops it */
  #schedule(delay) {
    const wasRunning = this.#timer !== null;
    clearTimeout(this.#timer ?? undefined);
    this.#timer = delay === null ? null : setTimeout(() => this.#advance(), delay);
    if (wasRunning === (delay !== null)) return;
    byId("run").innerHTML = icon(wasRunning ? "play" : "pause");
    byId("run").setAttribute("aria-label", wasRunning ? t("[replay]Play") : t("Pause"));
    // Two moves a second is more than a screen reader can say.
    byId("step").setAttribute("aria-live", wasRunning ? "polite" : "off");
  }

  #advance() {
    const next = stepFrom(this.course, this.step, 1);
    if (next === this.course.moves.length) return this.goTo(next);
    this.#show(next);
    this.run();
  }

  /** @param {number} step */
  #show(step) {
    const { board, course } = this;
    const { moves, tables, mistakes, trunk, shared } = course;
    this.step = step;
    const isExposed = byId("show-hidden", HTMLInputElement).checked;
    showTable(board, tables[step], isExposed);
    this.stock.show(tables, { before: step, after: step + 1, now: step }, isExposed);
    label(board, "img");
    const isBad = mistakes.some(({ move }) => move === step + 1);
    pointAt(board, moves[step] ?? null, isBad ? "mistaken" : "hinted");

    const place = placeOf(course, step);
    byId("step").replaceChildren(element("strong", "", place), " ", nextOf(course, step));
    this.#graph.point(trunk ? Math.min(step, shared) : step, place);
    setAttribute(byId("back"), "aria-disabled", step ? null : "true");
    setAttribute(byId("next"), "aria-disabled", step < moves.length ? null : "true");
    this.onStep();
  }
}
