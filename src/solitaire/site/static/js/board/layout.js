// How big the cards are and where each one lies, in pixels from the board's top left corner.

/** @import { Face } from "../art/face.js" */
/** @import { Cell, Table } from "./piles.js" */
import { COLUMNS, FOUNDATIONS } from "./piles.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{draw: number, stockRight: boolean, stockLow: boolean, largePrint: boolean}} Style
 * @typedef {object} Layout
 * @property {number} width of a card
 * @property {number} height of a card
 * @property {Face} face
 * @property {number} pitch from one column to the next
 * @property {number} fan from one card of the waste to the next
 * @property {number} fanned how many of the waste's cards show
 * @property {number} floor the lowest that a column may reach
 * @property {number} foot the height of the row that the stock has at the bottom, or 0
 * @property {Record<string, Point>} origins
 */

const ASPECT = 1.4;
const NARROWEST_REGULAR = 76;
// An upright phone has height to spare, for a row under the thumbs.
const UPRIGHT_PHONE = { widest: 600, aspect: 1.4 };
// The part of a covered card left in view, in card heights: the least for each face, and the most.
const STRIP = { regular: 0.19, compact: 0.215, large: 0.34, most: 0.3 };
// Where there is room, the strips of small cards grow towards the size of a fingertip.
const FINGERTIP = { px: 31, most: 0.46 };
// The same for the waste's fan, in card widths.
const FAN = { regular: 0.3, compact: 0.6, large: 0.6 };
// The edge of a face-down card, in strips.
const EDGE = { least: 0.2, most: 0.33 };
const LONGEST_COLUMN = 12 + 6 * EDGE.least;
// The strips that a column has room for before the cards must shrink.
const ROOM = { ample: 11, scarce: 7.2 };

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(cells: Cell[]) => {hidden: number, overlapped: number}} */
function count(cells) {
  const hidden = cells.filter((cell) => cell.down).length;
  return { hidden, overlapped: Math.max(0, cells.length - hidden - 1) };
}

/**
 * The length of the longest column, in strips.
 * @param {Table} table
 */
export function longestColumn(table) {
  const lengths = COLUMNS.map((pile) => count(table[pile]));
  return Math.max(...lengths.map(({ hidden, overlapped }) => overlapped + hidden * EDGE.least));
}

/**
 * @param {number} boardWidth
 * @param {number} boardHeight
 * @param {number} longest what `longestColumn` has reached in this game
 * @param {Style} style
 * @returns {Layout}
 */
export function layOut(boardWidth, boardHeight, longest, style) {
  const { draw, stockRight, largePrint } = style;
  const gap = clamp(boardWidth * 0.009, 3, 14);
  const margin = clamp(boardHeight * 0.02, 6, 22);
  const widest = (boardWidth - 8 * gap) / 7;
  const isUpright =
    boardWidth <= UPRIGHT_PHONE.widest && boardHeight > boardWidth * UPRIGHT_PHONE.aspect;
  const foot = style.stockLow && isUpright ? Math.round(widest * ASPECT + margin) : 0;
  const floor = boardHeight - foot - margin / 2;

  /** @param {number} strips */
  function widthFor(strips) {
    /** @type {(strip: number) => number} */
    const fit = (strip) => Math.min(widest, (floor - 2.2 * margin) / (2 + strips * strip) / ASPECT);
    if (largePrint) return Math.max(8, fit(STRIP.large));
    const isRegular = fit(STRIP.regular) >= NARROWEST_REGULAR;
    return Math.max(8, fit(isRegular ? STRIP.regular : STRIP.compact));
  }

  const isRoomy = !largePrint && widthFor(ROOM.ample) >= NARROWEST_REGULAR;
  const room = isRoomy ? ROOM.ample : ROOM.scarce;
  // Shrink two strips at a time, and leave the columns where they are, to disturb play least.
  const needed = Math.min(room + 2 * Math.ceil(Math.max(0, longest - room) / 2), LONGEST_COLUMN);
  const width = Math.floor(widthFor(needed));
  const height = Math.floor(width * ASPECT);
  const usual = Math.floor(widthFor(room));
  const pitch = Math.min((boardWidth - 2 * gap - usual) / 6, usual * 1.3);
  const face = largePrint ? "large" : width < NARROWEST_REGULAR ? "compact" : "regular";
  const fanWanted = draw === 1 ? 0 : width * FAN[face];
  const fan = Math.floor(Math.min(fanWanted, pitch - width / 2 - 0.5));

  /** @type {(place: number, y: number) => Point} */
  const at = (place, y) => ({
    x: Math.round((boardWidth - width) / 2 + (place - 3) * pitch),
    y: Math.round(y),
  });
  const stockY = foot ? boardHeight - foot : margin;
  const origins = { stock: at(stockRight ? 6 : 0, stockY), waste: at(stockRight ? 5 : 1, stockY) };
  if (stockRight) origins.waste.x -= (draw - 1) * fan;
  const firstHome = stockRight && !foot ? 0 : 3;
  const homes = FOUNDATIONS.map((pile, i) => [pile, at(i + firstHome, margin)]);
  const columns = COLUMNS.map((pile, i) => [pile, at(i, height + 2.2 * margin)]);
  Object.assign(origins, Object.fromEntries([...homes, ...columns]));
  return { width, height, face, pitch, fan, fanned: draw, floor, foot, origins };
}

/** @type {(layout: Layout, pile: string, cells: Cell[]) => Point[]} */
export function placesIn(layout, pile, cells) {
  const { x, y } = layout.origins[pile];
  if (pile === "waste") {
    const firstFanned = Math.max(0, cells.length - layout.fanned);
    return cells.map((_, index) => ({ x: x + Math.max(0, index - firstFanned) * layout.fan, y }));
  }
  if (pile === "stock") return cells.map((_, index) => ({ x, y: y - stockLayer(index) }));
  if (pile[0] === "f") return cells.map(() => ({ x, y }));

  const { hidden, overlapped } = count(cells);
  const room = layout.floor - y - layout.height;
  const most = clamp(
    FINGERTIP.px,
    Math.max(STRIP.most, STRIP[layout.face]) * layout.height,
    FINGERTIP.most * layout.height,
  );
  /** @type {(edge: number) => number} */
  const fit = (edge) => room / (overlapped + hidden * edge || 1);
  // Face-down cards give up their room only once the face-up ones have none to spare.
  const least = Math.min(STRIP[layout.face] * layout.height, fit(EDGE.least));
  const strip = clamp(fit(EDGE.most), least, most);
  const spare = (room - overlapped * strip) / (hidden || 1);
  const edge = Math.min(spare, strip * EDGE.most);
  return cells.map((_, index) => ({
    x,
    y: Math.floor(y + Math.min(index, hidden) * edge + Math.max(0, index - hidden) * strip),
  }));
}

/**
 * The stock rises in steps, so that it looks as thick as it is.
 * @type {(index: number) => number}
 */
const stockLayer = (index) => Math.min(2, Math.floor(index / 8)) * 2;
