// Starts Python, and stands in for it until then: it shows progress, keeps a tap, and says what
// went wrong. It is a classic script, inside the page, because those run where modules do not.
(() => {
  const STALL_SECONDS = 20;
  const START_SECONDS = 120;
  const AT_START = ["runtime.js", "pyscript.js", "python.wasm", "stdlib.zip", "page.zip"];

  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const files = JSON.parse(byId("files").textContent);
  const languages = JSON.parse(byId("words").textContent);
  const asked = /[?&;]lang=(\w+)/.exec(location.href)?.[1] || navigator.language || "";
  const WORDS = languages[asked.slice(0, 2).toLowerCase()] || languages.en;
  const bar = document.querySelector("#loading progress");
  if (!isNewcomer()) byId("app").replaceChildren(byId("usual").content);
  byId("usual").remove();
  const board = document.querySelector("svg[data-code]");
  const url = (name) => new URL(files[name].path, location.href).href;
  const settled = () => root.hasAttribute("data-ready") || root.hasAttribute("data-failed");
  let earlyTap = null;
  let installed = false;
  try {
    installed = Boolean(navigator.serviceWorker.controller);
  } catch (error) {
    // Plain HTTP and sandboxes have no service workers.
  }

  // Only a guess at whether Python will open the tutorial, which is the screen in the page.
  function isNewcomer() {
    if (location.hash.length > 1 || /[?&;](rival=|seats=|only=(?!ariadne))/.test(location.search)) return false;
    try {
      const played = Object.keys(localStorage).some((key) => /^dothall\.(games|learners)\./.test(key));
      return !played && !/"progress":{"/.test(localStorage.getItem("dothall.save"));
    } catch (error) {
      return true;
    }
  }

  function fail(why) {
    if (settled()) return;
    root.setAttribute("data-failed", why);
    byId("loading-words").textContent = WORDS[why];
    byId("retry").hidden = false;
  }

  // A download is given up only when nothing at all has come for a while.
  let lastHeard = 0;
  async function download(name, heard, cache) {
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
      if (installed && cache === "default") {
        if (name.endsWith(".js")) return null;
        if (name.endsWith(".zip")) return new Uint8Array(await response.arrayBuffer());
        if (response.headers.get("Content-Type") === "application/wasm") {
          return await (dothall.compiled = WebAssembly.compileStreaming(response));
        }
      }
      // Given the response itself, a browser compiles as it downloads and keeps the machine code
      // for next time. That fails where the host has the wrong type for .wasm: see runtime.js.
      if (name.endsWith(".wasm")) {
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
  function fetchFile(name, heard = () => {}) {
    return download(name, heard, "default").catch((error) => {
      if (error.name === "AbortError") throw error;
      return download(name, heard, "reload");
    });
  }

  function keepTap(event) {
    const target = event.target.closest("[data-point], [data-do]");
    if (!target || settled()) return;
    const { point = "", do: verb = "" } = target.dataset;
    earlyTap = { code: board.dataset.code, point, verb };
    document.querySelectorAll(".kept").forEach((other) => other.classList.remove("kept"));
    target.classList.add("kept");
  }

  async function start() {
    if (typeof WebAssembly !== "object" || !window.structuredClone) return fail("browser");
    const total = AT_START.reduce((sum, name) => sum + files[name].size, 0);
    const received = {};
    const downloads = (dothall.downloads = {});
    for (const name of AT_START) {
      downloads[name] = fetchFile(name, (length) => {
        received[name] = length;
        // The last tenth is Python starting.
        bar.value = Math.floor((90 * Object.values(received).reduce((a, b) => a + b)) / total);
      });
    }
    Promise.all(Object.values(downloads)).then(
      () => setTimeout(fail, START_SECONDS * 1000, "start"),
      // Without the header, a sandbox is told no more than if the network were down.
      (error) => fail(window.origin === "null" && error instanceof TypeError ? "sandbox" : "download"),
    );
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

  const dothall = (window.dothall = {
    framed: window.top !== window,
    frameNumber: Array.from({ length: parent.length }, (_, n) => parent[n]).indexOf(window),
    fetchFile,
    importFile: (name) => fetchFile(name).then(() => import(url(name))),
    fail,
    progress: (percent) => (bar.value = percent),
    takeEarlyTap: () => earlyTap,
    ready() {
      document.querySelectorAll(".kept").forEach((other) => other.classList.remove("kept"));
      root.removeAttribute("data-failed");
      root.classList.remove("elsewhere", "foreign");
      root.setAttribute("data-ready", "");
      setTimeout(() => goOffline().catch(() => {}), 500);
    },
  });

  // The board that was drawn at build time is not shown to someone who asked for another.
  const anotherScreen = /[?&;](screen|pit|puzzle|room|sheet)=/.test(location.search);
  if (anotherScreen || (location.hash.length > 1 && location.hash.slice(1) !== board.dataset.code)) {
    root.classList.add("elsewhere");
  }
  root.classList.toggle("foreign", WORDS !== languages.en);
  byId("loading-words").textContent = WORDS.loading;
  byId("retry").textContent = WORDS.retry;
  byId("sheet").textContent = WORDS.sheet;
  root.classList.toggle("framed", dothall.framed);
  addEventListener("click", keepTap);
  addEventListener("unhandledrejection", () => setTimeout(fail, 0, "start"));
  byId("retry").addEventListener("click", () => location.reload());

  // The first screen gets the network to itself until it has been drawn.
  let started = false;
  const startOnce = () => started || ((started = true), start());
  if (installed) startOnce();
  requestAnimationFrame(() => setTimeout(startOnce));
  setTimeout(startOnce, 300);
})();
