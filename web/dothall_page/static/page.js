// This module reads the facts that the builder has put in the page, and says when it is first
// drawn.
export const root = document.documentElement;
export const byId = (id) => document.getElementById(id);
export const { files, languages, letterRegions } = JSON.parse(byId("facts").textContent);
// See platform/packaging.py. The site itself has no edition.
export const edition = JSON.parse(document.querySelector("meta[name=edition]").content || "{}");
export const framed = window.top !== window;
export const frameNumber = Array.from({ length: parent.length }, (_, n) => parent[n]).indexOf(window);
export const AT_START = Object.keys(files).filter((name) => files[name].atStart);

let announce;
// This resolves once the first screen has been drawn. Until then, files are requested but not read,
// since reading them would delay it.
export const drawn = new Promise((done) => (announce = done));

export function drawing() {
  requestAnimationFrame(() => setTimeout(announce));
  // A hidden tab draws nothing, so a timer stands in for the frame.
  setTimeout(announce, 500);
}
