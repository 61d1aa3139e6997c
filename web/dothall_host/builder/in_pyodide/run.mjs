// Runs one script of this folder in Pyodide, with the builder's staging folder at /stage.
import { loadPyodide } from "pyodide";

const [stage, script, options] = process.argv.slice(2);
try {
  const pyodide = await loadPyodide(JSON.parse(options));
  pyodide.mountNodeFS("/stage", stage);
  const source = pyodide.FS.readFile(`/stage/tools/${script}`, { encoding: "utf8" });
  pyodide.runPython(source, { filename: script });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
