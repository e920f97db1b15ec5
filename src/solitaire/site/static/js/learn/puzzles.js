// Rated puzzles, one after another: of any theme, or of one lesson's.

/** @import { LessonView, PuzzleView } from "../common/types.js" */
/** @import { Exercise, Progress } from "./exercise.js" */
import { post } from "../common/api.js";
import { byId } from "../common/dom.js";
import { html } from "../common/markup.js";
import { rich, sentences, t } from "../common/say.js";
import { dotted } from "../common/words.js";
import { chosenDraw, offerDraws, showDraw } from "./choices.js";
import { ratingInWords } from "./rating.js";
import { keepPlace, keptPlace, showView } from "./views.js";

// The account's name, as the header has it. A guest has none.
const PLAYER = document.querySelector(".site-account bdi")?.textContent ?? "";

export class PuzzlePlayer {
  /** @type {LessonView | undefined} */
  #lesson;
  /** @type {{draw: number, theme?: string} | null} New for each request, so that a late reply is known. */
  #order = null;
  #isPreparing = false;

  /**
   * @param {Exercise} exercise
   * @param {LessonView[]} lessons
   */
  constructor(exercise, lessons) {
    this.exercise = exercise;
    this.lessons = lessons;
    offerDraws(byId("exercise"), (draw) => draw !== this.#order?.draw && this.#fetch(draw));
  }

  /** @param {LessonView} [lesson] */
  open(lesson) {
    this.#lesson = lesson;
    // A lesson's puzzles are at its own draw: an idea may not arise at the other.
    byId("exercise").classList.toggle("any-draw", !lesson);
    const { puzzle, progress, player } = keptPlace() ?? {};
    // A puzzle and a rating that were kept from before signing out are not the guest's.
    if (!puzzle || player !== PLAYER) return this.#fetch(lesson?.draw ?? chosenDraw());
    this.#begin(puzzle.rules.draw);
    this.#show(puzzle, progress);
  }

  close() {
    this.#order = null;
    byId("exercise").classList.remove("any-draw");
  }

  /** @param {number} draw */
  #begin(draw) {
    this.#order = { draw, theme: this.#lesson?.theme };
    showView("exercise", this.#lesson?.title ?? t("Puzzles"));
    showDraw(byId("exercise"), draw);
    return this.#order;
  }

  /** Asking twice does no harm: until a puzzle is finished, the answer is the same one. @param {number} draw */
  async #fetch(draw) {
    keepPlace({});
    const order = this.#begin(draw);
    this.exercise.wait(t("Finding a puzzle…"));
    const { ok, data } = await post("/api/puzzles", order);
    if (order !== this.#order) return;
    if (ok) this.#show(data);
    else this.exercise.fail(data.detail, () => this.#fetch(draw));
    this.#prepare(order);
  }

  /** @param {object} order */
  async #prepare(order) {
    if (this.#isPreparing) return;
    this.#isPreparing = true;
    await post("/api/puzzles/prepare", order);
    this.#isPreparing = false;
  }

  /** @type {(puzzle: PuzzleView, progress?: Progress) => void} */
  #show(puzzle, progress) {
    const { id, own, rules, rating } = puzzle;
    this.exercise.set(
      {
        ...puzzle,
        facts: dotted(
          this.#lesson && t("Draw {count}", { count: rules.draw }),
          own ? t("Not rated") : t("Puzzle rating: {rating}", { rating: String(rating) }),
        ),
        prompt: sentences(
          own && t("You went wrong here in one of your own games."),
          t("Find the best way on. Play until a new card shows."),
        ),
        isRated: !own,
        mark: (moves) => post(`/api/puzzles/${id}/try`, { moves }),
        outcome: (progress) => this.#outcome(puzzle, progress),
        onProgress: (progress) => keepPlace({ puzzle, progress, player: PLAYER }),
        onNext: () => this.#fetch(rules.draw),
      },
      progress,
    );
  }

  /** The theme would give the answer away, so it waits for the first verdict. @type {(puzzle: PuzzleView, progress: Progress) => Node[]} */
  #outcome({ theme, player_rating }, { first }) {
    const lesson = first && this.lessons.find((each) => each.theme === theme);
    const rating = ratingInWords(first?.player_rating ?? player_rating, first?.change);
    const lines = [html("p", { class: "rating" }, ...rating)];
    if (!lesson) return lines;
    const link = html("a", { href: `#lesson/${theme}` }, lesson.title);
    return [html("p", {}, ...rich("Lesson: {title}", { title: link })), ...lines];
  }
}
