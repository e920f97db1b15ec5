// The review page: asks the solver what it makes of an ended game, and shows it.

/** @import { View } from "../common/types.js" */
/** @import { Review } from "./course.js" */
import { Board } from "../board/board.js";
import { label } from "../board/labels.js";
import { tableOf } from "../board/piles.js";
import { get, isOutage } from "../common/api.js";
import { dealAndGo } from "../common/dealing.js";
import { byId, embedded, onClick, setText, showMessage, wait } from "../common/dom.js";
import { capitalised, moveInWords } from "../common/words.js";
import { playedCourse, winningCourse } from "./course.js";
import { Stepper } from "./stepper.js";

const RETRY_MS = 1500;

/** @type {View} */
const game = embedded("view");
const board = new Board(byId("board"));

/** @returns {Promise<Review | null>} */
async function fetchReview() {
  for (;;) {
    const reply = await get(`/api/games/${game.id}/review`);
    if (reply.ok) return reply.data;
    setText("summary", isOutage(reply) ? `${reply.data.detail} Trying again…` : reply.data.detail);
    if (!isOutage(reply)) return null;
    await wait(RETRY_MS);
  }
}

/** @param {Review} review */
function showFindings(review) {
  const verdicts = {
    won: "You won",
    lost: `Move ${review.fatal} lost it`,
    unwinnable: "There was no way to win",
    left_winnable: "It could still be won",
    unknown: "Too hard to tell",
  };
  setText("verdict", verdicts[review.outcome]);
  setText("summary", review.summary);
  byId("turning-point").hidden = !review.fatal;
  if (review.fatal)
    setText("fatal", `${capitalised(moveInWords(review.moves[review.fatal - 1]))}.`);
  setText("better", review.better_text ?? "The solver found no line in time to show.");
}

/** @param {Review} review */
function study(review) {
  const [played, winning] = [playedCourse(review), winningCourse(review)];
  const end = review.moves.length;
  const opening = review.outcome === "won" ? 0 : (review.winnable_until ?? end);
  // Practice starts from a position that was really reached, and that is not yet won.
  const practiceFrom = () =>
    Math.min(stepper.step, stepper.course.shared, review.outcome === "won" ? end - 1 : end);

  const stepper = new Stepper(board, played, () => {
    const from = practiceFrom();
    const place = from === stepper.step ? "here" : from ? `move ${from}` : "the deal";
    setText("try-again", `Try again from ${place}`);
    setText("switch-line", stepper.course === played ? "Play the winning line" : "Show your moves");
  });
  if (review.outcome === "unwinnable" || review.outcome === "won") {
    for (const id of ["try-again", "new-game"]) byId(id).classList.toggle("primary");
  }
  byId("stepper").hidden = false;
  byId("switch-line").hidden = !winning;
  stepper.follow(played, opening);

  onClick("switch-line", () => {
    if (!winning || stepper.course === winning) return stepper.follow(played, opening);
    stepper.follow(winning, winning.shared);
    stepper.run();
  });
  onClick("try-again", async () => {
    stepper.goTo(stepper.step);
    showMessage("deal-error", await dealAndGo({ from_game: game.id, at_move: practiceFrom() }));
  });
}

board.open(tableOf(game), game.draw);
label(board, "img");
const review = await fetchReview();
if (review) {
  showFindings(review);
  study(review);
} else setText("verdict", "No review yet");
