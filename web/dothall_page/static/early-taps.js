// A record of what is done to the first screen. What it means is for shell/early_taps.py to say.
import { byId, framed, frameNumber } from "./page.js";

const CARRIED = `dothall.taps.1.${frameNumber}`;
// About forty taps, each of which Python will have to go through.
const MOST_EVENTS = 120;
const LATE_MILLISECONDS = 1000;

const codeShown = () => byId("app").querySelector("svg[data-code]")?.dataset.code;

// `boardSeen` unless the first screen says only that something is on its way.
export function keepEarlyTaps(settled, boardSeen) {
  const [app, code] = [byId("app"), codeShown()];
  const events = [];
  // The latest event of each pointer that is down.
  const down = new Map();
  const hasRoom = () => events.length < MOST_EVENTS;

  function keep(event) {
    events.push(event);
    if (!["pointerup", "click"].includes(event.type)) return;
    app.querySelector(`[data-point="${event.point}"], [data-do="${event.verb}"]`)?.classList.add("kept");
  }

  function keepPointer({ type, pointerId: id, clientX: x, clientY: y, timeStamp: time, pointerType, isPrimary, button }) {
    if (type === "pointerdown" ? button > 0 || !hasRoom() : !down.has(id)) return;
    const square = document.elementFromPoint(x, y)?.closest("#app [data-point]");
    const [point, spacing] = [square?.dataset.point, square?.getBoundingClientRect().width];
    if (type === "pointermove" && (point === down.get(id).point || !hasRoom())) return;
    const margin = Math.min(x, y, innerWidth - x, innerHeight - y);
    const event = { type, id, x, y, time, point, spacing, margin, finger: pointerType === "touch", first: isPrimary };
    if (["pointerdown", "pointermove"].includes(type)) down.set(id, event);
    else down.delete(id);
    keep(event);
  }

  function keepClick({ type, target, timeStamp: time }) {
    const { point, do: verb } = target.closest("#app [data-point], #app [data-do]")?.dataset ?? {};
    if ((point || verb) && hasRoom()) keep({ type, time, point, verb });
  }

  // An update reloads the page, and so does a snapshot that fails.
  function carry() {
    const lost = [...down.values()].map((event) => ({ ...event, type: "pointercancel" }));
    sessionStorage.setItem(CARRIED, JSON.stringify({ code, began: performance.timeOrigin, events: [...events, ...lost] }));
  }

  function takeCarried() {
    const carried = JSON.parse(sessionStorage.getItem(CARRIED));
    sessionStorage.removeItem(CARRIED);
    if (carried?.code !== code || performance.getEntriesByType("navigation")[0].type !== "reload") return;
    for (const event of carried.events) keep({ ...event, time: event.time + carried.began - performance.timeOrigin });
  }

  const finished = new AbortController();
  const on = (type, hear) => addEventListener(type, (event) => settled() || hear(event), { passive: false, signal: finished.signal });
  if (boardSeen) {
    ifStorageAllows(takeCarried);
    on("pagehide", () => events.length && ifStorageAllows(carry));
    on("click", keepClick);
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) on(type, keepPointer);
    // A drag from a grip must not scroll the host.
    if (framed) on("touchstart", (event) => event.cancelable && event.target.matches(".targets circle") && event.preventDefault());
  }
  return {
    take: () => (events.length ? JSON.stringify({ code, events }) : ""),
    finish() {
      finished.abort();
      app.querySelectorAll(".kept").forEach((other) => other.classList.remove("kept"));
      if (!boardSeen || codeShown() !== code) dropTapsHeardLate();
    },
  };
}

// A tap made while Python had the thread is heard only now, over something else.
function dropTapsHeardLate() {
  const now = performance.now();
  const drop = (event) => event.timeStamp < now && (event.stopImmediatePropagation(), event.preventDefault());
  for (const kind of ["pointerdown", "pointerup", "click"]) {
    addEventListener(kind, drop, true);
    setTimeout(() => removeEventListener(kind, drop, true), LATE_MILLISECONDS);
  }
}

function ifStorageAllows(deed) {
  try {
    deed();
  } catch (error) {
    // The child taps again.
  }
}
