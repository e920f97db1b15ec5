// The review page: asks the coach what it makes of an ended game, and shows it.

/** @import { Table } from "../board/piles.js" */
/** @import { View } from "../common/types.js" */
/** @import { Review } from "./course.js" */
import "../common/every-page.js";
import { Board } from "../board/board.js";
import { label } from "../board/labels.js";
import { tableOf } from "../board/piles.js";
import { address, get } from "../common/api.js";
import { dealAndGo } from "../common/dealing.js";
import { byId, embedded, onClick, setText, showMessage, wait } from "../common/dom.js";
import { isOutage } from "../common/retries.js";
import { t } from "../common/say.js";
import { recyclesIn } from "../study/packets.js";
import { Picker } from "../study/picking.js";
import { StockStrip } from "../study/stock.js";
import { Analysis } from "./analysis.js";
import { fetchBest, showBest } from "./best.js";
import { bestCourse, betterCourse, playedCourse, winningCourse } from "./course.js";
import { openMistake, showFindings } from "./findings.js";
import { Puzzles } from "./puzzles.js";
import { Stepper } from "./stepper.js";

/**
 * @typedef {object} Study What the review, its puzzles and its analysis share.
 * @property {Board} board
 * @property {Picker} picker
 * @property {StockStrip} stock
 * @property {string} path the game's, in the API
 * @property {Review} review
 * @property {Table[]} tables the start, then one after each move played
 */

const RETRY_MS = 1500;

/** @type {View} */
const game = embedded("view");
const path = `/api/games/${game.id}`;
const board = new Board(byId("board"));

/** @returns {Promise<Review | null>} */
async function fetchReview() {
  for (;;) {
    const reply = await get(`${path}/review`);
    const { ok, data } = reply;
    if (ok && !data.pending) return data;
    const mayCome = ok || isOutage(reply);
    const reason = data.note ?? data.detail;
    setText("headline", mayCome ? t("{reason} Trying again…", { reason }) : reason);
    if (!mayCome) return null;
    await wait(RETRY_MS);
  }
}

/** The first mistake, or else the last moment at which a win is known. @param {Review} review */
function openingStep({ mistakes, outcome, winnable_until, moves }) {
  if (mistakes.length) return mistakes[0].move - 1;
  return outcome === "won" ? 0 : (winnable_until ?? moves.length);
}

/** @param {Review} review */
async function study(review) {
  const { mistakes, outcome, moves } = review;
  const played = playedCourse(review);
  const winning = winningCourse(review, played);
  const { tables } = played;
  const recycles = (game.recycles_left ?? Infinity) + recyclesIn(tables);
  const stock = new StockStrip({ draw: review.draw, recycles });
  const shared = { board, picker: new Picker(board), stock, path, review, tables };
  // Practice starts from a position that was really reached, and that is not yet won.
  const practiceFrom = () =>
    Math.min(stepper.step, stepper.course.shared, moves.length - (outcome === "won" ? 1 : 0));

  const stepper = new Stepper(shared, played, () => {
    const { course, step } = stepper;
    const from = practiceFrom();
    const elsewhere = from
      ? t("Try again from move {move}", { move: from })
      : t("Try again from the start");
    setText("try-again", from === step ? t("Try again from here") : elsewhere);
    byId("own-line").hidden = course === played;
    byId("practise").hidden = course !== played || !mistakes.length;
    const current = course === played ? mistakes.findIndex(({ move }) => move === step + 1) : -1;
    if (current >= 0) openMistake(current);
  });
  const puzzles = new Puzzles(shared, ({ move }, tally) => {
    stepper.follow(played, move - 1);
    showMessage("remark", tally);
    byId("practise").focus();
  });
  const analysis = new Analysis(shared, () => {
    stepper.goTo(stepper.step);
    byId("analyse").focus();
  });

  showFindings(review, {
    visit: ({ move }) => stepper.follow(played, move - 1),
    demonstrate: (mistake) => stepper.demonstrate(betterCourse(review, played, mistake)),
  });
  const isHopeless = outcome === "unwinnable" || outcome === "won";
  byId(mistakes.length ? "practise" : isHopeless ? "new-game" : "try-again").classList.add(
    "primary",
  );
  byId("knew-more").hidden = !mistakes.length || !(game.hints || game.undos);
  byId("winning-line").hidden = !winning;
  byId("stepper").hidden = byId("onward").hidden = byId("exposing").hidden = false;
  stepper.follow(played, openingStep(review));

  onClick("winning-line", () => winning && stepper.demonstrate(winning));
  onClick("own-line", () => {
    stepper.follow(played, stepper.course.shared);
    byId("next").focus();
  });
  onClick("practise", () => {
    stepper.stop();
    puzzles.start();
  });
  onClick("analyse", () => {
    const { course, step } = stepper;
    stepper.stop();
    analysis.start(course.moves.slice(0, step), course.tables.slice(0, step + 1));
  });
  onClick("try-again", async () => {
    stepper.stop();
    showMessage("remark", await dealAndGo({ from_game: game.id, at_move: practiceFrom() }));
  });

  const best = await fetchBest(path);
  if (!best) return;
  showBest(best, game.rules.scoring, (line) =>
    stepper.demonstrate(bestCourse(review, played, line)),
  );
  // A win from the very start has nothing to add to the shortest, unless it mends the first move.
  const isOutdone = best.shortest && review.line_from === 0 && !review.fatal;
  if (isOutdone && document.activeElement !== byId("winning-line")) {
    byId("winning-line").hidden = true;
  }
}

byId("to-result", HTMLAnchorElement).href = address(`/games/${game.id}`);
byId("new-game", HTMLAnchorElement).href = address("/");
board.open(tableOf(game), game.draw);
label(board, "img");
const review = await fetchReview();
if (review) study(review);
else setText("verdict", t("No review yet"));
