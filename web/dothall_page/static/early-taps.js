// Taps made before Python is ready: the points of one move, and a button pressed after them.
import { byId, frameNumber } from "./page.js";

const CARRIED = `dothall.taps.1.${frameNumber}`;

export function keepEarlyTaps(settled) {
  const app = byId("app");
  const codeShown = () => app.querySelector("svg[data-code]").dataset.code;
  const unmark = () => app.querySelectorAll(".kept").forEach((other) => other.classList.remove("kept"));
  let [points, taps] = [[], null];

  function keep(target) {
    if (!target || settled()) return;
    const button = target.dataset.do ? target : null;
    // A point that a move can be drawn from has a circle, which is its grip.
    const begun = points.length === 1 && points[0] !== target && points[0].querySelector("circle");
    if (!button) points = begun ? [points[0], target] : [target];
    unmark();
    for (const kept of [...points, button]) kept?.classList.add("kept");
    taps = { code: codeShown(), points: points.map((point) => point.dataset.point), verb: button?.dataset.do ?? "" };
  }

  // An update reloads the page, and so does a snapshot that fails.
  function takeCarried() {
    const carried = JSON.parse(sessionStorage.getItem(CARRIED));
    sessionStorage.removeItem(CARRIED);
    if (carried?.code !== codeShown() || performance.getEntriesByType("navigation")[0].type !== "reload") return;
    for (const point of carried.points) keep(app.querySelector(`[data-point="${point}"]`));
    keep(app.querySelector(`[data-do="${carried.verb}"]`));
  }
  const carry = () => taps && !settled() && sessionStorage.setItem(CARRIED, JSON.stringify(taps));

  ifStorageAllows(takeCarried);
  addEventListener("pagehide", () => ifStorageAllows(carry));
  addEventListener("click", (event) => keep(event.target.closest("#app [data-point], #app [data-do]")));
  return { take: () => taps, unmark };
}

function ifStorageAllows(deed) {
  try {
    deed();
  } catch (error) {
    // The child taps again.
  }
}
