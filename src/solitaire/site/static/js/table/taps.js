// What a tap means, given what happened just before it.

import { cardOf, pileOf } from "../board/piles.js";
/** @import { Point } from "../board/layout.js" */
/** @import { Spot } from "../board/piles.js" */
/** @import { Hand } from "./hand.js" */
import { t } from "../common/say.js";
import { changeSettings, remember, remembered, settings } from "../common/settings.js";
import { dismiss, notify } from "./notices.js";

const DOUBLE_TAP = { ms: 450, px: 16 };
// For so long after a card has left, a tap on its place was meant for it and not the one beneath:
// the second half of a double tap made out of habit, or a hand that lost the race to a safe card.
const STILL_AIMING_MS = { played: 300, automatic: 500 };
// One-tap play is offered once, after this many moves that it would have made.
const OFFER_AFTER = 4;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(spot: Spot | null) => boolean} */
export const isCloth = (spot) => !spot || (spot.pile[0] === "t" && spot.index < 0);

export class Taps {
  /** @type {{time: number, at: Point} | null} The last tap, if it was on bare cloth. */
  #onCloth = null;
  #spared = 0;
  /** When a tap last drew the stock's last card. */
  #emptiedAt = -Infinity;
  /** @type {{pile: string, until: number} | null} */
  #vacated = null;

  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
    hand.session.listen({
      intended: (intent) => {
        const node = "auto" in intent ? hand.board.nodeOf(cardOf(intent.action)) : null;
        const until = performance.now() + STILL_AIMING_MS.automatic;
        this.#vacated = node ? { pile: node.pile, until } : null;
      },
    });
  }

  forget() {
    this.#onCloth = null;
  }

  /** @type {(spot: Spot | null, at: Point, time: number) => void} */
  tap(spot, at, time) {
    const { hand } = this;
    const [node, before, last] = [hand.liftable(spot), hand.picked, this.#onCloth];
    this.#onCloth = null;
    if (!before && spot?.pile === this.#vacated?.pile && time < (this.#vacated?.until ?? 0)) return;
    if (spot?.pile === "stock") return this.#tapStock(spot, time);
    if (!before && isCloth(spot)) {
      if (last && time - last.time < DOUBLE_TAP.ms && distance(last.at, at) < DOUBLE_TAP.px)
        hand.collect();
      else this.#onCloth = { time, at };
      return;
    }

    const obvious = hand.session.view.obvious[before?.card ?? ""];
    const isSecondTap = node === before;
    if (obvious && (isSecondTap || spot?.pile === pileOf(obvious))) this.#offerOneTap();
    if (node && (isSecondTap || (settings.oneTap && (!before || hand.isChangeOfMind(node))))) {
      const vacated = { pile: node.pile, until: time + STILL_AIMING_MS.played };
      if (hand.playObvious(node, isSecondTap)) this.#vacated = vacated;
    } else hand.choose(spot);
  }

  /**
   * The second half of a double tap on the last card must not spend points, or a pass.
   * @type {(spot: Spot, time: number) => void}
   */
  #tapStock(spot, time) {
    const { session } = this.hand;
    const hadCards = session.table.stock.length > 0;
    const isCostly = session.view.recycle_cost > 0 || session.view.recycles_left !== null;
    if (!hadCards && isCostly && time - this.#emptiedAt < DOUBLE_TAP.ms) return;
    this.hand.choose(spot);
    if (hadCards && !session.table.stock.length) this.#emptiedAt = time;
  }

  #offerOneTap() {
    // A beginner has the guide's words to read.
    if (document.documentElement.dataset.page === "guide") return;
    if (settings.oneTap || remembered("oneTapOffered", false)) return;
    if (++this.#spared < OFFER_AFTER) return;
    remember("oneTapOffered", true);
    const run = () => {
      changeSettings({ oneTap: true });
      notify("tip", t("One tap now plays. Hold a card to choose its place."), { seconds: 5 });
    };
    notify("tip", t("One tap could play moves like that."), {
      actions: [{ label: t("Turn on one-tap play"), run }],
      seconds: 12,
      onClose: () => dismiss("tip"),
    });
  }
}
