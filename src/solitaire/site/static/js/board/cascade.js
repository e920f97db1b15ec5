// The cards leap off the foundations and bounce away, leaving trails: they are stamped on a canvas
// that is never cleared, so a frame costs only the few cards in the air.

/** @import { Board } from "./board.js" */
/** @import { CardNode } from "./card.js" */
import { element } from "../common/dom.js";
import { FOUNDATIONS } from "./piles.js";

// Time goes by stamps and not by frames, so a trail is as even on a slow screen as on a fast one.
const STAMP_MS = 1000 / 60;
const LAUNCH_EVERY = 5;
const MOST_A_FRAME = 6;
// In the board's widths and heights, which a resize leaves alone.
const GRAVITY = 0.0024;
const BOUNCE = 0.78;
const PAINTS = "fill fill-opacity stroke stroke-width stroke-linecap stroke-linejoin".split(" ");

/**
 * A card's face as a picture. That sees none of the page's styles, so it takes its paints along.
 * @param {CardNode} node
 */
function pictureOf(node) {
  const face = /** @type {Element} */ (node.element.firstElementChild);
  const copy = /** @type {Element} */ (face.cloneNode(true));
  const shapes = copy.querySelectorAll("path, rect");
  face.querySelectorAll("path, rect").forEach((shape, index) => {
    const style = getComputedStyle(shape);
    for (const name of PAINTS) shapes[index].setAttribute(name, style.getPropertyValue(name));
  });
  copy.setAttribute("width", "250");
  copy.setAttribute("height", "350");
  const markup = new XMLSerializer().serializeToString(copy);
  return Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(markup)}` });
}

/** @type {(canvas: HTMLCanvasElement) => CanvasRenderingContext2D} */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * The picture in pixels, with a dark edge to tell it from the stamp beneath.
 * @type {(picture: HTMLImageElement, width: number, height: number, edge: number) => HTMLCanvasElement}
 */
function stampOf(picture, width, height, edge) {
  const stamp = Object.assign(element("canvas"), { width, height });
  const pen = penOf(stamp);
  pen.drawImage(picture, 0, 0, width, height);
  const [round, corners] = [width * 0.07, [width, 0, width, height, 0, height, 0, 0, width, 0]];
  pen.moveTo(width / 2, 0);
  for (let at = 0; at < 8; at += 2) {
    pen.arcTo(corners[at], corners[at + 1], corners[at + 2], corners[at + 3], round);
  }
  pen.closePath();
  pen.clip();
  Object.assign(pen, { strokeStyle: "#221c28", lineWidth: 2 * edge }).stroke();
  return stamp;
}

/**
 * @param {Board} board
 * @returns {{done: Promise<void>, stop: () => void, clear: () => void}} `stop` leaves the trails,
 *   and `clear` then takes them away
 */
export function cascade(board) {
  const canvas = element("canvas", "cascade");
  const pen = penOf(canvas);
  const piles = FOUNDATIONS.map((pile) => board.nodes[pile]);
  const waiting = piles[0].flatMap((_, rank) => piles.map((pile) => pile[rank]));
  /**
   * @type {{
   *   node: CardNode, picture: HTMLImageElement, stamp?: HTMLCanvasElement,
   *   x: number, y: number, across: number, down: number,
   * }[]}
   */
  let flying = [];
  let [stamps, frame, last] = [0, 0, performance.now()];

  /** @param {CardNode} node */
  function launch(node) {
    const x = node.place.x / board.root.clientWidth;
    const y = node.place.y / board.root.clientHeight;
    // Mostly towards the wider side.
    const across = (Math.random() < x ? -1 : 1) * (0.005 + 0.007 * Math.random());
    flying.push({ node, picture: pictureOf(node), x, y, across, down: -0.02 * Math.random() });
  }

  /** @param {number} scale the canvas's pixels in one of the page's */
  function advance(scale) {
    const width = Math.round(board.layout.width * scale);
    const height = Math.round(board.layout.height * scale);
    const floor = 1 - height / canvas.height;
    const next = stamps++ % LAUNCH_EVERY ? null : waiting.pop();
    if (next) launch(next);
    for (const card of flying) {
      if (!card.picture.complete) continue;
      if (card.stamp?.width !== width) card.stamp = stampOf(card.picture, width, height, scale);
      card.x += card.across;
      card.down += GRAVITY;
      card.y += card.down;
      if (card.y > floor) [card.y, card.down] = [floor, -card.down * BOUNCE];
      const [x, y] = [card.x * canvas.width, card.y * canvas.height];
      pen.drawImage(card.stamp, Math.round(x), Math.round(y));
      card.node.element.classList.add("flown");
    }
    flying = flying.filter(({ x }) => x < 1 && x > -width / canvas.width);
  }

  /** @type {Promise<void>} */
  const done = new Promise((resolve) => {
    /** @param {number} now */
    function draw(now) {
      const scale = Math.min(devicePixelRatio, 2);
      const width = Math.ceil(board.root.clientWidth * scale);
      const height = Math.ceil(board.root.clientHeight * scale);
      // A new size wipes the trails, and the cards fly on.
      if (canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, { width, height });
      }
      last = Math.max(last, now - MOST_A_FRAME * STAMP_MS);
      for (; now - last > STAMP_MS / 2; last += STAMP_MS) advance(scale);
      if (waiting.length || flying.length) frame = requestAnimationFrame(draw);
      else resolve();
    }
    frame = requestAnimationFrame(draw);
  });
  board.root.append(canvas);

  return {
    done,
    stop: () => cancelAnimationFrame(frame),
    clear() {
      canvas.remove();
      for (const node of board.cards) node.element.classList.remove("flown");
    },
  };
}
