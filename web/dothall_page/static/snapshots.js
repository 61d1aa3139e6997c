// A snapshot is a copy of Python's memory with the game's modules imported, from which later visits
// start. Pyodide's interface for this is unofficial, so nothing may depend on its working.
//
// It is taken before any of the child's data has been read. It is kept in IndexedDB, which is
// available even over plain HTTP.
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

// Guess from localStorage whether there is a snapshot. IndexedDB is slow to answer while the page
// is busy, and a first visit must not wait for it.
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
    // The hint is lost if localStorage is full, but IndexedDB may still have room for the snapshot.
  }
}

// Pack a snapshot as an index and one blob, which a browser writes and reads in the background.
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
  // The files are copied out, since they are needed long after the rest of the buffer.
  return { objects, firstMemory, changes, files: files.map(([name, bytes]) => [name, bytes.slice()]) };
}

// Open the store of snapshots, or return null if the browser denies storage. `build` identifies the
// code that a snapshot must have been made from.
export function openSnapshots(build, frameNumber) {
  // A snapshot suits only the browser that made it. Its memory records whether Python calls through
  // a wasm-gc module, which an iPad must not run.
  const madeBy = [build, navigator.userAgent, navigator.platform, navigator.maxTouchPoints > 1].join();
  const place = location.pathname.replace(/index\.html$/, "");
  // A note is kept under this key from just before a snapshot is used until the page is ready.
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
    // After a snapshot has failed, making another would only slow every visit to this build.
    if (note === "failed") await set(place, { madeBy, refused: true }, store);
    const kept = await get(place, store);
    if (kept?.madeBy === madeBy && kept.refused) return void (wanted = false);
    // Any other note means that a start never finished, because of a crash, a hang or a reload.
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
      // A start that takes too long is reloaded but not marked as failed, since the tablet may only
      // have slept.
      setTimeout(() => ready || location.reload(), RESUME_SECONDS * 1000);
    },
    // If this start was from a snapshot, reload the page to start without one, and return true.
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
      // Starting without the snapshot did no better, so the snapshot was not to blame.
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
      // Safari cannot store a blob in a private window, so the bytes are stored instead.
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
