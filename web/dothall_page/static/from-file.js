// This is the loader for the game as a single HTML file. The game's parts follow this script in the
// page, each one gzipped and then written in Base64. See features/sharing/one_file.py.
import { loadPackaged } from "./packaged.js";
import { byId, files } from "./page.js";

const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
const partCalled = (name) => document.querySelector(`script[data-file="${name}"]`);

async function packedFile(name) {
  await parsed;
  if (!byId("end")) throw new Error("The file was cut off.");
  const letters = atob(partCalled(name).textContent);
  const bytes = new Uint8Array(letters.length);
  for (let n = 0; n < bytes.length; n++) bytes[n] = letters.charCodeAt(n);
  return bytes;
}

// Unpack one part. This avoids a Blob, which WebKit will not read in a sandboxed frame.
async function fetchFile(name) {
  const packed = new Response(await packedFile(name)).body;
  return new Uint8Array(await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

// Unpack a part that is needed to start. On a learning platform the page itself is still
// downloading, so progress is measured by how much of the part's text has arrived.
function fetchAtStart(name, heard) {
  const { size, letters } = files[name];
  const watch = setInterval(() => heard(size * Math.min((partCalled(name)?.firstChild?.length ?? 0) / letters, 1)), 200);
  const unpacked = fetchFile(name).catch((error) => Promise.reject(Object.assign(new Error(error), { kind: "damaged" })));
  unpacked.catch(() => {}).then(() => (clearInterval(watch), heard(size)));
  return name === "python.wasm" ? unpacked.then((bytes) => WebAssembly.compile(bytes)) : unpacked;
}

loadPackaged({ fetchAtStart, fetchFile, packedFile });
