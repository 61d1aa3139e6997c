// This service worker keeps a whole build, so that the game needs no network. The builder defines
// three constants above this line. BUILD is the build's name, FILES gives each path's size, and
// OPTIONAL lists the paths that are kept only once a page has asked for them.
//
// Files under static/ have their hash in their names. A page therefore only ever meets the files of
// its own build, and an update fetches only those that changed.
const PAGE = "index.html";

const home = new URL(registration.scope);
const openCache = () => caches.open(`dothall ${home.pathname}`);
const keyOf = (path) => new URL(path.startsWith("static/") ? path : `${path}?${BUILD}`, home).href;
const kept = async (path) => (await openCache()).match(keyOf(path), { ignoreVary: true });
const buildOf = (page) => /<!-- dothall (\w+) -->/.exec(page)?.[1];
const filesOf = (page) => Object.values(JSON.parse(page.split('id="facts">')[1].split("</script>")[0]).files);

async function fetchAndKeep(path, size, cacheMode) {
  const response = await fetch(new URL(path === PAGE ? "." : path, home), { cache: cacheMode });
  const body = await response.clone().blob();
  // A partial file is not kept, and nor is another build's page. The page is checked by its build's
  // name and not by its size, because hosts may add to it.
  const whole = path === PAGE ? buildOf(await body.text()) === BUILD : body.size === size;
  if (response.ok && whole) await (await openCache()).put(keyOf(path), response.clone());
  return [response, response.ok && whole];
}

async function keep(path, size) {
  const had = await kept(path);
  // If the host goes back to an earlier build, the kept page may be a later one's. See `update`.
  if (had && (path !== PAGE || buildOf(await had.text()) === BUILD)) return;
  for (const cacheMode of [path.startsWith("static/") ? "default" : "no-cache", "reload"]) {
    const [, whole] = await fetchAndKeep(path, size, cacheMode).catch(() => []);
    if (whole) return;
  }
  throw new Error(`${path} did not arrive whole`);
}

async function install() {
  for (const [path, size] of Object.entries(FILES)) if (!OPTIONAL.includes(path)) await keep(path, size);
}

// Delete the files of older builds, unless another page is open that might still ask for them.
async function tidy(running) {
  const [cache, page] = [await openCache(), await (await kept(PAGE)).text()];
  if (buildOf(page) !== running || (await clients.matchAll()).length > 1) return;
  if (registration.installing || registration.waiting) return;
  const wanted = new Set([...Object.keys(FILES), ...filesOf(page).map((file) => file.path)].map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request, { ignoreVary: true });
  }
}

// Look for a new build. A page asks for this as it loads, in offline.js. The browser will install
// the new build's own worker, but too late for this visit, so this worker keeps the new page and
// the files that it needs to start. The asking page names its own build, since the kept page may
// have changed since it was served.
async function update(running, port) {
  const tell = (news) => port.postMessage(news);
  const response = await fetch(home, { cache: "no-cache" });
  const theirs = await response.clone().text();
  if (buildOf(theirs) === running) return tell("none"), tidy(running);
  // A network's sign-in page has no build name, and so is not taken for an update.
  if (!response.ok || response.redirected || !buildOf(theirs)) return tell("none");
  tell("coming");
  await Promise.all(filesOf(theirs).map(({ path, size, atStart }) => atStart && keep(path, size)));
  // The kept page is replaced only if the open page answers that it is still waiting. If it has
  // carried on, it may already have said "Ready offline" about the old build.
  const swap = async () => (await openCache()).put(keyOf(PAGE), response);
  port.onmessage = () => swap().then(() => tell("here"), () => tell("none"));
  tell("offered");
}

async function answer(request, path) {
  if (request.cache === "reload" && path.startsWith("static/") && path in FILES) {
    return (await fetchAndKeep(path, FILES[path], "reload"))[0];
  }
  // Browsers keep compiled code only for what comes from the HTTP cache, so that is asked first.
  if (/^static\/(python\.|.*\.js$)/.test(path)) {
    const cached = await fetch(request.url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
    if (cached?.ok && !cached.headers.get("Content-Type")?.includes("html")) return cached;
  }
  const had = await kept(path);
  if (!had && OPTIONAL.includes(path)) return (await fetchAndKeep(path, FILES[path], "default"))[0];
  return had ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  const [port] = event.ports;
  if (event.data?.running) event.waitUntil(update(event.data.running, port).catch(() => port.postMessage("none")));
  // See `welcomeOwnWorker` in offline.js.
  if (event.data?.started === BUILD) skipWaiting();
});
addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  const path = address.pathname.slice(home.pathname.length) || PAGE;
  const ours = address.href.startsWith(home.href) && (path in FILES || path.startsWith("static/"));
  // A page that is finding out why a download failed wants the network's own answer.
  if (!ours || event.request.method !== "GET" || event.request.cache === "no-store") return;
  event.respondWith(answer(event.request, path));
});
