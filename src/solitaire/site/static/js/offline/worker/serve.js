// The service worker that stands in for a server: files from its cache, and the rest from Python.

/** @import { Question } from "./game.js" */
/** @import { Answer, Loader } from "./python.js" */
import { Store } from "../store.js";
import { Files } from "./files.js";
import { Game } from "./game.js";
import { BYTECODE, SOURCE, startPython } from "./python.js";
import { Words } from "./words.js";

/**
 * @typedef {object} Build
 * @property {string} version
 * @property {string} app the folder of our files
 * @property {string} python the folder of Pyodide's
 * @property {boolean} hasServer
 * @property {string} paths a pattern for those, after the root, that Python answers
 * @property {string[]} languages
 * @property {string} policy
 * @property {string} workerPolicy
 * @property {Record<string, {size: number, sha256: string}>} files
 */

const TABLE_PATH = /^games\/([^/]+)$/;
const MANIFEST = "manifest.webmanifest";
// Python's answer when it would need a long search.
const NOT_NOW = 202;
const CAN_WAIT = /^api\/(puzzles\/prepare|games\/[^/]+\/review\/best)$/;
const ACKNOWLEDGE_MS = 2000;
const STILL_OPEN_MS = 1000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const root = new URL(scope).pathname;
const store = new Store(root);

/** @type {Files} */
let files;
/** @type {Words} */
let words;
/** @type {Game} */
let game;
let hasOfferedUpgrade = false;

/** @type {(loader: Loader, build: Build) => void} */
export function serve(loader, build) {
  const site = { app: scope + build.app, python: scope + build.python, hasServer: build.hasServer };
  files = new Files(root, build);
  words = new Words(files, store);
  game = new Game(store, words, async () => {
    const isCompiled = await files.kept(build.app + BYTECODE);
    return startPython(loader, site, isCompiled ? BYTECODE : SOURCE);
  });
  // A service worker's own requests do not pass through it.
  worker.fetch = (url) => files.read(String(url).slice(scope.length));

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("message", (event) => event.waitUntil(hear(event)));
  const paths = new RegExp(build.paths);
  worker.addEventListener("fetch", (event) => {
    if (!event.request.url.startsWith(scope)) return;
    const url = event.request.url.slice(scope.length);
    const [path] = url.split(/[?#]/);
    // Any other path is the host's: an export may be at the root of someone's site.
    if (files.has(path) || path === MANIFEST || paths.test(path)) {
      event.respondWith(respond(event, url));
    }
  });
}

/** If any file is wrong or Python does not run, this fails, and the old build stays. */
async function install() {
  const news = new BroadcastChannel(store.name);
  let [told, isDownloaded] = [-1, false];
  try {
    await files.download((share) => {
      const percent = Math.floor(share * 95);
      if (percent !== told) news.postMessage({ percent });
      told = percent;
    });
    await words.download();
    isDownloaded = true;
    const core = await game.wake();
    await files.keep(files.build.app + BYTECODE, core.asBytecode());
  } catch (error) {
    const failure = /** @type {Error} */ (error).name;
    news.postMessage({ failure, cause: String(error), isDownloaded });
    throw error;
  }
}

async function activate() {
  // A build that is newer still may be filling its cache.
  if (!worker.registration.installing && !worker.registration.waiting) {
    await files.removeOtherBuilds();
  }
}

async function isOnePageOpen() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(scope)).length <= 1;
}

/** @param {ExtendableMessageEvent} event */
async function hear({ data, ports: [port] }) {
  if (data === "wake") await game.wake();
  if (data === "new language") {
    const isHere = await words.download().then(() => true, console.warn);
    port?.postMessage(Boolean(isHere));
  }
  if (data === "take over") {
    const isSafe = await isOnePageOpen();
    if (isSafe) worker.skipWaiting();
    port.postMessage(isSafe);
  }
}

/** @type {(event: FetchEvent, url: string) => Promise<Response>} */
async function respond({ request, clientId }, url) {
  const path = url.split(/[?#]/)[0].replace(/^index\.html$/, "");
  if (files.has(path)) return files.read(path);
  if (path === MANIFEST) {
    const headers = { "Content-Type": "application/manifest+json" };
    return new Response(words.placed((await words.current()).manifest), { headers });
  }
  const { method } = request;
  const isPage = request.mode === "navigate";
  // A form on another site could post here.
  if (isPage && method !== "GET") return new Response(null, { status: 405 });
  if (isPage) await words.choose();
  if (isPage && !path && (await shouldUpgrade())) return page("installing", {}, 200);

  const question = { method, root: scope, url: url.split("#")[0], body: await request.text() };
  const [, tableId] = (isPage && path.match(TABLE_PATH)) || [];
  let answer =
    (tableId && (await game.savedTable(tableId).catch(() => null))) ||
    (await game.answer(question, true));
  if (answer.status === NOT_NOW) {
    const fromPage = askThePage(clientId, JSON.parse(answer.body).needs, question);
    const given = await whileOpen(
      clientId,
      fromPage.catch(() => null),
    );
    if (given === undefined) return Response.error();
    // Work that nobody waits for is not worth holding up a move for.
    answer = given ?? (CAN_WAIT.test(path) ? answer : await game.answer(question, false));
  }

  const { status, shell, body } = answer;
  if (shell) return page(shell, JSON.parse(body), status);
  if (isPage && status >= 400) return page("error", { error: JSON.parse(body) }, status);
  const headers = { "Content-Type": "application/json", ...answer.headers };
  return new Response(body, { status, headers });
}

/** A new build takes over when the last page closes, or on the way to a lone start screen. */
async function shouldUpgrade() {
  if (hasOfferedUpgrade || !worker.registration.waiting || !(await isOnePageOpen())) return false;
  hasOfferedUpgrade = true;
  return true;
}

/** @type {(shell: string, values: Record<string, unknown>, status: number) => Promise<Response>} */
async function page(shell, values, status) {
  const { pages } = await words.current();
  const data = Object.entries({ ...values, "second-best": words.isSecondBest }).map(
    ([id, value]) => {
      const json = JSON.stringify(value).replaceAll("<", "\\u003c");
      return `<script id="${id}" type="application/json">${json}</script>`;
    },
  );
  const html = words.placed(pages[shell]).replace("</body>", () => `${data.join("")}</body>`);
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": files.build.policy,
    "Cache-Control": "no-store",
  };
  return new Response(html, { status, headers });
}

/**
 * A service worker cannot start a worker, so the page that wants a long search starts one for it.
 * @type {(clientId: string, keys: string[], question: Question) => Promise<Answer | null>}
 */
async function askThePage(clientId, keys, question) {
  const [client, player] = await Promise.all([worker.clients.get(clientId), store.player()]);
  if (!client) return null;
  const entries = await Promise.all(keys.map((key) => store.entry(player, key)));
  const { code, catalogue } = await words.current();
  const { port1, port2 } = new MessageChannel();
  client.postMessage({ entries, question, code, catalogue }, [port2]);
  /** @type {Answer | null} */
  const answer = await new Promise((resolve) => {
    const patience = setTimeout(() => resolve(null), ACKNOWLEDGE_MS);
    port1.onmessage = ({ data }) => (data === "started" ? clearTimeout(patience) : resolve(data));
  });
  return answer && Object.keys(answer.writes).length ? game.accept(player, answer) : answer;
}

/**
 * Undefined once the page has gone, and its search with it. A request that was left open would
 * keep a new build from taking over.
 * @type {(clientId: string, work: Promise<Answer | null>) => Promise<Answer | null | undefined>}
 */
function whileOpen(clientId, work) {
  let watch = 0;
  /** @type {Promise<undefined>} */
  const gone = new Promise((resolve) => {
    const look = async () => (await worker.clients.get(clientId)) ?? resolve(undefined);
    watch = setInterval(look, STILL_OPEN_MS);
  });
  return Promise.race([work, gone]).finally(() => clearInterval(watch));
}
