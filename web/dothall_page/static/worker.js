// The service worker: keeps a whole build, so that the game needs no network.
// The builder puts BUILD (a name) and FILES (each path with its size) above this line.
//
// Files under static/ have their hash in their names. A page therefore only ever meets the files
// of its own build, and an update fetches only those that changed.
const home = new URL(registration.scope);
const shelf = () => caches.open(`dothall ${home.pathname}`);
const keyOf = (path) => new URL(path.startsWith("static/") ? path : `${path}?${BUILD}`, home).href;

async function keep(path, cacheMode) {
  const response = await fetch(new URL(path === "index.html" ? "." : path, home), { cache: cacheMode });
  const body = await response.clone().blob();
  // Half a file, or the page of some other build, is not kept. Hosts may add to a page.
  const whole = path === "index.html" ? (await body.text()).includes(BUILD) : body.size === FILES[path];
  if (!response.ok || !whole) throw new Error(`${path} did not arrive whole`);
  await (await shelf()).put(keyOf(path), response.clone());
  return response;
}

async function install() {
  const cache = await shelf();
  for (const path of Object.keys(FILES)) {
    if (await cache.match(keyOf(path), { ignoreVary: true })) continue;
    await keep(path, path.startsWith("static/") ? "default" : "no-cache").catch(() => keep(path, "reload"));
  }
  await skipWaiting();
}

// An older build's files go only when no page is open that might still ask for them.
async function tidy(openPages) {
  if (openPages.length || registration.installing || registration.waiting) return;
  const cache = await shelf();
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request, { ignoreVary: true });
  }
}

async function answer(request, path) {
  if (request.cache === "reload" && path.startsWith("static/") && path in FILES) return keep(path, "reload");
  // Browsers keep compiled code only for what comes from the HTTP cache, so that is asked first.
  if (/\.(wasm|js)$/.test(path)) {
    const cached = await fetch(request.url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
    if (cached?.ok) return cached;
  }
  return (await (await shelf()).match(keyOf(path), { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  const path = address.pathname.slice(home.pathname.length) || "index.html";
  const ours = address.href.startsWith(home.href) && (path in FILES || path.startsWith("static/"));
  if (!ours || event.request.method !== "GET") return;
  if (path === "index.html") event.waitUntil(clients.matchAll().then(tidy));
  event.respondWith(answer(event.request, path));
});
