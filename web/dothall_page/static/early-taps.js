// This module records taps and drags on the first screen while Python loads. Later,
// shell/early_taps.py decides what they mean.
import { byId, framed, frameNumber } from "./page.js";

const CARRIED = `dothall.taps.1.${frameNumber}`;
// This allows about forty taps. There is a limit because Python has to go through each one.
const MOST_EVENTS = 120;
const LATE_MILLISECONDS = 1000;
const TARGETS = "#app [data-point], #app [data-do]";

const codeShown = () => byId("app").querySelector("svg[data-code]")?.dataset.code;
const stageScrolls = () => getComputedStyle(byId("app").querySelector(".stage")).overflowY === "auto";

// Start recording. `boardSeen` is false if the first screen says only that something is on its way.
export function keepEarlyTaps(settled, boardSeen) {
  const [app, code] = [byId("app"), boardSeen ? codeShown() : ""];
  const events = [];
  // This holds the latest event of each pointer that is down.
  const down = new Map();
  const hasRoom = () => events.length < MOST_EVENTS;
  // A child presses again because nothing has happened yet, so each button counts once.
  const pressed = new Set();
  const isPressedAgain = ({ target }) => pressed.has(target.closest?.("[data-do]")?.dataset.do);

  function keep(event) {
    events.push(event);
    if (!["pointerup", "click"].includes(event.type)) return;
    if (event.type === "click" && event.verb) pressed.add(event.verb);
    app.querySelector(`[data-point="${event.point}"], [data-do="${event.verb}"]`)?.classList.add("kept");
  }

  function keepPointer(heard) {
    const { type, pointerId: id, clientX: x, clientY: y, timeStamp: time } = heard;
    if (type === "pointerdown" ? heard.button > 0 || !hasRoom() || isPressedAgain(heard) : !down.has(id)) return;
    const under = document.elementFromPoint(x, y)?.closest(TARGETS);
    const { point, do: verb } = under?.dataset ?? {};
    if (type === "pointermove" && (point === down.get(id).point || !hasRoom())) return;
    const event = { type, id, x, y, time, point, spacing: under?.getBoundingClientRect().width };
    if (type === "pointerdown" || verb === down.get(id).verb) event.verb = verb;
    if (type === "pointerdown") Object.assign(event, landing(heard, verb && under));
    if (["pointerdown", "pointermove"].includes(type)) down.set(id, event);
    else down.delete(id);
    keep(event);
  }

  function keepClick({ type, target, timeStamp: time }) {
    const { point, do: verb } = target.closest(TARGETS)?.dataset ?? {};
    if ((point || verb) && hasRoom()) keep({ type, time, point, verb });
  }

  // Save the taps across a reload. The page reloads after an update, or if a snapshot fails.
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

  // Stop a drag from scrolling this page or one that embeds it, or from zooming when a thumb is
  // resting on the board. shell/listener.py does the same once Python is ready.
  function holdStill(event) {
    const ours = event.touches.length > 1 ? event.target.closest("svg[data-code]") : event.target.matches(".targets circle") && (framed || stageScrolls());
    if (ours && event.cancelable) event.preventDefault();
  }

  const finished = new AbortController();
  const on = (type, hear) => addEventListener(type, (event) => settled() || hear(event), { passive: false, signal: finished.signal });
  ifStorageAllows(takeCarried);
  on("pagehide", () => events.length && ifStorageAllows(carry));
  on("click", keepClick);
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) on(type, keepPointer);
  on("touchstart", holdStill);
  on("contextmenu", (event) => [...down.values()].some(({ finger }) => finger) && event.preventDefault());
  return {
    take: () => (events.length ? JSON.stringify({ code, events }) : ""),
    finish() {
      finished.abort();
      app.querySelectorAll(".kept").forEach((other) => other.classList.remove("kept"));
      const changed = codeShown() !== code;
      dropHeardLate((event) => changed || isPressedAgain(event));
    },
  };
}

// Describe where a pointer came down, with the fields of `Landing` in shell/gestures.py. A button
// gets the same name that `_signature` in shell/listener.py gives it.
function landing({ pointerType, isPrimary, clientX: x, clientY: y }, button) {
  const control = button ? `${button.closest("main").id} ${button.dataset.do} ${button.textContent}` : "";
  return { finger: pointerType === "touch", first: isPrimary, margin: Math.min(x, y, innerWidth - x, innerHeight - y), control };
}

// Drop the `unwanted` taps that arrive late. A tap made while Python was busy is delivered only
// now, when something else may be under it.
function dropHeardLate(unwanted) {
  const now = performance.now();
  const drop = (event) => event.timeStamp < now && unwanted(event) && (event.stopImmediatePropagation(), event.preventDefault());
  for (const kind of ["pointerdown", "pointerup", "click"]) {
    addEventListener(kind, drop, true);
    setTimeout(() => removeEventListener(kind, drop, true), LATE_MILLISECONDS);
  }
}

function ifStorageAllows(action) {
  try {
    action();
  } catch (error) {
    // Without storage the taps are lost, and the child has to tap again.
  }
}
