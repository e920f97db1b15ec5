// The score, the clock, the counts, and whether the game is ranked.

import { byId, setText } from "../common/dom.js";
import { levelName, rulesInWords } from "../common/kinds.js";
/** @import { View } from "../common/types.js" */
/** @import { Session } from "./session.js" */
import { t } from "../common/say.js";
import { settings, watchSettings } from "../common/settings.js";
import { clockText, dotted, IN_FIGURES, points } from "../common/words.js";
import { snapshotOf } from "./intents.js";

const KINDS = {
  winnable: t("Winnable deal"),
  gentle: t("Gentle deal"),
  tricky: t("Tricky deal"),
  brutal: t("Brutal deal"),
};
const dates = new Intl.DateTimeFormat(IN_FIGURES, { dateStyle: "medium", timeZone: "UTC" });

export class Figures {
  /** @type {number | null} When the clock would have read zero, while it runs. */
  #origin = null;
  #timer = 0;
  /** @type {Partial<View>} */
  #interim = {};

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.view = session.view;
    session.listen({
      opened: () => {
        this.#origin = null;
        this.#interim = {};
      },
      changed: () => this.#show(),
    });
    watchSettings(() => this.#show());
  }

  /**
   * Show these in place of the view's own, while the cards are still catching up with it.
   * @param {Partial<View>} figures
   */
  showInterim(figures) {
    this.#interim = figures;
    this.#show();
  }

  #show() {
    this.#setClock();
    this.#tick();
    const view = { ...this.view, ...this.#interim };
    const { isBehind, forecast } = this.session;
    // While moves wait, the counts go with the cards. Only the server can score them.
    const { moves, recycles, undos } = isBehind ? forecast : figuresOf(view);
    const stock = isBehind ? forecast.table.stock.length : view.stock;
    const isScoreHidden = settings.hideScore || view.rules.scoring === "none";
    byId("score-figure").hidden = isScoreHidden;
    byId("bankroll-figure").hidden = isScoreHidden || view.bankroll === null;
    byId("clock-figure").hidden = settings.hideClock;
    setText("bankroll", points((view.bankroll ?? 0) + view.score - this.view.score));
    setText("move-count", moves);
    setText("stock-count", stock);
    showLimit("passes", recycles + Math.sign(stock));
    showLimit("undos", undos);
    setText("standing", standing(view));
  }

  #setClock() {
    const { view } = this.session;
    const [origin, latest] = [this.#origin, performance.now() - view.seconds * 1000];
    if (!view.clock_running) this.#origin = null;
    else if (origin === null) this.#origin = latest;
    // The server counts whole seconds, so keep the earlier estimate unless it is clearly wrong.
    else if (view !== this.view && (latest < origin || latest > origin + 1500))
      this.#origin = latest;
    this.view = view;
  }

  #tick() {
    clearTimeout(this.#timer);
    const { view } = this;
    const elapsed = this.#origin === null ? view.seconds * 1000 : performance.now() - this.#origin;
    // With no word from us, the server stops the clock by itself.
    const seconds = Math.min(Math.floor(elapsed / 1000), view.seconds + view.idle_seconds);
    setText("clock", clockText(seconds));
    setText("score", points(this.#interim.score ?? scoreAt(view, seconds)));
    if (this.#origin !== null)
      this.#timer = setTimeout(() => this.#tick(), 1000 - (elapsed % 1000));
  }
}

/**
 * What cannot run out is not worth a place in the bar.
 * @type {(name: string, left: number) => void}
 */
function showLimit(name, left) {
  const isEndless = left === Infinity;
  byId(`${name}-figure`).hidden = isEndless;
  setText(`${name}-left`, isEndless ? "" : left);
}

/** @param {View} view */
const figuresOf = (view) => ({ ...snapshotOf(view), undos: view.undos_left ?? Infinity });

/**
 * Between replies the page runs the clock on, and with it the clock's toll on the score.
 * @type {(view: View, seconds: number) => number}
 */
function scoreAt({ score, clock_cost: cost, seconds: charged }, seconds) {
  if (!cost) return score;
  const spans = Math.floor(seconds / cost.seconds) - Math.floor(charged / cost.seconds);
  return Math.max(cost.floor ?? -Infinity, score - cost.points * spans);
}

/** @param {View} view */
function standing(view) {
  const { level, day, grade, counts } = view;
  const kind = grade ?? (view.winnable ? "winnable" : "");
  const ranked = view.hints ? t("Ranked, with hints") : t("[a game]Ranked");
  // That a guest's game, or any on a device or under house rules, is on no board is no news.
  const isRoutine =
    counts.statistics && !counts.board && !counts.challenge && (!day || counts.day_streak);
  return dotted(
    level === "custom" ? rulesInWords(view.rules) : levelName(level),
    day && t("Daily deal of {date}", { date: dates.format(new Date(day)) }),
    !day && kind && KINDS[kind],
    !isRoutine && (view.unranked_reason ?? ranked),
  );
}
