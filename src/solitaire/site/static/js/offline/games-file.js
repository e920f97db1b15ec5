// Downloading games as a file, and loading one.
// It can be a device's or a server's, and each is a released format: see docs/programmers/storage.md.

/** @import { Store } from "./store.js" */
import { post } from "../common/api.js";
import { element } from "../common/dom.js";
import { isOutage } from "../common/retries.js";
import { sentences, t } from "../common/say.js";
import { forReplay, GAME, oldestFirst } from "./store.js";

const FORMAT = "solitaire-games";
const VERSION = 1;
const LARGEST_MB = 50;
const RESULT = "puzzle_result:";
const RESULTS_AT_ONCE = 200;

/** @type {(count: number) => string} */
const loaded = (count) =>
  t({ one: "Loaded {count} game.", other: "Loaded {count} games." }, { count });

/** @type {(text: string | undefined) => any} null for an entry that is missing or damaged */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @type {(entries: {key: string, value: string}[]) => string} */
export function fileOf(entries) {
  const values = new Map(entries.map(({ key, value }) => [key, value]));
  const read = (/** @type {string} */ key) => parsed(values.get(key));
  const under = (/** @type {string} */ prefix) =>
    [...values.keys()]
      .filter((key) => key.startsWith(prefix))
      .map(read)
      .filter(Boolean);
  const games = under(GAME)
    .map((game) => ({ ...game, chance_lost: read(`chance_lost:${game.id}`) }))
    .map((game) => JSON.stringify({ ...game, accuracy: read(`accuracy:${game.id}`) }));
  const bankroll = JSON.stringify({ total: read("bankroll") ?? 0, since: read("bankroll_since") });
  const head = `"format":"${FORMAT}","version":${VERSION},"bankroll":${bankroll}`;
  const puzzles = under(RESULT).map((result) => JSON.stringify(result));
  return `{${head},"games":[\n${games.join(",\n")}\n],"puzzles":[\n${puzzles.join(",\n")}\n]}\n`;
}

/** @param {Store} store */
export async function downloadGames(store) {
  const text = fileOf(await store.entries(await store.player()));
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(element("a"), { href, download: "solitaire-games.json" }).click();
}

/** @type {(results: unknown) => Promise<string[]>} what happened, for the player */
async function loadPuzzles(results) {
  const all = [results ?? []].flat();
  let count = 0;
  const refusals = new Set();
  while (all.length) {
    const reply = await post("/api/device/puzzles", { puzzles: all.splice(0, RESULTS_AT_ONCE) });
    if (reply.ok) count += reply.data.added;
    else refusals.add(reply.data.detail);
  }
  const notes = count ? [t("Puzzle results loaded: {count}.", { count })] : [];
  if (!refusals.size) return notes;
  return [...notes, t("Some puzzle results were refused."), [...refusals][0]];
}

/** @type {(file: File) => Promise<string>} what happened, for the player */
export async function loadGames(file) {
  if (file.size > LARGEST_MB * 2 ** 20)
    return t("A file of games is at most {size} MB.", { size: LARGEST_MB });
  const content = await new Response(file).json().catch(() => null);
  if (content === null) return t("That file is not JSON in UTF-8, or has been cut short.");
  const isServers = content.format === undefined && content.player !== undefined;
  const isDevices = content.format === FORMAT && Number.isInteger(content.version);
  if (!(isServers || isDevices) || !Array.isArray(content.games)) {
    return t("That file is not one that “Download my games” made.");
  }
  if (isDevices && content.version !== VERSION)
    return t("That file was made by a later version of Solitaire.");

  const { total, since } = content.bankroll ?? {};
  let [added, known, shares] = [0, 0, 0];
  let isWhole = true;
  const refusals = [];
  for (const game of content.games.sort(oldestFirst)) {
    const reply = await post("/api/device/games", { game: forReplay(game), since });
    if (isOutage(reply)) return `${loaded(added)} ${reply.data.detail}`;
    if (!reply.ok) refusals.push(reply.data.detail);
    else if (reply.data.is_new) added++;
    else known++;
    shares += reply.data.vegas_share ?? 0;
    if (!reply.ok && game?.ended && game.actions !== null) isWhole = false;
  }
  const notes = [loaded(added)];
  if (content.bankroll) {
    // A refused game's points would pass for the rest, and count again if it were loaded later.
    const rest = isWhole ? total - shares : 0;
    const reply = await post("/api/device/bankroll", { since, rest });
    if (!reply.ok) notes.push(reply.data.detail);
  }
  if (known)
    notes.push(
      t(
        { one: "{count} game was here already.", other: "{count} games were here already." },
        { count: known },
      ),
    );
  if (refusals.length)
    notes.push(
      t(
        { one: "{count} game was refused.", other: "{count} games were refused." },
        { count: refusals.length },
      ),
      refusals[0],
    );
  return sentences(...notes, ...(await loadPuzzles(content.puzzles)));
}
