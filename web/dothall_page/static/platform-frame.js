// A learning platform may make our frame as tall as its window, and yet begin it far down its page.
// A SCORM package is on the platform's own site, so it can resize that frame. The style sheet's
// usual rules for a short window then lay out every screen.

// No frame is made shorter than this.
const SHORT_PIXELS = 400;
// Above BESIDE_PIXELS, a narrow frame has its buttons under the board and not beside it. That makes
// the board smaller until UPRIGHT_PIXELS, so it is given no height between the two.
const NARROW_PIXELS = 540;
const BESIDE_PIXELS = 480;
const UPRIGHT_PIXELS = 560;
const FILLING = { position: "fixed", inset: "0", width: "100%", height: "100%", "max-width": "none", "max-height": "none", margin: "0", "z-index": "2147483647" };

// List the frames that hold this page, from the innermost, as far as they are on this site.
function framesAround() {
  const frames = [];
  try {
    for (let frame = frameElement; frame; frame = frame.ownerDocument.defaultView.frameElement) frames.push(frame);
  } catch (error) {
    // Safari throws an error at another site's frame.
  }
  return frames;
}

const frames = framesAround();
const outerWindow = frames[frames.length - 1]?.ownerDocument.defaultView;

// Set some of an element's styles, and return a function that puts back what it had.
function restyle({ style }, values) {
  const before = Object.keys(values).map((name) => [name, style.getPropertyValue(name), style.getPropertyPriority(name)]);
  for (const [name, value] of Object.entries(values)) style.setProperty(name, value, "important");
  return () => before.forEach((property) => style.setProperty(...property));
}

// Measure as if nothing were scrolled, so that scrolling never moves a button.
function distanceDown(frame) {
  let pixels = frame.getBoundingClientRect().top + frame.clientTop;
  for (let outer = frame.parentElement; outer; outer = outer.parentElement) pixels += outer.scrollTop;
  return pixels;
}

let undo = [];
let filling = false;
let lastRoom = null;

function restore() {
  undo.splice(0).forEach((step) => step());
}

function fit() {
  if (document.fullscreenElement) return;
  restore();
  const roomBefore = lastRoom;
  lastRoom = null;
  if (filling) return void (undo = frames.map((frame) => restyle(frame, FILLING)));
  const room = outerWindow.innerHeight - frames.reduce((sum, frame) => sum + distanceDown(frame), 0);
  const [{ clientWidth, clientHeight, offsetHeight }] = frames;
  lastRoom = Math.round(room);
  if (clientHeight <= room) return;
  const useful = clientWidth <= NARROW_PIXELS && room < UPRIGHT_PIXELS ? Math.min(room, BESIDE_PIXELS) : room;
  const wanted = Math.max(useful, SHORT_PIXELS);
  const edges = getComputedStyle(frames[0]).boxSizing === "border-box" ? offsetHeight - clientHeight : 0;
  undo = [restyle(frames[0], { "min-height": "0", "max-height": `${Math.floor(wanted) + edges}px` })];
  // If even that does not show, scroll to it. This is done once, so the pupil can scroll away.
  if (wanted > room && lastRoom !== roomBefore) frames[0].scrollIntoView({ block: "nearest", behavior: "instant" });
}

// Keep the frame within the part of the platform's page that shows.
export function fitFrame() {
  if (!outerWindow) return;
  // The platform may lay itself out after we have begun, and does so again after each resize.
  const soon = () => requestAnimationFrame(fit);
  const watcher = new ResizeObserver(soon);
  for (const element of [frames[0].parentElement, outerWindow.document.body]) watcher.observe(element);
  for (const resized of [window, outerWindow]) resized.addEventListener("resize", soon);
  document.addEventListener("fullscreenchange", soon);
  addEventListener("pagehide", ({ persisted }) => {
    if (persisted) return;
    watcher.disconnect();
    outerWindow.removeEventListener("resize", soon);
    restore();
  });
  fit();
}

// Fill the platform's window, or stop doing so. This stands in for full screen where that is missing
// or forbidden. The result is false if the frame cannot be reached either.
export function toggleFilling() {
  if (!outerWindow) return false;
  filling = !filling;
  fit();
  return true;
}
