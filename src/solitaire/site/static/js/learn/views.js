// One of the page's views is in sight at a time. Each entry of the browser's history keeps its place.

import { byId, setText } from "../common/dom.js";
import { LOCALE } from "../common/say.js";
import { dropSecondClick } from "../study/stray-click.js";

const VIEWS = /** @type {const} */ (["home", "reading", "exercise"]);
const PAGE_TITLE = document.title;

/** @type {(name: (typeof VIEWS)[number], title?: string) => void} */
export function showView(name, title) {
  const isFirst = VIEWS.every((view) => byId(view).hidden);
  dropSecondClick();
  for (const view of VIEWS) byId(view).hidden = view !== name;
  byId("exercise").classList.toggle("screen", name === "exercise");
  document.title = title ? `${title} · ${PAGE_TITLE}` : PAGE_TITLE;
  if (title) setText(`${name}-title`, title);
  if (name === "reading") scrollTo(0, 0);
  if (!isFirst) byId(`${name}-title`).focus({ preventScroll: true });
}

/** What a reload, or the Back button, is to come back to. @param {object} place */
export function keepPlace(place) {
  history.replaceState({ locale: LOCALE, place }, "");
}

/** A place has words in it, so it is of no use in another language. @returns {any} */
export const keptPlace = () => (history.state?.locale === LOCALE ? history.state.place : null);
