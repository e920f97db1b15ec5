// The piles' names, on the table itself.

/** @import { Board } from "../board/board.js" */
import { COLUMNS, FOUNDATIONS } from "../board/piles.js";
import { byId, element } from "../common/dom.js";
import { capitalised, t } from "../common/say.js";
import { pileNoun } from "../common/words.js";

const GROUPS = [
  { id: "stock", name: capitalised(String(pileNoun("stock"))), piles: ["stock"] },
  { id: "waste", name: capitalised(String(pileNoun("waste"))), piles: ["waste"] },
  { id: "foundations", name: t("Foundations"), piles: FOUNDATIONS },
  { id: "columns", name: t("Columns"), piles: COLUMNS },
];

/**
 * @param {Board} board
 * @returns {(areShown: boolean, lit: string | null) => void} to call when the cards have moved
 */
export function nameThePiles(board) {
  const layer = byId("felt").appendChild(element("div", "pile-names"));
  // A screen reader has each name from the pile itself.
  layer.ariaHidden = "true";
  const labels = GROUPS.map(({ id, name, piles }) => {
    const label = layer.appendChild(element("p", `of-${id}`));
    label.append(element("span", "", name));
    return { id, label, piles };
  });

  /** Each name lies along the foot of its piles, where it hides no card's corner. */
  function place() {
    const { origins, width, height } = board.layout;
    for (const { label, piles } of labels) {
      const [first, last] = [origins[piles[0]], origins[piles[piles.length - 1]]];
      const tops = piles.flatMap((pile) => board.nodes[pile].map(({ place }) => place.y));
      label.style.left = `${first.x}px`;
      label.style.width = `${last.x + width - first.x}px`;
      label.style.top = `${Math.max(first.y, ...tops) + height}px`;
    }
  }

  // The cards are put in their new places just after this event.
  board.root.addEventListener("layout", () => queueMicrotask(place));
  return (areShown, lit) => {
    layer.hidden = !areShown;
    for (const { id, label } of labels) label.classList.toggle("lit", id === lit);
    place();
  };
}
