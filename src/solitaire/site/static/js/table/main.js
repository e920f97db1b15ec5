// The table page: puts the parts together, and redraws the board whenever the session changes.
// The guided first game lays its guide over the parts that are exported.

import { Board } from "../board/board.js";
import { label } from "../board/labels.js";
import { byId, embedded } from "../common/dom.js";
import { leaveMemo, readMemo } from "../common/memo.js";
import { t } from "../common/say.js";
import { sendSafeCardsHome } from "./autoplay.js";
import { setUpCoaching } from "./coaching.js";
import { reportConnection } from "./connection.js";
import { Cursor } from "./cursor.js";
import { giveFeedback } from "./feedback.js";
import { Figures } from "./figures.js";
import { Finale } from "./finale.js";
import { Hand } from "./hand.js";
import { listenToKeys } from "./keyboard.js";
import { setUpMenu } from "./menu.js";
import { setUpNewGame } from "./new-game.js";
import { arrangeOverlays } from "./overlays.js";
import { setUpPause } from "./pause.js";
import { Pointer } from "./pointer.js";
import { reportPrevious } from "./result.js";
import { Session } from "./session.js";
import { prepareSounds, sounds } from "./sounds.js";
import { say } from "./speech.js";
import { showStock } from "./stock.js";
import { browser } from "./surroundings.js";
import { setUpTools } from "./tools.js";

const DEAL_MS = 1300;

const [arrival] = performance.getEntriesByType("navigation");
const isReload = /** @type {PerformanceNavigationTiming} */ (arrival)?.type === "reload";
export const session = new Session(embedded("view"), browser);
const reloadedId = isReload ? session.view.id : null;
export const board = new Board(byId("board"), { isPlayed: true });
const hand = new Hand(board, session);
export const cursor = new Cursor(board);
const pointer = new Pointer(hand, redraw);
const finale = new Finale(board, session, new Figures(session), redraw);

function redraw() {
  if (finale.isReplaying) return;
  const { hasFocus } = cursor;
  const { forecast, view, isPaused } = session;
  const { table } = forecast;
  board.show(table, { isCovered: isPaused });
  label(board, "button", showStock(board.piles.stock.slot, forecast, view.recycle_cost));
  hand.refresh();
  cursor.refresh(hasFocus);
}

function openTable() {
  const { table, view, hasEnded } = session;
  const { hasFocus } = cursor;
  const isFresh = !view.started && !view.move_count && !hasEnded && session.isIdle;
  board.open(table, view.draw, isFresh);
  if (hasFocus) cursor.goTo("stock");
  if (!isFresh) return;
  sounds.deal();
  if (view.id !== reloadedId) say(t("Dealt a new game."));
}

session.listen({ opened: openTable, changed: redraw });
setUpTools(session);
giveFeedback(hand);
reportConnection(session);
setUpCoaching(board, session, setUpNewGame(session, cursor));
setUpMenu(session);
setUpPause(session, cursor);
arrangeOverlays(board, session);
listenToKeys(hand, cursor, pointer);
sendSafeCardsHome(hand, pointer);

session.open({ ...session.view, previous: readMemo("previous") });
if (isReload) session.reopen();
reportPrevious(readMemo("previous"));
leaveMemo("previous", null);
setTimeout(() => {
  prepareSounds();
  board.prepareFaces();
}, DEAL_MS);
