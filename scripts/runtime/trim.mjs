// Usage: trim.mjs PYODIDE SCRIPT ZIP. Only Pyodide's own Python can write its bytecode.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, script, target] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
// The order of a set's constants in bytecode follows the hash seed.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.runPython(readFileSync(script, "utf8"));
writeFileSync(target, pyodide.FS.readFile("/trimmed.zip"));
