// Run precompile.py in the page's own Python, which may be newer than the one that builds.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/parts", process.argv[2]);
try {
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // Node would print Pyodide's whole script, which is one line
  process.exitCode = 1;
}
