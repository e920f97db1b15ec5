// The menu: settings, links, the Vegas total, and sharing.

import { shareChallenge, shareDeal } from "../challenge/share.js";
import { post } from "../common/api.js";
import { confirm } from "../common/confirm.js";
import { byId, closeDialogs, onClick, setText } from "../common/dom.js";
/** @import { Session } from "./session.js" */
import { showDeckFaces } from "../common/samples.js";
import { sentences, t } from "../common/say.js";
import { changeSettings, settings, watchSettings } from "../common/settings.js";
import { notify } from "./notices.js";
import { link } from "./result.js";

/** @param {Session} session */
export function setUpMenu(session) {
  const menu = byId("menu", HTMLDialogElement);

  for (const input of menu.querySelectorAll("input")) {
    if (!input.name) continue;
    const name = /** @type {keyof typeof settings} */ (input.name);
    const isRadio = input.type === "radio";
    watchSettings(() => {
      input.checked = settings[name] === (isRadio ? input.value : true);
    });
    input.addEventListener("change", () => {
      changeSettings({ [name]: isRadio ? input.value : input.checked });
    });
  }

  setUpFullScreen(menu);

  onClick("open-menu", () => {
    const { id, level, bankroll } = session.view;
    link("to-rules", `/rules/?game=${id}`);
    link("to-statistics", `/statistics/?level=${level}`);
    const query = level === "custom" ? "" : `?level=${level}`;
    link("to-leaderboard", `/leaderboard/${query}`);
    link("to-calendar", `/calendar/${query}`);
    link("to-sign-in", `/accounts/login/?next=/games/${id}`);
    byId("reset-bankroll").hidden = bankroll === null;
    setText("end-game", session.hasEnded ? t("Review") : t("End and review"));
    showDeckFaces(menu);
    menu.showModal();
  });
  onClick("open-keys", () => byId("keys", HTMLDialogElement).showModal());
  onClick("reset-bankroll", () => resetBankroll(session));
  onClick("share", () => share(session));
  document.getElementById("challenge")?.addEventListener("click", () => {
    shareChallenge(session.view.id, session.view);
  });

  for (const dialog of document.querySelectorAll("dialog.broad")) {
    if (dialog instanceof HTMLDialogElement) closeOnBackdrop(dialog);
  }
}

/**
 * It is not stored, since a browser gives the whole screen only to a click, and only for one page.
 * @param {HTMLDialogElement} menu
 */
function setUpFullScreen(menu) {
  const input = byId("full-screen", HTMLInputElement);
  const show = () => {
    input.checked = Boolean(document.fullscreenElement);
  };
  input.closest("label")?.toggleAttribute("hidden", !document.fullscreenEnabled);
  document.addEventListener("fullscreenchange", show);
  input.addEventListener("change", async () => {
    // The page would be put in front of a dialog that was open already.
    menu.close();
    try {
      await (input.checked
        ? document.documentElement.requestFullscreen()
        : document.exitFullscreen());
    } catch {
      show();
      fail(t("The browser did not allow full screen."));
    }
  });
  show();
}

/** @param {HTMLDialogElement} dialog */
function closeOnBackdrop(dialog) {
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const isOutside = x < left || x > right || y < top || y > bottom;
    if (target === dialog && isOutside) dialog.close();
  });
}

/** @param {string} reason */
function fail(reason) {
  closeDialogs();
  notify("refusal", reason, { seconds: 8 });
}

/** @param {Session} session */
async function share(session) {
  const { counts } = session.view;
  const warning = {
    title: t("Make this game practice?"),
    text: sentences(
      t("The link gives away every card, so this game will count in no ranking, best or streak."),
      counts.vegas_total && t("It will be left out of your Vegas total too."),
    ),
    yes: t("Get the link"),
  };
  if (!session.hasEnded && counts.statistics && !(await confirm(warning))) return;
  if (!(await session.settled())) return fail(sentences(session.outage, t("No link was made.")));
  const { ok, data } = await post(`/api/games/${session.view.id}/link`, {});
  if (!ok) return fail(data.detail);
  session.update(data.game);
  byId("menu", HTMLDialogElement).close();
  shareDeal(data.url);
}

/** @param {Session} session */
async function resetBankroll(session) {
  const text = t("The games that you have ended will no longer count towards it.");
  if (!(await confirm({ title: t("Reset your Vegas total?"), text, yes: t("Reset it") }))) return;
  const { ok, data } = await post("/api/bankroll/reset", {});
  if (!ok) return fail(data.detail);
  byId("menu", HTMLDialogElement).close();
  session.refresh();
}
