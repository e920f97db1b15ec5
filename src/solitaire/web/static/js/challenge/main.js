// A challenge's page: taking it up, or sending it on.

import { dealAndGo } from "../common/dealing.js";
import { showMessage } from "../common/dom.js";
import { remember } from "../common/settings.js";

const form = document.querySelector("form#accept");
if (form instanceof HTMLFormElement) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const nickname = form.querySelector("input")?.value.trim();
    if (nickname) remember("nickname", nickname);
    showMessage("deal-error", await dealAndGo({ challenge: form.dataset.challenge, nickname }));
  });
}

const send = document.getElementById("send");
send?.addEventListener("click", async () => {
  (await import("./share.js")).shareChallengeOf(send.dataset.game ?? "");
});
