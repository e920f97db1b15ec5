// A lesson: its idea, its tables one after another, and why it matters.

/** @import { LessonView } from "../common/types.js" */
/** @import { Exercise, Progress } from "./exercise.js" */
import { post } from "../common/api.js";
import { byId, setText } from "../common/dom.js";
import { t } from "../common/say.js";
import { dotted } from "../common/words.js";
import { markDone } from "./choices.js";
import { lessonCard } from "./emblems.js";
import { keepPlace, keptPlace, showView } from "./views.js";

// The steps are the idea, each table by its index, and then the end.
const IDEA = -1;

export class LessonPlayer {
  /**
   * @param {Exercise} exercise
   * @param {LessonView[]} lessons
   */
  constructor(exercise, lessons) {
    this.exercise = exercise;
    this.lessons = lessons;
  }

  /** @param {LessonView} lesson */
  open(lesson) {
    const { step = IDEA, progress } = keptPlace() ?? {};
    this.#go(lesson, step, progress);
  }

  /** @type {(lesson: LessonView, step: number, progress?: Progress) => void} */
  #go(lesson, step, progress) {
    keepPlace({ step, progress });
    this.exercise.clear();
    if (lesson.tables[step]) this.#play(lesson, step, progress);
    else this.#read(lesson, step !== IDEA);
  }

  /** @type {(lesson: LessonView, isEnd: boolean) => void} */
  #read(lesson, isEnd) {
    const index = this.lessons.indexOf(lesson);
    const next = this.lessons[index + 1];
    if (isEnd) markDone(lesson.theme);
    const place = t("Lesson {number} of {all}", { number: index + 1, all: this.lessons.length });
    setText("reading-place", dotted(place, isEnd && t("Done")));
    byId("reading-card").innerHTML = lessonCard(index);
    for (const part of /** @type {const} */ (["idea", "why", "worth"])) setText(part, lesson[part]);
    byId("opening").hidden = isEnd;
    byId("closing").hidden = !isEnd;
    byId("begin").onclick = () => this.#go(lesson, 0);
    byId("next-lesson").hidden = !next;
    byId("next-lesson", HTMLAnchorElement).href = `#lesson/${next?.theme}`;
    byId("theme-puzzles", HTMLAnchorElement).href = `#puzzles/${lesson.theme}`;
    byId("theme-puzzles").classList.toggle("primary", !next);
    showView("reading", lesson.title);
  }

  /** @type {(lesson: LessonView, step: number, progress?: Progress) => void} */
  #play(lesson, step, progress) {
    const { theme, title, idea, tables } = lesson;
    const table = tables[step];
    showView("exercise", title);
    this.exercise.set(
      {
        ...table,
        facts: dotted(
          t("Table {number} of {all}", { number: step + 1, all: tables.length }),
          t("Draw {count}", { count: table.rules.draw }),
        ),
        reminder: idea,
        mark: (moves) => post("/api/lessons/try", { theme, table: step, moves }),
        onProgress: (progress) => keepPlace({ step, progress }),
        onNext: () => this.#go(lesson, step + 1),
      },
      progress,
    );
  }
}
