// The interpreter that PyScript is pointed at: Pyodide, started from what the loader downloaded.
import { indexedDB as memoryDatabase } from "fake-indexeddb";
import morphdom from "morphdom";
import { loadPyodide as load, version } from "pyodide/pyodide.mjs";
import createPyodideModule from "interpreter";
import { info } from "pyodide/pyodide-lock.json";
import { LIBRARY, unpack } from "./archive.mjs";

const loader = window.dothall;

// PyScript opens IndexedDB before it starts, and dies where that is denied. It would only keep
// packages there, and we have none, so it gets a stand-in everywhere.
loader.memoryDatabase = memoryDatabase;

// Python works out what has to change, and hands it over in one call: see platform/display.py.
const CHANGES = {
  attributes(element, values) {
    for (const [name, value] of Object.entries(values)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  },
  contents(element, html) {
    if (!/[<&]/.test(html)) return void (element.textContent = html);
    morphdom(element, `<div>${html}</div>`, {
      childrenOnly: true,
      onBeforeElUpdated: (before, after) => !before.isEqualNode(after),
    });
  },
  children(element, wanted) {
    const before = [...element.children];
    before.forEach((child, index) => wanted.includes(index) || child.remove());
    let added = "";
    for (const child of wanted) {
      if (typeof child === "string") added += child;
      else if (added) {
        before[child].insertAdjacentHTML("beforebegin", added);
        added = "";
      }
    }
    if (added) element.insertAdjacentHTML("beforeend", added);
  },
};

// True if that took away the element that had the focus.
loader.patch = (patches) => {
  const [root, focused] = [document.getElementById("app"), document.activeElement];
  for (const [path, kind, change] of JSON.parse(patches)) {
    CHANGES[kind](path.reduce((parent, index) => parent.children[index], root), change);
  }
  return !focused?.isConnected || focused.disabled === true;
};

export { version };

export async function loadPyodide(options) {
  const [wasm, stdlib, page] = await Promise.all(
    ["python.wasm", "stdlib.wasm", "page.wasm"].map((name) => loader.downloads[name]),
  );
  const compiled = (await loader.compiled) ?? (await WebAssembly.compile(wasm).catch(giveUp));
  loader.downloads = loader.compiled = null;
  // Pyodide would fetch these two again, so for a moment we answer in the browser's place.
  const real = [window.fetch, WebAssembly.instantiateStreaming];
  window.fetch = async () => ({ ok: true, arrayBuffer: () => new ArrayBuffer(0) });
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: compiled,
    instance: await WebAssembly.instantiate(compiled, imports).catch(giveUp),
  });
  try {
    const lockFileContents = { info, packages: {} };
    const fsInit = async (FS) => [stdlib, page].forEach((archive) => unpack(FS, archive));
    const pyodide = await load({ ...options, createPyodideModule, lockFileContents, fsInit, env: { PYTHONPATH: LIBRARY } });
    const arriving = {};
    loader.installArchive = (name) =>
      (arriving[name] ??= loader.fetchFile(`${name}.wasm`).then(
        (archive) => unpack(pyodide.FS, archive),
        (error) => Promise.reject((delete arriving[name], error)),
      ));
    loader.progress(97);
    return pyodide;
  } finally {
    [window.fetch, WebAssembly.instantiateStreaming] = real;
  }
}

// When WebAssembly fails to start, Pyodide only warns, and waits for ever.
function giveUp(error) {
  loader.fail("browser");
  throw error;
}
