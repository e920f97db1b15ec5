// The buttons and keys that step through a course, by hand or by itself.

/** @import { Course } from "./course.js" */
import { byId, icon, onClick, setAttribute } from "../common/dom.js";
import { t } from "../common/say.js";
import { stepFrom } from "./steps.js";

const STEP_MS = { move: 650, first: 1100 };

export class Transport {
  /** The number of moves made on the board. */
  step = 0;
  /** @type {number | null} */
  #timer = null;

  /** @param {Course} course */
  constructor(course) {
    this.course = course;
    onClick("back", () => this.#go(-1));
    onClick("next", () => this.#go(1));
    onClick("run", () => (this.#timer === null ? this.run() : this.stop()));
    addEventListener("keydown", ({ key, target, altKey }) => {
      const isBusy = byId("stepper").hidden || document.querySelector("dialog[open]");
      if (target === byId("timeline") || altKey || isBusy) return;
      if (key === "ArrowLeft") this.#go(-1);
      if (key === "ArrowRight") this.#go(1);
    });
  }

  /** Put `step` on the screen. Each page has its own way. */
  show() {}

  /** Run, after time for a look at the table. */
  runSoon() {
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
    this.step = step;
    setAttribute(byId("back"), "aria-disabled", step ? null : "true");
    setAttribute(byId("next"), "aria-disabled", step < this.course.moves.length ? null : "true");
    this.show();
  }
}
