// Runs one script of this folder in Pyodide, with the builder's staging folder at /stage.
// Given archives, it runs once for each, in a fresh Pyodide, with the name in sys.argv.
import { loadPyodide } from "pyodide";

const [stage, script, options, ...archives] = process.argv.slice(2);
for (const archive of archives.length ? archives : [""]) {
  try {
    const pyodide = await loadPyodide(JSON.parse(options));
    pyodide.mountNodeFS("/stage", stage);
    pyodide.runPython(`import sys; sys.argv = ${JSON.stringify([script, archive])}`);
    const source = pyodide.FS.readFile(`/stage/tools/${script}`, { encoding: "utf8" });
    pyodide.runPython(source, { filename: script });
  } catch (error) {
    console.error(`${error.message}\nIn ${script} ${archive}`);
    process.exit(1);
  }
}
