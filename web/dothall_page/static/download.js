// This module downloads the site's files whole. When it fails, the error's `kind` says why, and its
// `blanks`, if it has any, fill in a line for the school's IT staff. See state/fetch_failures.py.
import { drawn, edition, files } from "./page.js";

const STALL_SECONDS = 20;
const RETRY_SECONDS = 0.25;
const SIGN_IN = [401, 407, 511];
const REFUSED = [403, 406, 423, 451];

// A small SCORM package has its files on another site.
const fromHome = (path) => new URL(path, edition.site || location.href).href;
export const url = (name) => fromHome(files[name].path);

// An `answer` goes into a translated sentence, so it has no words. It is "" if none came, and is left
// out if there is nothing to tell the IT staff.
function trouble(kind, name, answer) {
  const blanks = answer === undefined ? undefined : { site: fromHome("."), file: url(name), answer };
  return Object.assign(new Error(`${name}: ${kind}`), { kind, blanks });
}

function check(name, response) {
  const [status, type] = [response.status, response.headers.get("Content-Type") ?? ""];
  const answer = `HTTP ${status} ${type.split(";")[0]}`.trim();
  if (SIGN_IN.includes(status) || (response.ok && type.includes("html"))) throw trouble("replaced", name, answer);
  if (REFUSED.includes(status) || status === 204) throw trouble("blocked", name, answer);
  if (!response.ok) throw trouble("download", name, answer);
  return answer;
}

// Work out why a download failed. A browser does not tell a script the reason, so this asks for the
// file again in other ways.
export async function explain(name) {
  const ask = (address, how) => {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), 5000);
    const asked = fetch(address, { cache: "no-store", signal: stop.signal, ...how });
    return asked.catch(() => null).finally(() => (clearTimeout(timer), stop.abort()));
  };
  const again = await ask(url(name), { redirect: "manual" });
  if (again?.type === "opaqueredirect") return trouble("replaced", name, "HTTP 3xx");
  if (again) return trouble("download", name);
  if (window.origin === "null" && (await ask(url(name), { mode: "no-cors" }))) return trouble("sandbox", name);
  const siteAnswers = await ask(fromHome("manifest.json"), { mode: "no-cors" });
  return siteAnswers ? trouble("blocked", name, "") : trouble("download", name);
}

// A download is given up only when no file has received any bytes for a while.
let lastHeard = 0;
async function attempt(name, cache, take) {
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
    check(name, response);
    await drawn;
    return await take(response);
  } finally {
    clearInterval(watch);
  }
}

// Download a file, and let `take` turn the response into the result. A second try bypasses the
// cache, which may hold a broken copy. It waits first, because requests also fail when the page is
// being left or reloaded.
function download(name, take) {
  const tryAgain = () => new Promise((done) => setTimeout(done, RETRY_SECONDS * 1000)).then(() => attempt(name, "reload", take));
  return attempt(name, "default", take)
    .catch((error) => (error.name === "AbortError" ? Promise.reject(error) : tryAgain()))
    .catch(async (error) => Promise.reject(error.kind ? error : await explain(name)));
}

// Read a response's bytes, and check that all of them came. If they are not `wanted`, they are only
// counted.
async function bytesOf(name, response, heard = () => {}, wanted = true) {
  const { size } = files[name];
  const bytes = new Uint8Array(wanted ? size : 0);
  const reader = response.body.getReader();
  let length = 0;
  for (let part; !(part = await reader.read()).done; ) {
    // A file that starts like HTML is some other page sent in its place, whatever its type is said
    // to be.
    if (!length && !name.endsWith(".txt") && /^\s*</.test(new TextDecoder().decode(part.value.subarray(0, 64)))) {
      throw trouble("replaced", name, `${check(name, response)}, <html>`);
    }
    if (length + part.value.length <= bytes.length) bytes.set(part.value, length);
    heard((length += part.value.length));
    lastHeard++;
  }
  if (length === size) return bytes;
  throw trouble(length ? "download" : "blocked", name, `${check(name, response)}, ${length} / ${size} B`);
}

export const fetchWhole = (name, heard) => download(name, (response) => bytesOf(name, response, heard));

// Download and compile Python. Given the response itself, a browser compiles as it downloads and
// keeps the machine code, without which a later visit is about a fifth slower. That works only if
// the host sends the right type for .wasm, so otherwise the bytes are compiled afterwards.
export function fetchPython(name, heard) {
  return download(name, async (response) => {
    const streaming = response.headers.get("Content-Type") === "application/wasm";
    const compiling = streaming && WebAssembly.compileStreaming(response.clone()).catch((error) => error);
    const bytes = await bytesOf(name, response, heard, !streaming);
    const module = await (compiling || WebAssembly.compile(bytes).catch((error) => error));
    if (module instanceof Error) throw Object.assign(module, { kind: module.name === "CompileError" ? "browser" : "start" });
    return module;
  });
}

export async function fetchPacked(name) {
  const plain = new Response(await fetchWhole(name)).body;
  return new Uint8Array(await new Response(plain.pipeThrough(new CompressionStream("gzip"))).arrayBuffer());
}
