// What the builder has put in the page.
export const root = document.documentElement;
export const byId = (id) => document.getElementById(id);
export const { files, languages, letterRegions } = JSON.parse(byId("facts").textContent);
export const framed = window.top !== window;
export const frameNumber = Array.from({ length: parent.length }, (_, n) => parent[n]).indexOf(window);
export const AT_START = Object.keys(files).filter((name) => files[name].atStart);

let announce;
// Until the first screen has been drawn, files are asked for but not read, since reading holds it up.
export const drawn = new Promise((done) => (announce = done));

export function drawing() {
  requestAnimationFrame(() => setTimeout(announce));
  // A tab that is out of sight draws nothing.
  setTimeout(announce, 500);
}
