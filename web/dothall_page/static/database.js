// This module wraps IndexedDB, and keeps a copy in memory that Python can read without waiting. The
// database is opened while Python loads. platform/storage.py says what each method does, and the
// storage/ package decides what is written.
import { createStore, promisifyRequest } from "idb-keyval";

const AT_START = "start/";
// Safari has been known never to open IndexedDB.
const PATIENCE_SECONDS = 8;

const startingWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
const finished = (transaction) => new Promise((done, fail) => Object.assign(transaction, { oncomplete: done, onabort: () => fail(transaction.error) }));

export function openDatabase() {
  const connect = () => createStore("dothall-records", "records");
  const [texts, followed] = [new Map(), new Set([AT_START])];
  let [connection, open, tell] = [connect(), false, null];

  async function transact(mode, work) {
    try {
      return await connection(mode, work);
    } catch (error) {
      // An iPad that has slept may have lost its connection without closing it.
      if (["InvalidStateError", "UnknownError"].includes(error?.name)) connection = connect();
      throw error;
    }
  }

  const keysFrom = (prefix) => [...texts.keys()].filter((key) => key.startsWith(prefix));
  const hold = (key, text) => (text === undefined ? texts.delete(key) : texts.set(key, text));

  // Update the copy in memory, and tell Python what has changed. `found` gives each key's present
  // text, or undefined if it has none.
  function takeIn(found) {
    const changed = [...found].filter(([key, text]) => texts.get(key) !== text);
    for (const [key, text] of changed) hold(key, text);
    if (changed.length) tell?.(changed.map(([key]) => key));
  }

  async function fetch(prefixes) {
    const ask = (store) => (prefix) => Promise.all([store.getAllKeys(startingWith(prefix)), store.getAll(startingWith(prefix))].map(promisifyRequest));
    prefixes.forEach((prefix) => followed.add(prefix));
    const lists = await transact("readonly", (store) => Promise.all(prefixes.map(ask(store)))).catch(() => null);
    if (!lists) return false;
    const found = new Map(prefixes.flatMap(keysFrom).map((key) => [key, undefined]));
    for (const [keys, values] of lists) keys.forEach((key, n) => found.set(key, values[n]));
    if (prefixes.includes(AT_START)) open = true;
    takeIn(found);
    return true;
  }

  async function hear({ data }) {
    const keys = data.filter((key) => texts.has(key) || [...followed].some((prefix) => key.startsWith(prefix)));
    const values = await transact("readonly", (store) => Promise.all(keys.map((key) => promisifyRequest(store.get(key))))).catch(() => null);
    if (values) takeIn(keys.map((key, n) => [key, values[n]]));
  }

  async function update(keys, change, then) {
    const written = new Map();
    function write(store) {
      for (const key of keys) {
        store.get(key).onsuccess = ({ target }) => {
          const text = change(key, target.result);
          written.set(key, text);
          if (text === target.result) return;
          if (text === undefined) store.delete(key);
          else store.put(text, key);
        };
      }
      return finished(store.transaction);
    }
    const stored = await transact("readwrite", write).then(() => true, () => false);
    if (stored) written.forEach((text, key) => hold(key, text));
    if (stored) otherTabs?.postMessage(keys);
    then(stored);
    if (stored && !open) fetch([AT_START]);
  }

  let otherTabs;
  try {
    otherTabs = Object.assign(new BroadcastChannel("dothall-records"), { onmessage: hear });
  } catch (error) {
    // A sandboxed frame has no other tabs to hear from.
  }
  // A page that comes back from the browser's back/forward cache has missed other tabs' changes.
  addEventListener("pageshow", (event) => event.persisted && fetch([...followed]));
  const first = fetch([AT_START]);

  return {
    whenRead: () => Promise.race([first, new Promise((done) => setTimeout(done, PATIENCE_SECONDS * 1000))]),
    isOpen: () => open,
    read: (key) => texts.get(key),
    keysFrom,
    listen: (changed) => void (tell = changed),
    fetch,
    putNow: (key, text) => void transact("readwrite", (store) => (store.put(text, key), store.transaction.commit())).catch(() => {}),
    update,
  };
}

// Return a checksum of a text in Web Storage, so that Python can tell whether it has changed.
// Megabytes of text are slow to hand to Python, and most often they have not changed.
export function checksum(area, key) {
  const text = area.getItem(key) ?? "";
  let sum = text.length;
  for (let n = 0; n < text.length; n++) sum = (Math.imul(sum, 16777619) + text.charCodeAt(n)) | 0;
  return sum >>> 0;
}
