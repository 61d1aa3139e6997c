// This module starts Python. It is bundled into the page as a classic script, because those run in
// places where modules do not. `source` says where the files come from, and is given by
// from-site.js, from-file.js or from-package.js.
import { checksum, openDatabase } from "./database.js";
import { showFirstScreen } from "./first-screen.js";
import { AT_START, drawing, drawn, files, framed, frameNumber, root } from "./page.js";
import { lack } from "./support.js";
import { readVisitor } from "./visitor.js";

const START_SECONDS = 120;
// These files are not needed when Python starts from a snapshot of its memory.
const FOR_A_PLAIN_START = ["memory.wasm", "stdlib.wasm", "page.wasm"];

// Go in or out of full screen, or else do `instead`. The result is false if neither can be done.
let refusedFullScreen = false;
function toggleFullScreen(instead) {
  if (!document.fullscreenEnabled || refusedFullScreen) return instead();
  if (document.fullscreenElement) document.exitFullscreen();
  else root.requestFullscreen().catch(() => (refusedFullScreen = instead()));
  return true;
}

// This runs in the page's head, so that the downloads begin before the rest is parsed.
export function load(source) {
  let screen, parts;
  const fail = (why, blanks) => (why === "start" && dothall.snapshots?.startAgain()) || drawn.then(() => screen.fail(why, blanks));
  // An error's `kind`, if it has one, says why a file did not arrive. See download.js.
  const blame = (error) => fail(error.kind ?? "start", error.blanks);

  const total = AT_START.reduce((sum, name) => sum + files[name].size, 0);
  const received = {};
  function heard(name, length) {
    received[name] = length;
    // The last tenth of the bar is left for Python to start. Each step of the bar costs a redraw,
    // so there are only thirty.
    screen?.progress(3 * Math.floor((30 * Object.values(received).reduce((a, b) => a + b)) / total));
  }
  const fetchAtStart = (name) => source.fetchAtStart(name, (length) => heard(name, length));

  async function fetchTheRest() {
    const named = async (name) => [name, await fetchAtStart(name)];
    const fetchArchives = () => Promise.all(FOR_A_PLAIN_START.map(named));
    const begun = source.snapshotLikely ? null : fetchArchives();
    begun?.catch(blame);
    await drawn;
    dothall.snapshots = source.openSnapshots?.();
    dothall.database = openDatabase();
    const snapshot = await dothall.snapshots?.stored;
    if (snapshot) FOR_A_PLAIN_START.forEach((name) => heard(name, files[name].size));
    return snapshot ? { snapshot } : { archives: Object.fromEntries(await (begun ?? fetchArchives())) };
  }

  // A web worker could compile Python and read the snapshot, but that delays the first screen and
  // saves too little time to measure.
  function start() {
    const [module, runtime, pyscript] = ["python.wasm", "runtime.js", "pyscript.js"].map(fetchAtStart);
    parts = Promise.all([module, fetchTheRest(), runtime, pyscript]).then(([module, rest]) => ({ module, ...rest }));
    parts.then(() => void setTimeout(fail, START_SECONDS * 1000, "start"), blame);
    drawn.then(() => source.importModules(runtime, pyscript)).catch(blame);
  }

  const dothall = (window.dothall = {
    framed,
    frameNumber,
    fetchFile: source.fetchFile,
    packedFiles: (...names) => Promise.all(names.map(source.packedFile)),
    importFile: source.importFile,
    scorm: source.scorm,
    toggleFullScreen: () => toggleFullScreen(source.toggleFilling ?? (() => false)),
    checksum,
    fail,
    // A script at the end of the page calls this to show the first screen.
    show() {
      screen = showFirstScreen(readVisitor(source.opensWith));
      drawing();
    },
    takeParts: () => parts.finally(() => (parts = null)),
    mayBegin: () => Promise.all([source.mayBegin?.(), dothall.database.whenRead()]),
    takeEarlyTaps: () => screen.takeEarlyTaps(),
    // Python calls this once it has drawn a screen. `troubled` is true if that is an error screen.
    ready(troubled) {
      if (troubled && dothall.snapshots?.startAgain()) return;
      dothall.snapshots?.started(troubled);
      screen.ready();
      source.afterStart();
    },
  });

  addEventListener("unhandledrejection", (event) => setTimeout(blame, 0, Object(event.reason)));
  const lacking = lack();
  if (lacking) fail(lacking);
  else start();
}
