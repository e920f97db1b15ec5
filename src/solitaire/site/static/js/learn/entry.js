// The Learn page. The address's fragment says what it shows: home, a lesson, or puzzles.

/** @import { LessonView } from "../common/types.js" */
import "../common/every-page.js";
import { embedded } from "../common/dom.js";
import { Exercise } from "./exercise.js";
import { Home } from "./home.js";
import { LessonPlayer } from "./lesson.js";
import { PuzzlePlayer } from "./puzzles.js";

/** @type {{lessons: LessonView[]}} */
const { lessons } = embedded("page");
const exercise = new Exercise();
const home = new Home(lessons);
const lessonPlayer = new LessonPlayer(exercise, lessons);
const puzzlePlayer = new PuzzlePlayer(exercise, lessons);

function route() {
  const [view, theme] = location.hash.slice(1).split("/");
  const lesson = lessons.find((each) => each.theme === theme);
  puzzlePlayer.close();
  exercise.clear();
  if (view === "puzzles") puzzlePlayer.open(lesson);
  else if (view === "lesson" && lesson) lessonPlayer.open(lesson);
  else home.open();
}

addEventListener("popstate", route);
route();
