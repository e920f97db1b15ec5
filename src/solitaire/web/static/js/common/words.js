export const RANKS = "A23456789TJQK";
const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
/** @type {Record<string, string>} */
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @type {Record<string, string>} */
const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @type {(card: string) => string} */
export const cardName = (card) => `${RANK_NAMES[RANKS.indexOf(card[0])]} of ${SUIT_NAMES[card[1]]}`;

/** @param {string} pile */
export function pileName(pile) {
  if (pile[0] === "t") return `column ${pile[1]}`;
  return pile[0] === "f" ? `${SUIT_NAMES[pile[1]]} foundation` : pile;
}

/** @param {string} move */
export function moveInWords(move) {
  if (move === "draw") return "a draw";
  const [card, pile] = move.split(">");
  return `${cardName(card)} to ${pileName(pile === "f" ? pile + card[1] : pile)}`;
}

/** @type {(text: string) => string} */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * One of two whole sentences, with the count in place of its `#`.
 * @type {(count: number, one: string, other: string) => string}
 */
export const plural = (count, one, other) => (count === 1 ? one : other).replace("#", `${count}`);

/** @type {(score: number) => string} */
export const points = (score) => String(score).replace("-", "−");

/** @param {number} place */
export function ordinal(place) {
  const kind = new Intl.PluralRules("en", { type: "ordinal" }).select(place);
  return place.toLocaleString("en") + ORDINAL_ENDINGS[kind];
}

/** @param {number} seconds */
export function clockText(seconds) {
  /** @type {(value: number) => string} */
  const padded = (value) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}:${padded(seconds)}`;
  return `${Math.floor(minutes / 60)}:${padded(minutes)}:${padded(seconds)}`;
}
