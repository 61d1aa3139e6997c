// Taps made before Python is ready: the points of one move, and a button pressed after them.
import { byId, frameNumber } from "./page.js";

const CARRIED = `dothall.taps.1.${frameNumber}`;
// Enough for a line after two that are not legal.
const MOST_POINTS = 6;
const LATE_MILLISECONDS = 1000;

const codeShown = () => byId("app").querySelector("svg[data-code]")?.dataset.code;
// A point that a move can be drawn from has a circle, which is its grip.
const hasGrip = (point) => point.querySelector("circle");
const pointUnder = (event) => document.elementFromPoint(event.clientX, event.clientY)?.closest("#app [data-point]");

// `boardSeen` unless the first screen says only that something is on its way.
export function keepEarlyTaps(settled, boardSeen) {
  const [app, code] = [byId("app"), codeShown()];
  const unmark = () => app.querySelectorAll(".kept").forEach((other) => other.classList.remove("kept"));
  let [points, taps] = [[], null];

  // Where a move is one point, the last tap counts. Where it is a line, every point has a grip,
  // and Python goes through the taps until they make a legal one.
  function add(point) {
    if (![...app.querySelectorAll("[data-point]")].every(hasGrip)) points = [point];
    else if (points[points.length - 1] !== point && points.length < MOST_POINTS) points.push(point);
  }

  function keep(target) {
    if (!target || settled()) return;
    const button = target.dataset.do ? target : null;
    if (!button) add(target);
    unmark();
    for (const kept of [...points, button]) kept?.classList.add("kept");
    taps = { code, points: points.map((point) => point.dataset.point), verb: button?.dataset.do ?? "" };
  }

  let landedOn;
  function keepDrag(event) {
    const [from, to] = [landedOn, pointUnder(event)];
    if (!from || !to || from === to || !hasGrip(from)) return;
    if (points.length % 2) points.pop();
    [from, to].forEach(keep);
  }

  // An update reloads the page, and so does a snapshot that fails.
  function takeCarried() {
    const carried = JSON.parse(sessionStorage.getItem(CARRIED));
    sessionStorage.removeItem(CARRIED);
    if (carried?.code !== code || performance.getEntriesByType("navigation")[0].type !== "reload") return;
    for (const point of carried.points) keep(app.querySelector(`[data-point="${point}"]`));
    keep(app.querySelector(`[data-do="${carried.verb}"]`));
  }
  const carry = () => taps && !settled() && sessionStorage.setItem(CARRIED, JSON.stringify(taps));

  ifStorageAllows(takeCarried);
  addEventListener("pagehide", () => ifStorageAllows(carry));
  addEventListener("click", (event) => keep(event.target.closest("#app [data-point], #app [data-do]")));
  addEventListener("pointerdown", (event) => settled() || (landedOn = event.isPrimary && pointUnder(event)));
  addEventListener("pointerup", (event) => settled() || keepDrag(event));
  return {
    take: () => taps,
    finish() {
      unmark();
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
