// This is the loader for the game as a web site. Its files are downloaded, and then kept by a
// service worker.
import { explain, fetchPacked, fetchPython, fetchWhole, url } from "./download.js";
import { load } from "./loader.js";
import { installed, settleIn, takeAnyUpdate } from "./offline.js";
import { AT_START, drawn, files, frameNumber } from "./page.js";
import { openSnapshots, snapshotLikely } from "./snapshots.js";

function preload(name) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: url(name) }));
}

// Fetch a file from the offline copy. The service worker answers with the whole file at once, so
// there is no progress to watch.
async function fromOfflineCopy(name) {
  if (name.endsWith(".js")) return drawn.then(() => preload(name));
  const response = await fetch(url(name));
  await drawn;
  if (name === "python.wasm") return WebAssembly.compileStreaming(response);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (bytes.length !== files[name].size) throw new Error(`${name} is not whole`);
  return bytes;
}

function fetchAtStart(name, heard) {
  const watched = () => (name === "python.wasm" ? fetchPython : fetchWhole)(name, heard);
  return installed ? fromOfflineCopy(name).then((file) => (heard(files[name].size), file), watched) : watched();
}

// Import a module after downloading it, so that the import finds it in the browser's cache.
async function importFile(name, fetched = fetchWhole(name)) {
  await fetched;
  return import(url(name)).catch(async (error) => Promise.reject(error instanceof TypeError ? await explain(name) : error));
}

async function importModules(runtime, pyscript) {
  // PyScript must not run until the runtime has, but it can be parsed meanwhile.
  if (!installed) pyscript.then(() => preload("pyscript.js"), () => {});
  await importFile("runtime.js", runtime);
  await importFile("pyscript.js", pyscript);
}

const upToDate = takeAnyUpdate();

load({
  opensWith: "",
  fetchAtStart,
  fetchFile: fetchWhole,
  packedFile: fetchPacked,
  importModules,
  importFile,
  openSnapshots: () => openSnapshots(AT_START.map(url).join(), frameNumber),
  snapshotLikely: snapshotLikely(),
  mayBegin: () => upToDate,
  afterStart() {
    setTimeout(() => dothall.snapshots?.keep().catch(() => {}), 300);
    settleIn(url("python.wasm"));
  },
});
