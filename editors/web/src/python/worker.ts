/** Runs the package under Pyodide, away from the page's own thread. */

import { expose, proxy } from "comlink";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFile from "pyodide/pyodide-lock.json";
import { unpacked } from "./parts";

const PYODIDE_URL = "pyodide:/";
const LIBRARIES = "/libraries.zip";
const PACKAGES = "/packages";

let pyodide: PyodideAPI;

async function start(wasm: string, stdlib: string, libraries: string, ownPackage: string) {
  // Pyodide fetches its two files by name, so this answers for them.
  const files = new Map([
    [`${PYODIDE_URL}pyodide.asm.wasm`, unpacked(wasm, "application/wasm")],
    [`${PYODIDE_URL}python_stdlib.zip`, unpacked(stdlib)],
  ]);
  const fetchData = fetch;
  self.fetch = (url) => files.get(String(url)) ?? fetchData(url);
  pyodide = await loadPyodide({
    indexURL: PYODIDE_URL,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info: lockFile.info, packages: {} }),
    env: { PYTHONPATH: `${LIBRARIES}:${PACKAGES}` },
  });
  pyodide.FS.writeFile(LIBRARIES, new Uint8Array(await (await unpacked(libraries)).arrayBuffer()));
  await install(ownPackage);
  pyodide.pyimport("headcoach.ui.web.calls");
}

async function install(archive: string) {
  const bytes = await (await unpacked(archive)).arrayBuffer();
  pyodide.unpackArchive(bytes, "zip", { extractDir: PACKAGES });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

/** Gives a function that works out the call's next answer, if there is one. */
function begin(name: string, json: string): () => string | undefined {
  const answers = pyodide.pyimport("headcoach.ui.web.calls").answers(name, json);
  return () => answers.next().value;
}

const worker = {
  start,
  install,
  answer: (name: string, json: string) => begin(name, json)(),
  answers: (name: string, json: string) => proxy(begin(name, json)),
};

export type PythonWorker = typeof worker;

expose(worker);
