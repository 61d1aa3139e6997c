// This module sets up the offline copy, updates it, and asks the browser to keep what is stored.
import { files, framed, frameNumber, root } from "./page.js";

// A visit waits this long to hear of a new build, and then for the files that it needs to start.
const ASKING_SECONDS = 1.5;
const UPDATING_SECONDS = 4;
const UPDATED = `dothall.updated.1.${frameNumber}`;
const CLASS_SIZE = 30;
const LONGEST_WAIT_SECONDS = 30;

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch (error) {
    // A sandboxed frame throws an error here. Over plain HTTP, the property is just undefined.
  }
}

export const installed = Boolean(serviceWorkers()?.controller);
const running = document.querySelector("meta[name=build]").content;

// Say whether the page has just reloaded for an update. Without this check, servers that disagree
// about the build could make it reload for ever.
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

// Reload the page if the host has a newer build. The service worker has answered with the page that
// it keeps, so that the board shows at once. The promise resolves only if this page is to carry on
// as it is.
export function takeAnyUpdate() {
  if (!installed || justUpdated()) return null;
  const workers = serviceWorkers();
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
    // A service worker that has been replaced never answers, so the new one is asked again.
    workers.oncontrollerchange = ask;
    timer = setTimeout(goOn, ASKING_SECONDS * 1000);
    ask();
  });
}

// Say how long to wait before downloading the rest of the game. A class shares one connection, so
// the other tablets get time to download what they need to start. If this tablet's download was
// slow, they were downloading at the same time.
function secondsToWait(largestFile) {
  const [timing] = performance.getEntriesByName(largestFile);
  const seconds = timing?.transferSize > 1000 ? timing.duration / 1000 : 0;
  return Math.max(Math.min(seconds * CLASS_SIZE, LONGEST_WAIT_SECONDS), seconds, 0.5);
}

async function keepStorage() {
  // Firefox would ask the child for permission, so it is only asked for the present state. It does
  // not clear storage for being unused in any case.
  const asking = /Firefox/.test(navigator.userAgent) ? "persisted" : "persist";
  if (navigator.standalone || (await navigator.storage[asking]())) root.setAttribute("data-lasting", "");
}

// Show "Ready offline" only if every file is kept. After an update the old service worker is there
// at once, but the rest of the new build arrives only with the new one.
async function sayIfAllIsKept() {
  const isKept = ({ path, optional }) => optional || caches.match(path, { ignoreVary: true }).catch(() => null);
  if ((await Promise.all(Object.values(files).map(isKept))).every(Boolean)) root.setAttribute("data-offline", "");
}

// Tell any service worker that is waiting which build has started, so that it takes over if that
// build is its own. It must not take over as soon as it has its files. That is just when an old page
// reloads for the update, and requests can hang or fail while one worker replaces another.
function welcomeOwnWorker(registration) {
  const welcome = () => registration.waiting?.postMessage({ started: running });
  const watch = () => registration.installing?.addEventListener("statechange", welcome);
  registration.addEventListener("updatefound", watch);
  watch();
  welcome();
}

export function settleIn(largestFile) {
  const workers = serviceWorkers();
  workers?.ready.then(sayIfAllIsKept);
  workers?.addEventListener("controllerchange", sayIfAllIsKept);
  const register = () => workers?.register("worker.js").then(welcomeOwnWorker).catch(() => {});
  setTimeout(register, secondsToWait(largestFile) * 1000);
  if (framed || window.origin === "null") return;
  keepStorage().catch(() => {});
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
}
