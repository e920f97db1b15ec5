// Has Python answer one request at a time, and stores what it changed before the answer goes out.

/** @import { Store } from "../store.js" */
/** @import { Answer, Core } from "./python.js" */

/** @typedef {{method: string, root: string, url: string, body: string}} Question */

const FULL = "This device’s storage is full, so nothing more can be saved. Free some space.";
const REFUSED = "This browser refuses to store games. Allow this site to keep data.";
const BROKEN = "The game could not start on this device. Reload the page to try again.";
// The last view, with the build that made it: a table opens from it while Python starts.
const TABLE = "table";

/** @type {(core: Core, question: Question) => Answer} */
export const ask = (core, { method, root, url, body }) =>
  JSON.parse(core.answer(method, root, url, body));

/** @type {(status: number, detail: string) => Answer} */
const failure = (status, detail) => ({
  status,
  headers: {},
  body: JSON.stringify({ detail }),
  shell: null,
  writes: {},
});

export class Game {
  /** @type {Promise<Core> | null} */
  #core = null;
  /** @type {string | null} The player whose entries Python holds. */
  #loaded = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Store} store
   * @param {string} version
   * @param {() => Promise<Core>} start
   */
  constructor(store, version, start) {
    this.store = store;
    this.version = version;
    this.start = start;
  }

  wake() {
    this.#core ??= this.start();
    this.#core.catch(() => this.#forget());
    return this.#core;
  }

  /** @type {(question: Question) => Promise<Answer>} */
  answer = (question) => this.#inTurn(() => this.#answer(question));

  /**
   * Store what another Python has worked out.
   * @type {(player: string, answer: Answer) => Promise<Answer>}
   */
  accept = (player, answer) =>
    this.#inTurn(async () => {
      this.#loaded = null;
      await this.store.save(player, answer.writes);
      return answer;
    });

  /** @type {(id: string) => Promise<Answer | undefined>} */
  async savedTable(id) {
    if (this.#loaded) return;
    await this.#queue;
    const entry = await this.store.entry(await this.store.player(), TABLE);
    const { build, view } = JSON.parse(entry?.value ?? "{}");
    if (build !== this.version || view?.id !== id) return;
    return { status: 200, headers: {}, body: JSON.stringify({ view }), shell: "table", writes: {} };
  }

  /** @type {(work: () => Promise<Answer>) => Promise<Answer>} */
  #inTurn(work) {
    const turn = this.#queue.then(work).catch((error) => {
      // Python may now be ahead of the store, which is the truth.
      this.#loaded = null;
      console.error(error);
      if (error instanceof DOMException) {
        return failure(507, error.name === "QuotaExceededError" ? FULL : REFUSED);
      }
      this.#forget();
      return failure(500, BROKEN);
    });
    this.#queue = turn;
    return turn;
  }

  /** @param {Question} question */
  async #answer(question) {
    const [core, player] = await Promise.all([this.wake(), this.store.player()]);
    if (player !== this.#loaded) {
      core.load(JSON.stringify(await this.store.entries(player)));
      this.#loaded = player;
    }
    const answer = ask(core, question);
    const { writes, table: view = null } = answer;
    if (Object.keys(writes).length) {
      writes[TABLE] = JSON.stringify({ build: this.version, view });
      await this.store.save(player, writes);
    }
    return answer;
  }

  #forget() {
    this.#core = this.#loaded = null;
  }
}
