// The loader of a site, whose files are downloaded and then kept by a service worker.
import { files, load, root } from "./loader.js";

const STALL_SECONDS = 20;

const url = (name) => new URL(files[name].path, location.href).href;
let installed = false;
try {
  installed = Boolean(navigator.serviceWorker.controller);
} catch (error) {
  // Plain HTTP and sandboxes have no service workers.
}

// A download is given up only when nothing at all has come for a while.
let lastHeard = 0;
async function download(name, heard, cache, toRun) {
  const stop = new AbortController();
  let quiet = 0;
  let seen = lastHeard;
  const watch = setInterval(() => {
    quiet = seen === lastHeard ? quiet + 1 : 0;
    seen = lastHeard;
    if (quiet >= STALL_SECONDS) stop.abort();
  }, 1000);
  try {
    const response = await fetch(url(name), { signal: stop.signal, cache });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    // The service worker keeps only whole files, and has them at once: no need to watch them come.
    if (installed && toRun && cache === "default") {
      if (name.endsWith(".js")) return null;
      if (name !== "python.wasm") return new Uint8Array(await response.arrayBuffer());
      if (response.headers.get("Content-Type") === "application/wasm") {
        return await (dothall.compiled = WebAssembly.compileStreaming(response));
      }
    }
    // Given the response itself, a browser compiles as it downloads and keeps the machine code
    // for next time. That fails where the host has the wrong type for .wasm: see runtime.js.
    if (toRun && name === "python.wasm") {
      dothall.compiled = WebAssembly.compileStreaming(response.clone()).catch(() => null);
    }
    const bytes = new Uint8Array(files[name].size);
    const reader = response.body.getReader();
    let length = 0;
    for (let part; !(part = await reader.read()).done; ) {
      bytes.set(part.value, length);
      heard((length += part.value.length));
      lastHeard++;
    }
    if (length !== bytes.length) throw new Error(`${name} was cut off`);
    return bytes;
  } finally {
    clearInterval(watch);
  }
}

// The second try goes past the cache, which may be holding a broken copy.
// A file that is only to be run may come back compiled, or not at all.
function fetchFile(name, heard = () => {}, toRun = true) {
  return download(name, heard, "default", toRun).catch((error) => {
    if (error.name === "AbortError") throw error;
    return download(name, heard, "reload", toRun);
  });
}

async function packedFile(name) {
  const plain = new Response(await fetchFile(name, undefined, false)).body;
  return new Uint8Array(await new Response(plain.pipeThrough(new CompressionStream("gzip"))).arrayBuffer());
}

async function importModules(downloads) {
  if (installed) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: url("pyscript.js") }));
  }
  // Both modules are in the cache by the time they are imported.
  for (const name of ["runtime.js", "pyscript.js"]) {
    if (!installed) await downloads[name];
    await import(url(name));
  }
}

// After start-up, so as not to slow it.
async function goOffline() {
  if (!dothall.framed && window.origin !== "null") {
    const link = Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" });
    document.head.append(link);
  }
  const workers = navigator.serviceWorker;
  workers.ready.then(() => root.setAttribute("data-offline", ""));
  await workers.register("worker.js");
}

load({
  usable: true,
  atHand: installed,
  opensWith: "",
  fetchAtStart: fetchFile,
  fetchFile,
  packedFile,
  importModules,
  importFile: (name) => fetchFile(name).then(() => import(url(name))),
  // Without the header, a sandbox is told no more than if the network were down.
  blame: (error) => (window.origin === "null" && error instanceof TypeError ? "sandbox" : "download"),
  afterStart: () => setTimeout(() => goOffline().catch(() => {}), 500),
});
