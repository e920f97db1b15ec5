// Learn's home: the guided game, the lessons with those that are done, and the rating at puzzles.

/** @import { LessonView, PuzzleRecord } from "../common/types.js" */
import { get } from "../common/api.js";
import { byId, setText } from "../common/dom.js";
import { html } from "../common/markup.js";
import { t } from "../common/say.js";
import { watchSettings } from "../common/settings.js";
import { dotted } from "../common/words.js";
import { chosenDraw, isDone, offerDraws, showDraw } from "./choices.js";
import { drawFans, lessonCard } from "./emblems.js";
import { ratingInWords } from "./rating.js";
import { showView } from "./views.js";

/** @type {(lesson: LessonView, index: number) => HTMLElement} */
function linkTo({ theme, title }, index) {
  const emblem = Object.assign(html("span", { class: "emblem" }), { innerHTML: lessonCard(index) });
  const done = html("span", { class: "done", role: "img", "aria-label": t("Done") });
  return html("a", { href: `#lesson/${theme}` }, emblem, html("span", {}, title), done);
}

export class Home {
  /** @param {LessonView[]} lessons */
  constructor(lessons) {
    const links = lessons.map(linkTo);
    byId("lessons").append(...links.map((link) => html("li", {}, link)));
    drawFans(byId("home"));
    offerDraws(byId("home"));
    watchSettings(() => {
      const marks = lessons.map(({ theme }) => isDone(theme));
      for (const [index, link] of links.entries()) {
        link.classList.toggle("is-done", marks[index]);
        link.classList.toggle("is-next", index === marks.indexOf(false));
      }
      const [done, all] = [marks.filter(Boolean).length, marks.length];
      setText("lessons-done", t("{done} of {all} done", { done, all }));
      showDraw(byId("home"), chosenDraw());
    });
    // Another tab may have solved some.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && !byId("home").hidden) showRecord();
    });
  }

  open() {
    showView("home");
    showRecord();
  }
}

async function showRecord() {
  const { ok, data } = await get("/api/puzzles");
  /** @type {PuzzleRecord} */
  const { player_rating: rating, provisional, tried, solved } = data;
  byId("record-rating").replaceChildren(...(ok ? ratingInWords(rating) : []));
  if (!ok) return setText("record-tally", data.detail);
  const tally = tried && t("{solved} of {tried} solved", { solved, tried });
  setText("record-tally", dotted(provisional && t("[a rating]Provisional"), tally));
}
