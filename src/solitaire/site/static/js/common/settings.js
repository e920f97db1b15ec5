// What the player has chosen, kept in this browser. The key and the names are a stored format.

const KEY = "solitaire.settings";

const DEFAULTS = {
  level: "easy",
  deck: "classic",
  cloth: "green",
  /** @type {Record<string, boolean>} */
  winnable: { easy: true },
  oneTap: false,
  autoHome: false,
  stockRight: false,
  stockLow: true,
  hideClock: false,
  hideScore: false,
  fairHints: false,
  sound: true,
  speed: "normal",
};

/** @type {Record<string, number>} How long an animation takes at each speed. */
const STRETCH = { slow: 1.8, normal: 1, fast: 0.5, instant: 0 };

/** @returns {typeof DEFAULTS} */
function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    for (const [name, value] of Object.entries(DEFAULTS)) {
      if (typeof stored[name] !== typeof value || stored[name] === null) stored[name] = value;
    }
    if (!Object.hasOwn(STRETCH, stored.speed)) stored.speed = DEFAULTS.speed;
    return { ...DEFAULTS, ...stored };
  } catch {
    return { ...DEFAULTS };
  }
}

export const settings = load();

/** Whether nothing has ever been chosen or remembered in this browser. */
export function isNewHere() {
  try {
    return localStorage.getItem(KEY) === null;
  } catch {
    return false;
  }
}

/** @type {(ms: number) => number} A time in the cards' movement, at the player's speed. */
export const atChosenSpeed = (ms) => ms * STRETCH[settings.speed];

/** @type {(() => void)[]} */
const watchers = [];

/**
 * Call `watcher` now, and after every change in this tab or another.
 * @param {() => void} watcher
 */
export function watchSettings(watcher) {
  watchers.push(watcher);
  watcher();
}

/** @param {Partial<typeof DEFAULTS>} changes */
function apply(changes) {
  Object.assign(settings, changes);
  for (const watcher of watchers) watcher();
}

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  apply(changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // With storage blocked, a choice lasts as long as the page.
  }
}

/**
 * A value that one part of the site keeps beside the settings, under a name of its own.
 * @template T
 * @param {string} name
 * @param {T} fallback given if nothing of the same type is stored
 * @returns {T}
 */
export function remembered(name, fallback) {
  const stored = /** @type {Record<string, any>} */ (settings)[name];
  return typeof stored === typeof fallback && stored !== null ? stored : fallback;
}

/** @type {(name: string, value: unknown) => void} */
export const remember = (name, value) => changeSettings({ [name]: value });

addEventListener("storage", (event) => event.key === KEY && apply(load()));

watchSettings(() => {
  const root = document.documentElement;
  Object.assign(root.dataset, { deck: settings.deck, cloth: settings.cloth });
  const colour = getComputedStyle(root).getPropertyValue("--cloth-dark");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
});
