// The offline copy, its updates, and asking the browser to keep what we store.
import { files, framed, frameNumber, root } from "./page.js";

// How long a visit waits to hear of a new build, and then for the files that it needs to start.
const ASKING_SECONDS = 1.5;
const UPDATING_SECONDS = 4;
const UPDATED = `dothall.updated.1.${frameNumber}`;
const CLASS_SIZE = 30;
const LONGEST_WAIT_SECONDS = 30;

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch (error) {
    // A sandbox forbids even looking. Plain HTTP has none.
  }
}

export const installed = Boolean(serviceWorkers()?.controller);

// Servers that disagree about the build must not reload a page for ever.
function justUpdated() {
  try {
    return UPDATED in sessionStorage && delete sessionStorage[UPDATED];
  } catch (error) {
    return false;
  }
}

function reloadUpdated() {
  try {
    sessionStorage.setItem(UPDATED, "1");
  } finally {
    location.reload();
  }
}

// The worker has answered with the page that it keeps, so that the board is there at once. If the
// host has a newer one, we start again with that. This settles if the page is to go on as it is.
export function takeAnyUpdate() {
  if (!installed || justUpdated()) return null;
  const workers = serviceWorkers();
  const running = document.querySelector("meta[name=build]").content;
  return new Promise((resolve) => {
    let answers, timer;
    function stopListening() {
      clearTimeout(timer);
      answers?.close();
      workers.oncontrollerchange = null;
    }
    const goOn = () => resolve(stopListening());
    function hear({ data: news }) {
      if (news === "offered") answers.postMessage("take");
      if (news === "coming" || news === "offered") {
        clearTimeout(timer);
        timer = setTimeout(goOn, UPDATING_SECONDS * 1000);
      } else if (news === "here") {
        stopListening();
        reloadUpdated();
      } else goOn();
    }
    function ask() {
      const { port1, port2 } = new MessageChannel();
      answers?.close();
      answers = Object.assign(port1, { onmessage: hear });
      workers.controller.postMessage({ running }, [port2]);
    }
    // A worker that has been replaced never answers.
    workers.oncontrollerchange = ask;
    timer = setTimeout(goOn, ASKING_SECONDS * 1000);
    ask();
  });
}

// A class shares one link, so the rest of the game waits until the others have had time to
// download what we did. If ours was slow, they were downloading beside us.
function secondsToWait(largestFile) {
  const [timing] = performance.getEntriesByName(largestFile);
  const seconds = timing?.transferSize > 1000 ? timing.duration / 1000 : 0;
  return Math.max(Math.min(seconds * CLASS_SIZE, LONGEST_WAIT_SECONDS), seconds, 0.5);
}

async function keepStorage() {
  // Firefox would put the question to the child, and clears nothing for being unused.
  const asking = /Firefox/.test(navigator.userAgent) ? "persisted" : "persist";
  if (navigator.standalone || (await navigator.storage[asking]())) root.setAttribute("data-lasting", "");
}

// After an update there is a worker at once, but the rest of this build comes only with the next.
async function sayIfAllIsKept() {
  const isKept = ({ path }) => caches.match(path, { ignoreVary: true }).catch(() => null);
  if ((await Promise.all(Object.values(files).map(isKept))).every(Boolean)) root.setAttribute("data-offline", "");
}

export function settleIn(largestFile) {
  const workers = serviceWorkers();
  workers?.ready.then(sayIfAllIsKept);
  workers?.addEventListener("controllerchange", sayIfAllIsKept);
  setTimeout(() => workers?.register("worker.js").catch(() => {}), secondsToWait(largestFile) * 1000);
  if (framed || window.origin === "null") return;
  keepStorage().catch(() => {});
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
}
