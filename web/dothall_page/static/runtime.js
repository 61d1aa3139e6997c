// The interpreter that PyScript is pointed at: Pyodide, started from what the loader downloaded.
import { indexedDB as memoryDatabase } from "fake-indexeddb";
import morphdom from "morphdom";
import { loadPyodide as load, version } from "pyodide/pyodide.mjs";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const loader = window.dothall;

// PyScript opens IndexedDB before it starts, and dies where that is denied. It would only keep
// packages there, and we have none, so it gets a stand-in everywhere.
Object.defineProperty(window, "indexedDB", { value: memoryDatabase, configurable: true });

// Changing only what differs keeps focus, scroll and running animations.
loader.morph = (element, html) =>
  morphdom(element, `<div>${html}</div>`, {
    childrenOnly: true,
    onBeforeElUpdated: (before, after) => !before.isEqualNode(after),
  });

export { version };

export async function loadPyodide(options) {
  const [wasm, stdlib, page] = await Promise.all(
    ["python.wasm", "stdlib.zip", "page.zip"].map((name) => loader.downloads[name]),
  );
  loader.downloads = null;
  // Pyodide takes these two only as addresses. Answering them here also means that the type
  // a host gives to .wasm does not matter.
  const realFetch = window.fetch;
  window.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  // When WebAssembly fails to start, Pyodide only warns, and waits for ever.
  const realWarn = console.warn;
  console.warn = (...words) => {
    if (String(words[0]).startsWith("wasm instantiation failed")) loader.fail("browser");
    realWarn(...words);
  };
  try {
    const lockFileContents = { info, packages: {} };
    const pyodide = await load({ ...options, createPyodideModule, lockFileContents });
    pyodide.FS.writeFile("/lib/page.zip", page, { canOwn: true });
    pyodide.runPython("import sys; sys.path.insert(0, '/lib/page.zip')");
    loader.progress(97);
    return pyodide;
  } finally {
    window.fetch = realFetch;
    console.warn = realWarn;
  }
}
