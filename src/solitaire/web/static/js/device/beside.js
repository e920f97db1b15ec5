// On a server's pages: gets the device ready, syncs it, and offers it when the server is away.

import { built, install, obstacle, register, registrationAt } from "./install.js";
import { Panel } from "./panel.js";
import { askServer, keepInSync, ROOT, store } from "./sync.js";

// Read by hook.js, which cannot afford IndexedDB.
const MARK = "solitaire.device";
const DOOR = "/offline.js";
const WAITS =
  "This game cannot go on without the server, which holds its hidden cards. " +
  "It waits there as the server last saw it, and its clock stops within five minutes.";

const panel = new Panel(store, { prepare, choose });
/** @type {Promise<void> | null} */
let preparing = null;
let hasTriedUnasked = false;

const isReady = async () => Boolean((await registrationAt(ROOT))?.active);

export const showPanel = () => panel.show();

export async function prepareUnasked() {
  if (hasTriedUnasked || /** @type {any} */ (navigator).connection?.saveData) return;
  hasTriedUnasked = true;
  await prepare();
}

function prepare() {
  preparing ??= getReady()
    .catch((error) => panel.update({ stage: "failed", reason: error.message }))
    .finally(() => {
      preparing = null;
    });
  return preparing;
}

async function getReady() {
  if ((await looked) || (await isReady())) return;
  panel.update({ stage: "preparing" });
  await register(DOOR);
  if (!localStorage.getItem(MARK)) startSyncing();
  localStorage.setItem(MARK, "1");
  await install(ROOT, (percent) => panel.update({ stage: "downloading", percent }));
  panel.update({ stage: "ready" });
}

/** @param {boolean} isChosen */
async function choose(isChosen) {
  if (isChosen) await prepare();
  if (isChosen && !(await isReady())) return;
  await store.setNote("chosen", isChosen);
  if (isChosen) location.assign(ROOT);
}

function startSyncing() {
  keepInSync(({ sent }) => {
    panel.update({});
    if (sent && location.pathname === "/statistics/") location.reload();
  });
}

/** @returns {Promise<string | null>} why the device cannot be got ready, if it cannot */
async function look() {
  if (await isReady()) panel.update({ stage: "ready" });
  const server = obstacle() ? null : await askServer();
  const reason = obstacle() ?? server?.obstacle ?? null;
  if (await isReady()) {
    // The browser looks for a new build only when the device's own pages are opened.
    if (server) upgrade().catch(console.warn);
  } else {
    panel.update(reason ? { stage: "impossible", reason } : { stage: "absent" });
  }
  return reason;
}

async function upgrade() {
  await built(ROOT);
  await (await registrationAt(ROOT))?.update();
}

/** @param {Event} event */
async function offerDevice(event) {
  const isAway = /** @type {CustomEvent} */ (event).detail.status === 0;
  if (notices) {
    const { dismiss, notify } = await notices;
    if (!isAway) dismiss("device");
    else if (await isReady()) {
      notify("device", WAITS, {
        actions: [{ label: "Play on this device", run: () => choose(true) }],
      });
    }
  } else if (isAway && (await isReady())) {
    panel.offer();
  }
}

const looked = look();
// Fetched now: by the time it is needed there is no server to fetch it from.
const notices = document.getElementById("notices") && import("../table/notices.js");
addEventListener("reply", offerDevice);
try {
  if (localStorage.getItem(MARK)) startSyncing();
} catch {
  // With storage blocked, there are no games to send.
}
