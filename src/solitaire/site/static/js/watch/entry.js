// Watching a game from a board, move by move.

import "../common/every-page.js";

/** @import { Course } from "../review/course.js" */
/** @import { Watched } from "../common/types.js" */
import { Board } from "../board/board.js";
import { pointAt } from "../board/highlight.js";
import { label } from "../board/labels.js";
import { tableOf, tablesAfter, UNDEALT } from "../board/piles.js";
import { post } from "../common/api.js";
import { byId, element, embedded, onClick, setText, showMessage } from "../common/dom.js";
import { hintsInWords, pointsInWords, undosInWords } from "../common/kinds.js";
import { t } from "../common/say.js";
import { clockText, dotted } from "../common/words.js";
import { Transport } from "../review/transport.js";
import { nextOf } from "../review/words.js";

const board = new Board(byId("board"));
const timeline = byId("timeline", HTMLInputElement);

class Replay extends Transport {
  /** @override */
  show() {
    const { course, step } = this;
    board.show(course.tables[step]);
    label(board, "img");
    pointAt(board, course.moves[step] ?? null);
    const place = t("Moves made: {made} of {all}", { made: step, all: course.moves.length });
    byId("step").replaceChildren(element("strong", "", place), " ", nextOf(course, step));
    timeline.valueAsNumber = step;
    timeline.setAttribute("aria-valuetext", place);
  }
}

/** @type {(game: Watched) => Course} with nothing that a coach would add */
function courseOf({ start, moves, actions, draw }) {
  const first = tableOf(start);
  return {
    moves,
    texts: actions,
    tables: [first, ...tablesAfter(first, moves, draw)],
    shared: moves.length,
    lostFrom: moves.length + 1,
    chances: [],
    mistakes: [],
    turns: [],
  };
}

/** @param {Watched} game */
function present(game) {
  const { player, won, score, seconds, hints, undos } = game;
  const helps = [hints && hintsInWords(hints), undos && undosInWords(undos)];
  setText("player", player);
  setText(
    "figures",
    dotted(won && t("[a game]Won"), pointsInWords(score), clockText(seconds), ...helps),
  );
  const replay = new Replay(courseOf(game));
  timeline.max = String(game.moves.length);
  timeline.addEventListener("input", () => replay.goTo(timeline.valueAsNumber));
  byId("stepper").hidden = false;
  board.open(replay.course.tables[0], game.draw);
  replay.goTo(0);
  byId("run").focus();
}

async function load() {
  byId("retry").hidden = true;
  const { ok, status, data } = await post(`/api/watch/${embedded("watch")}`, {});
  showMessage("refusal", ok ? "" : data.detail);
  byId("retry").hidden = ok || status === 404 || status === 409;
  if (ok) present(data);
}

byId("run").classList.add("primary");
board.open(UNDEALT, 1);
label(board, "img");
onClick("retry", load);
load();
