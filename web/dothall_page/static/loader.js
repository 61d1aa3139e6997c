// Starts Python, and stands in for it until then: it shows progress, keeps a tap, and says what
// went wrong. It ends up as a classic script, inside the page, because those run where modules do not.
//
// `source` is where the files come from: see from-site.js and from-file.js.
const START_SECONDS = 120;
const AT_START = ["runtime.js", "pyscript.js", "python.wasm", "stdlib.wasm", "page.wasm"];

export const root = document.documentElement;
export const byId = (id) => document.getElementById(id);
export const files = JSON.parse(byId("files").textContent);

export function load(source) {
  const place = location.search + location.hash + source.opensWith;
  const languages = JSON.parse(byId("words").textContent);
  const asked = /[?&;]lang=(\w+)/.exec(place)?.[1] || navigator.language || "";
  const WORDS = languages[asked.slice(0, 2).toLowerCase()] || languages.en;
  const bar = document.querySelector("#loading progress");
  // WordPress adds a #?secret= to what it embeds.
  const code = location.hash.slice(1).split(/#|\?secret=/)[0];
  if (!isNewcomer()) byId("app").replaceChildren(byId("usual").content);
  byId("usual").remove();
  const board = document.querySelector("svg[data-code]");
  const settled = () => root.hasAttribute("data-ready") || root.hasAttribute("data-failed");
  let earlyTap = null;

  // Only a guess at whether Python will open the tutorial, which is the screen in the page.
  function isNewcomer() {
    if (code || /[?&;](rival=|seats=|only=(?!ariadne))/.test(location.search)) return false;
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

  function keepTap(event) {
    const target = event.target.closest("[data-point], [data-do]");
    if (!target || settled()) return;
    const { point = "", do: verb = "" } = target.dataset;
    earlyTap = { code: board.dataset.code, point, verb };
    document.querySelectorAll(".kept").forEach((other) => other.classList.remove("kept"));
    target.classList.add("kept");
  }

  async function start() {
    if (typeof WebAssembly !== "object" || !window.structuredClone || !source.usable) return fail("browser");
    const total = AT_START.reduce((sum, name) => sum + files[name].size, 0);
    const received = {};
    const downloads = (dothall.downloads = {});
    for (const name of AT_START) {
      downloads[name] = source.fetchAtStart(name, (length) => {
        received[name] = length;
        // The last tenth is Python starting.
        bar.value = Math.floor((90 * Object.values(received).reduce((a, b) => a + b)) / total);
      });
    }
    Promise.all(Object.values(downloads)).then(
      () => setTimeout(fail, START_SECONDS * 1000, "start"),
      (error) => fail(source.blame(error)),
    );
    await source.importModules(downloads);
  }

  const dothall = (window.dothall = {
    framed: window.top !== window,
    frameNumber: Array.from({ length: parent.length }, (_, n) => parent[n]).indexOf(window),
    fetchFile: source.fetchFile,
    packedFiles: (...names) => Promise.all(names.map(source.packedFile)),
    importFile: source.importFile,
    scorm: source.scorm,
    fail,
    progress: (percent) => (bar.value = percent),
    takeEarlyTap: () => earlyTap,
    ready() {
      document.querySelectorAll(".kept").forEach((other) => other.classList.remove("kept"));
      root.removeAttribute("data-failed");
      root.classList.remove("elsewhere", "foreign");
      root.setAttribute("data-ready", "");
      source.afterStart();
    },
  });

  // The board that was drawn at build time is not shown to someone who asked for another.
  const anotherScreen = /[?&;](screen|pit|puzzle|room|sheet|lesson)=/.test(place);
  if (anotherScreen || (code && code !== board.dataset.code)) root.classList.add("elsewhere");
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
  if (source.atHand) startOnce();
  requestAnimationFrame(() => setTimeout(startOnce));
  setTimeout(startOnce, 300);
}
