// The chance of winning over a game.

/** @import { Course } from "./course.js" */
import { byId, element, setText } from "../common/dom.js";
import { percent } from "./words.js";

// A touch this near a mark means that mark.
const SNAP_PX = 9;

export class Graph {
  /** @type {Course | null} */
  #course = null;
  #root = byId("graph");
  // Keys and screen readers work this slider; a pointer works the picture.
  #slider = byId("timeline", HTMLInputElement);

  /** @param {(course: Course, step: number) => void} onPick */
  constructor(onPick) {
    const root = this.#root;
    setText("all-chance", percent(1));
    setText("even-chance", percent(0.5));
    /** @param {number} step */
    const pick = (step) => this.#course && onPick(this.#course, step);
    this.#slider.addEventListener("input", () => pick(this.#slider.valueAsNumber));
    root.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      root.setPointerCapture(event.pointerId);
      pick(this.#stepAt(event, SNAP_PX));
    });
    root.addEventListener("pointermove", (event) => {
      if (root.hasPointerCapture(event.pointerId)) pick(this.#stepAt(event, SNAP_PX / 3));
    });
  }

  /** @param {Course} course */
  paint(course) {
    this.#course = course;
    const { moves, chances, mistakes, turns } = course;
    this.#slider.max = String(moves.length);

    const points = chances.map((chance, step) => `${this.#across(step)},${100 - 100 * chance}`);
    if (!moves.length) points.push(`100,${100 - 100 * chances[0]}`);
    const end = moves.length ? this.#across(chances.length - 1) : 100;
    this.#root.querySelector("polyline")?.setAttribute("points", points.join(" "));
    this.#root
      .querySelector("polygon")
      ?.setAttribute("points", `0,100 ${points.join(" ")} ${end},100`);
    byId("marks").replaceChildren(
      ...turns.map(({ move, luck }) => this.#mark(luck > 0 ? "lucky" : "unlucky", move, chances)),
      ...mistakes.map(({ move }) => this.#mark("blunder", move - 1, chances)),
    );
  }

  /** @type {(step: number, words: string) => void} */
  point(step, words) {
    this.#slider.value = String(step);
    this.#slider.setAttribute("aria-valuetext", words);
    this.#root.style.setProperty("--cursor", `${this.#across(step)}%`);
  }

  /** @param {number} step */
  #across(step) {
    return (100 * step) / (this.#course?.moves.length || 0.5);
  }

  /** @type {(kind: string, step: number, chances: number[]) => HTMLElement} */
  #mark(kind, step, chances) {
    const mark = element("i", kind);
    mark.style.left = `${this.#across(step)}%`;
    mark.style.bottom = `${100 * chances[step]}%`;
    return mark;
  }

  /** @type {(event: PointerEvent, snap: number) => number} */
  #stepAt({ clientX }, snap) {
    const { moves = [], mistakes = [], turns = [] } = this.#course ?? {};
    const { left, width } = this.#root.getBoundingClientRect();
    const exact = ((clientX - left) / width) * moves.length;
    /** @param {number} step */
    const away = (step) => (Math.abs(step - exact) * width) / moves.length;
    const marked = [...mistakes.map(({ move }) => move - 1), ...turns.map(({ move }) => move)];
    const near = marked.filter((step) => away(step) <= snap).sort((a, b) => away(a) - away(b));
    return near[0] ?? Math.round(exact);
  }
}
