// Carrying games to another device in a file. The file is a released format: see docs/offline.md.

/** @import { Store } from "./store.js" */
import { isOutage, post } from "../common/api.js";
import { element } from "../common/dom.js";
import { counted } from "../common/words.js";
import { forReplay, GAME } from "./store.js";

const FORMAT = "solitaire-games";
const VERSION = 1;
const LARGEST_MB = 50;

/** @param {Store} store */
export async function downloadGames(store) {
  const entries = await store.entries(await store.player());
  const games = entries.filter(({ key }) => key.startsWith(GAME)).map(({ value }) => value);
  const text = `{"format":"${FORMAT}","version":${VERSION},"games":[\n${games.join(",\n")}\n]}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(element("a"), { href, download: "solitaire-games.json" }).click();
}

/** @type {(file: File) => Promise<string>} what happened, for the player */
export async function loadGames(file) {
  if (file.size > LARGEST_MB * 2 ** 20) return `A file of games is at most ${LARGEST_MB} MB.`;
  const content = await new Response(file).json().catch(() => null);
  if (content === null) return "That file is not JSON in UTF-8, or has been cut short.";
  if (content.format !== FORMAT || !Array.isArray(content.games)) {
    return "That file is not one that “Download my games” made.";
  }
  if (content.version !== VERSION) return "That file was made by a later version of Solitaire.";

  let [added, known] = [0, 0];
  const refusals = [];
  for (const game of content.games) {
    const reply = await post("/api/device/games", { game: forReplay(game) });
    if (isOutage(reply)) return `Loaded ${counted(added, "game")}. ${reply.data.detail}`;
    if (!reply.ok) refusals.push(reply.data.detail);
    else if (reply.data.is_new) added++;
    else known++;
  }
  const notes = [`Loaded ${counted(added, "game")}.`];
  if (known) notes.push(`Already here: ${counted(known, "game")}.`);
  if (refusals.length) notes.push(`Refused: ${counted(refusals.length, "game")}.`, refusals[0]);
  return notes.join(" ");
}
