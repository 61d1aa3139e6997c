// A copy of Python's memory with our modules imported, from which later visits start.
// Pyodide's interface for this is unofficial, so nothing may depend on its working.
//
// It is taken before anything of the child's has been read, and is kept in IndexedDB, which
// plain HTTP has too.
import { createStore, del, get, set } from "idb-keyval";

const READ_SECONDS = 3;
const RESUME_SECONDS = 20;
const HINT = "dothall.snapshot.1";

const padded = (length) => Math.ceil(length / 4) * 4;

function checksum(index, buffer) {
  return [new Int32Array(new TextEncoder().encode(index)), new Int32Array(buffer)].map(fletcher).join();
}

function fletcher(words) {
  let [sum, sumOfSums] = [0, 0];
  for (let n = 0, count = words.length; n < count; n++) {
    sum = (sum + words[n]) | 0;
    sumOfSums = (sumOfSums + sum) | 0;
  }
  return [sum, sumOfSums];
}

// IndexedDB is slow to answer while the page is busy, and a first visit must not wait for that.
export function snapshotLikely() {
  try {
    return HINT in localStorage;
  } catch (error) {
    return false;
  }
}

function leaveHint() {
  try {
    localStorage.setItem(HINT, "1");
  } catch (error) {
    // It is full. IndexedDB has room of its own.
  }
}

// As an index and one blob, which a browser writes and reads off the page's thread.
async function packed({ objects, firstMemory, changes, files }) {
  const lists = [[[0, firstMemory]], changes, files];
  const pieces = lists.flat().map(([, bytes]) => bytes);
  const blob = new Blob(pieces.flatMap((bytes) => [bytes, new Uint8Array(padded(bytes.length) - bytes.length)]));
  const lengths = (list) => list.map(([name, bytes]) => [name, bytes.length]);
  const index = JSON.stringify({ objects, lists: lists.map(lengths) });
  return { index, blob, sum: checksum(index, await blob.arrayBuffer()) };
}

async function unpacked({ index, blob, sum }) {
  const buffer = blob instanceof Blob ? await blob.arrayBuffer() : blob;
  if (checksum(index, buffer) !== sum) return null;
  const { objects, lists } = JSON.parse(index);
  let at = 0;
  function next([name, length]) {
    at += padded(length);
    return [name, new Uint8Array(buffer, at - padded(length), length)];
  }
  const [[[, firstMemory]], changes, files] = lists.map((list) => list.map(next));
  // The files are copied out, since they outlive the rest.
  return { objects, firstMemory, changes, files: files.map(([name, bytes]) => [name, bytes.slice()]) };
}

// `build` names the code in it. Null where there is nowhere to keep one.
export function openSnapshots(build, frameNumber) {
  // The memory says whether Python calls through a wasm-gc module, which an iPad must not run.
  const madeBy = [build, navigator.userAgent, navigator.platform, navigator.maxTouchPoints > 1].join();
  const place = location.pathname.replace(/index\.html$/, "");
  // In the tab's storage from just before a snapshot is used until the page is ready.
  const noteKey = `dothall.resuming.1.${frameNumber}`;
  let note;
  try {
    note = sessionStorage.getItem(noteKey);
    sessionStorage.removeItem(noteKey);
  } catch (error) {
    return null;
  }
  const store = createStore("dothall", "snapshots.1");
  let [resumed, wanted, taken, ready] = [false, true, null, false];

  async function read() {
    // Making another would only slow every visit to this build.
    if (note === "failed") await set(place, { madeBy, refused: true }, store);
    const kept = await get(place, store);
    if (kept?.madeBy === madeBy && kept.refused) return void (wanted = false);
    // Any other note was left by a start that never ended: a crash, a hang or only a reload.
    if (kept?.madeBy === madeBy && !note) {
      const snapshot = await unpacked(kept).catch(() => null);
      if (snapshot) return snapshot;
    }
    if (kept) await del(place, store);
  }

  const snapshots = {
    // Safari has been known never to open IndexedDB.
    stored: Promise.race([read().catch(() => {}), new Promise((done) => setTimeout(done, READ_SECONDS * 1000))]),
    get resumed() {
      return resumed;
    },
    resuming() {
      resumed = true;
      leaveNote("trying");
      // Perhaps the tablet only slept.
      setTimeout(() => ready || location.reload(), RESUME_SECONDS * 1000);
    },
    // True if this start was from a snapshot, and a plain one will now take its place.
    startAgain() {
      if (!resumed || ready) return false;
      ready = true;
      if (leaveNote("failed")) location.reload();
      else del(place, store).then(() => location.reload());
      return true;
    },
    distrust: () => resumed && del(place, store),
    take(make) {
      try {
        if (wanted) taken = make();
      } catch (error) {
        console.warn(error);
      }
    },
    started(troubled) {
      // The plain start did no better, so the snapshot was not to blame.
      if (troubled && note === "failed") del(place, store).catch(() => {});
      [ready, snapshots.stored] = [true, null];
      if (resumed) sessionStorage.removeItem(noteKey);
    },
    async keep() {
      const snapshot = taken;
      taken = null;
      if (snapshot || resumed) leaveHint();
      if (!snapshot) return;
      const record = { madeBy, ...(await packed(snapshot)) };
      // Safari stores no blob in a private window.
      await set(place, record, store).catch(async () => set(place, { ...record, blob: await record.blob.arrayBuffer() }, store));
    },
  };

  function leaveNote(text) {
    try {
      sessionStorage.setItem(noteKey, text);
      return true;
    } catch (error) {
      return false;
    }
  }
  return snapshots;
}
