// Runs one script of this folder in Pyodide, with the builder's staging folder at /stage and an
// archive there as the standard library. Given more archives, it runs once for each, in a fresh
// Pyodide, with the name in sys.argv.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { filesIn, install, LIBRARY } from "../../../dothall_page/static/archive.mjs";

const [interpreter, stage, script, library, ...archives] = process.argv.slice(2);
const read = (archive) => filesIn(readFileSync(`${stage}/${archive}.wasm`));
for (const archive of archives.length ? archives : [""]) {
  try {
    const pyodide = await loadPyodide({
      indexURL: interpreter,
      lockFileURL: "node_modules/pyodide/pyodide-lock.json",
      stdLibURL: "/dev/null",
      // Bytecode keeps its line numbers for error reports, but not its columns, which are large.
      env: { PYTHONPATH: LIBRARY, PYTHONNODEBUGRANGES: "1" },
      fsInit: async (FS) => install(FS, read(library)),
    });
    pyodide.mountNodeFS("/stage", stage);
    const needs = archive ? JSON.parse(readFileSync(`${stage}/needs.json`))[archive] : null;
    if (needs) for (const name of new Set(["page", ...needs, archive])) install(pyodide.FS, read(name));
    pyodide.runPython(`import importlib, sys; importlib.invalidate_caches(); sys.argv = ["", "${archive}"]`);
    const source = pyodide.FS.readFile(`/stage/tools/${script}`, { encoding: "utf8" });
    pyodide.runPython(source, { filename: script });
  } catch (error) {
    console.error(`${error.message}\nIn ${script} ${archive}`);
    process.exit(1);
  }
}
