// The one account of what is saved: what waits for the server, and what could not be played.

/** @import { Session } from "./session.js" */
import { plural } from "../common/words.js";
import { dismiss, notify } from "./notices.js";
import { isOnDevice } from "./session.js";
import { sounds } from "./sounds.js";

/** @param {Session} session */
export function reportConnection(session) {
  let unplayed = 0;

  function account() {
    const { outage, outbox, forecast } = session;
    const waiting = forecast.fates.filter((fate) => fate !== "refused" && fate !== "idle").length;
    const unchecked = forecast.fates.filter((fate) => fate === "trusted").length;
    if (!outage) return waiting ? plural(waiting, "Saving # move…", "Saving # moves…") : "";
    if (!waiting) return `${outage} Trying again.`;
    return [
      outage,
      plural(waiting, "# move is waiting.", "# moves are waiting."),
      unchecked ? plural(unchecked, "# has yet to be checked.", "# have yet to be checked.") : "",
      outbox.isSafe
        ? "This browser keeps what waits, even if you close the page."
        : "Keep this page open, or what waits is lost.",
    ]
      .filter(Boolean)
      .join(" ");
  }

  session.listen({
    changed() {
      const text = session.isBehind && account();
      if (text) notify("connection", text);
      else dismiss("connection");
    },
    declined(action, isIllegal) {
      sounds.refuse();
      notify("refusal", isIllegal ? "The rules do not allow that." : whyNotNow(action), {
        seconds: 5,
      });
    },
    overtaken() {
      if (!session.hasEnded)
        notify("news", "Caught up with this game’s other window.", { seconds: 4 });
    },
    unplayed(count, reason = "The game had moved on in another window.") {
      unplayed += count;
      const text = plural(unplayed, "# move could not be played.", "# moves could not be played.");
      const onClose = () => {
        unplayed = 0;
      };
      notify("unplayed", `${text} ${reason}`, { onClose });
    },
    handedOver() {
      notify("news", "Another window has this game, and is saving your moves.", { seconds: 8 });
    },
    lost({ data }) {
      const { pathname } = location;
      const signIn = { label: "Sign in", href: `/accounts/login/?next=${pathname}` };
      const actions = [...(isOnDevice() ? [] : [signIn]), { label: "Start screen", href: "/" }];
      const text = data.code === "signed_out" ? data.detail : "This game is no longer open here.";
      notify("connection", text, { actions });
    },
  });

  addEventListener("beforeunload", (event) => {
    if (!session.outbox.isSafe && session.isBehind) event.preventDefault();
  });
}

/** @param {string} action */
function whyNotNow(action) {
  if (action === "quit") return "The game cannot be ended just now, so it goes on.";
  if (!action || action.includes(">")) return "That move cannot be checked just now.";
  return "That cannot be done just now, and nothing was spent on it.";
}
