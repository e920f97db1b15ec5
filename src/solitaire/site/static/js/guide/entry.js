// The guided first game: a welcome, and then the real table with the guide laid over it.

import "../common/every-page.js";
import { address } from "../common/api.js";
import { deal } from "../common/dealing.js";
import { byId, element, embedded, onClick, setText, showMessage } from "../common/dom.js";
import { leaveMemo } from "../common/memo.js";
import { t } from "../common/say.js";
import { guide } from "./guide.js";

async function openTable() {
  byId("welcome").hidden = true;
  byId("felt").before(byId("guide"));
  document.body.classList.add("guided");
  const { board, session, cursor } = await import("../table/main.js");
  guide(board, session);
  setText("play-again", t("Play"));
  byId("play-again").before(byId("to-lessons"));
  byId("result-standing").before(element("p", "muted", t("[a game]It was practice.")));
  cursor.goTo("stock");
  // Any other game that is dealt here belongs on the ordinary table.
  const { id } = session.view;
  session.listen({
    opened: () => session.view.id !== id && location.replace(address(`/games/${session.view.id}`)),
  });
}

async function begin() {
  const { view, error } = await deal(embedded("order"));
  showMessage("welcome-error", error ?? "");
  if (!view) return;
  // The table takes its game from the page.
  byId("view").textContent = JSON.stringify(view);
  leaveMemo("previous", view.previous ?? null);
  await openTable();
}

onClick("begin", begin);
if (embedded("view")) openTable();
else byId("welcome").hidden = false;
