// A second Python, in a worker of the page, so that a review or a new puzzle holds up no move.

/** @import { Loader, Site } from "./python.js" */
import { ask } from "./game.js";
import { BYTECODE, startPython } from "./python.js";

/** @type {(loader: Loader, site: Site) => void} */
export function answerReview(loader, site) {
  addEventListener("message", async ({ data, ports: [port] }) => {
    try {
      const core = await startPython(loader, site, BYTECODE);
      core.load(JSON.stringify(data.entries));
      core.speak(data.code, data.catalogue);
      port.postMessage(ask(core, data.question, false));
    } catch (error) {
      console.error(error);
      port.postMessage(null);
    }
    close();
  });
}
