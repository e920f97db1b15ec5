import { byId } from "../common/dom.js";
import { dropSecondClick } from "../study/stray-click.js";

/** One of these lies beside the table at a time. @param {"review" | "puzzle" | "analysis"} name */
export function openPanel(name) {
  dropSecondClick();
  byId("findings").hidden = byId("stepper").hidden = name !== "review";
  byId("puzzle").hidden = name !== "puzzle";
  byId("analysis").hidden = name !== "analysis";
}
