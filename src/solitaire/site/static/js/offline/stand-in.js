// On the pages of a device that has a server: says whose games these are, and leads back.

import { UNREACHABLE } from "../common/api.js";
import { element } from "../common/dom.js";
import { button } from "../common/markup.js";
import { sentences, t } from "../common/say.js";
import { mayLeaveMoves, movesWaiting } from "../common/waiting.js";
import { read } from "./exchange.js";
import { ACCOUNT, GUEST } from "./store.js";
import { AWAY, keepInSync, ROOT, store } from "./sync.js";

// The others hold something that the player is in the middle of.
const LEFT_AT_ONCE = ["start", "statistics"];
const NEW_GAME = "#play-again, #deal-again, #open-new-game";
const page = document.documentElement.dataset.page ?? "";
const hasTable = ["table", "guide"].includes(page);

async function signOut() {
  const count = movesWaiting();
  if (count && !(await mayLeaveMoves(UNREACHABLE, count, t("Sign out")))) return;
  await store.signOut();
  location.assign(ROOT);
}

async function sayWhose() {
  const player = await store.player();
  const name = read(await store.entry(player, ACCOUNT))?.name;
  const text = sentences(
    // These pages are left as soon as it can be.
    LEFT_AT_ONCE.includes(page) && UNREACHABLE,
    name && t("You are playing on this device as {name}.", { name }),
    player === GUEST && t("You are playing on this device as a guest."),
    page === "learn"
      ? t("Your puzzle rating here is this device’s own, and is not sent to the server.")
      : t("Statistics here cover only the games played on this device."),
    page === "statistics" && t("The Vegas total goes on from the server’s."),
    (await store.note("leaving")) && t("Signing out will finish when the server is back."),
  );
  const notice = element("p", "notice device-offer", text);
  notice.id = "whose";
  if (player !== GUEST) notice.append(button(t("Sign out"), signOut));
  if (hasTable) document.getElementById("device")?.before(notice);
  else if (page === "learn") document.querySelector("#home .record")?.append(notice);
  else if (LEFT_AT_ONCE.includes(page)) document.querySelector(".site-main")?.prepend(notice);
}

/** @param {boolean} isBack */
async function tellTheTable(isBack) {
  const { dismiss, notify } = await import("../table/notices.js");
  if (!isBack) return dismiss("device");
  notify("device", t("The server is back. You can finish this game here."), { seconds: 8 });
}

/** @param {() => void} synced */
export function standIn(synced) {
  // A server that fails a page but answers the rest would otherwise send the player to and fro.
  let hasJustFailed = location.hash === AWAY;
  if (hasJustFailed) history.replaceState(history.state, "", location.pathname + location.search);
  let isBack = false;

  const sync = keepInSync(({ isReached, isOtherPlayer }) => {
    const mustWait = hasJustFailed;
    hasJustFailed = false;
    if (hasTable && isReached !== isBack) tellTheTable(isReached);
    isBack = isReached;
    synced();
    if (isOtherPlayer) return location.replace("/");
    if (!isReached || !LEFT_AT_ONCE.includes(page)) return;
    if (mustWait) return true;
    location.replace(location.href.replace(ROOT, "/"));
  });
  addEventListener("reply", (event) => {
    const { result, previous, bankroll, id } = /** @type {CustomEvent} */ (event).detail.data;
    const isReset = bankroll === 0 && !id;
    if (result ?? previous ?? isReset) sync();
  });
  // The next game is the server's to deal. Its start screen shows any that is waiting there.
  const leadBack = (/** @type {Event} */ event) => {
    if (!isBack || !(/** @type {Element} */ (event.target).closest?.(NEW_GAME))) return;
    event.stopPropagation();
    location.assign("/");
  };
  addEventListener("click", leadBack, { capture: true });
  sayWhose().catch(console.warn);
}
