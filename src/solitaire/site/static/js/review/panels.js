import { byId } from "../common/dom.js";

let isJustOpened = false;

// The second half of a double click would land on whatever the new panel has in that place.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2) isJustOpened = false;
    if (!isJustOpened) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/** One of these lies beside the table at a time. @param {"review" | "puzzle" | "analysis"} name */
export function openPanel(name) {
  isJustOpened = true;
  byId("findings").hidden = byId("stepper").hidden = name !== "review";
  byId("puzzle").hidden = name !== "puzzle";
  byId("analysis").hidden = name !== "analysis";
}
