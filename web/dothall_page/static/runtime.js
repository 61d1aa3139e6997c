// This is the interpreter that PyScript uses. It starts Pyodide from the files that the loader has
// fetched.
import createPyodideModule from "interpreter";
import { loadPyodide as load, version } from "pyodide/pyodide.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { filesIn, install, LIBRARY } from "./archive.mjs";
import { patch } from "./patch.js";
import { printInNewTab } from "./print-tab.js";

const BLOCK_BYTES = 32768;

const loader = window.dothall;
Object.assign(loader, { patch, printInNewTab });

// Wherever there is a SharedArrayBuffer, PyScript also expects crypto.randomUUID, which browsers
// leave out over plain HTTP.
if (window.SharedArrayBuffer) crypto.randomUUID ??= () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export { version };

export async function loadPyodide(options) {
  const { module, snapshot, archives } = await loader.takeParts();
  const pyodide = snapshot ? await resume(module, snapshot, options) : await startPlainly(module, archives, options);
  pyodide._api.on_fatal = loader.snapshots?.distrust;
  loader.installArchive = installer(pyodide.FS);
  await loader.mayBegin();
  return pyodide;
}

async function startPlainly(module, archives, options) {
  const [[, firstMemory]] = filesIn(archives["memory.wasm"]);
  const files = [...filesIn(archives["stdlib.wasm"]), ...filesIn(archives["page.wasm"])];
  const pyodide = await start(module, firstMemory, files, options);
  const warmUp = pyodide.pyimport("dothall_page.shell.warm_up");
  const imported = new Set(warmUp.files_imported().split("\n"));
  warmUp.destroy();
  loader.snapshots?.take(() => ({
    objects: pyodide._api.serializeHiwireState(),
    firstMemory,
    changes: changesIn(pyodide._module, firstMemory),
    files: files.filter(([name]) => !imported.has(`${LIBRARY}/${name}`)),
  }));
  return pyodide;
}

// Return the parts of Python's memory that have changed, as pairs of an address and bytes.
// Pyodide's own makeMemorySnapshot copies all 31 MB, most of it unused stack and heap. It also puts
// a proxy round every JavaScript object for the rest of the visit.
function changesIn(module, firstMemory) {
  const [now, stackEnd] = [module.HEAPU8, module._emscripten_stack_get_end()];
  const ranges = [[module._emscripten_stack_get_current(), module._sbrk(0)], [firstMemory.length, stackEnd]];
  for (let start = 0; start < firstMemory.length; start += BLOCK_BYTES) {
    const end = Math.min(start + BLOCK_BYTES, firstMemory.length);
    let at = start;
    while (at < end && now[at] === firstMemory[at]) at++;
    if (at < end) ranges.push([at, end]);
  }
  return ranges.map(([at, end]) => [at, now.slice(at, end)]);
}

function resume(module, { objects, firstMemory, changes, files }, options) {
  loader.snapshots.resuming();
  return start(module, firstMemory, files, {
    ...options,
    _loadSnapshot: new Uint8Array(),
    async createPyodideModule(settings) {
      const made = await createPyodideModule(settings);
      made.API.restoreSnapshot = () => {
        // The first memory is written again, because the module's constructors have changed it.
        made.HEAPU8.set(firstMemory);
        for (const [at, bytes] of changes) made.HEAPU8.set(bytes, at);
        // These are let go, because Pyodide keeps its options and all that this function holds.
        firstMemory = changes = null;
        return objects;
      };
      return made;
    },
  });
}

// Start Pyodide. The WebAssembly module has no data of its own, so `firstMemory` supplies it.
async function start(module, firstMemory, files, options) {
  // Pyodide would download itself and its library again, so for a moment stand-ins replace the
  // browser's functions for that.
  const real = [window.fetch, WebAssembly.instantiateStreaming];
  window.fetch = async () => ({ ok: true, arrayBuffer: () => new ArrayBuffer(0) });
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      const instance = await WebAssembly.instantiate(module, imports);
      new Uint8Array(instance.exports.memory.buffer).set(firstMemory);
      return { module, instance };
    } catch (error) {
      // The failure is reported here, because Pyodide would only log a warning and wait for ever.
      loader.fail("start");
      throw error;
    }
  };
  try {
    return await load({
      createPyodideModule,
      ...options,
      lockFileContents: { info, packages: {} },
      env: { PYTHONPATH: LIBRARY },
      fsInit: async (FS) => install(FS, files),
    });
  } finally {
    [window.fetch, WebAssembly.instantiateStreaming] = real;
    firstMemory = null;
  }
}

function installer(FS) {
  const arriving = new Map();
  return (name) => {
    if (!arriving.has(name)) {
      const done = loader.fetchFile(`${name}.wasm`).then((archive) => install(FS, filesIn(archive)));
      done.catch(() => arriving.delete(name));
      arriving.set(name, done);
    }
    return arriving.get(name);
  };
}
