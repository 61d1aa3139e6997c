// This module changes the page's elements. Python works out what has to change, and hands it all
// over in one call. See platform/display.py.
import morphdom from "morphdom";

// A browser that translates the page rewrites each element's text. This map remembers what the game
// wrote, so that the translation is left alone until the game's own words change.
const written = new WeakMap();
const hasWords = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);

function noteWords(element) {
  if (!(element instanceof HTMLElement)) return;
  if (!written.has(element) && hasWords(element)) written.set(element, element.innerHTML);
  for (const child of element.children) noteWords(child);
}

const CHANGES = {
  attributes(element, values) {
    for (const [name, value] of Object.entries(values)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  },
  contents(element, html) {
    morphdom(element, `<div>${html}</div>`, {
      childrenOnly: true,
      onBeforeElUpdated(before, after) {
        return !before.isEqualNode(after);
      },
      onBeforeElChildrenUpdated(before, after) {
        if (written.has(before) && written.get(before) === after.innerHTML) return false;
        written.delete(before);
      },
    });
    noteWords(element);
  },
  children(element, wanted) {
    const before = [...element.children];
    before.forEach((child, index) => wanted.includes(index) || child.remove());
    let added = "";
    for (const child of wanted) {
      if (typeof child === "string") added += child;
      else if (added) {
        before[child].insertAdjacentHTML("beforebegin", added);
        added = "";
      }
    }
    if (added) element.insertAdjacentHTML("beforeend", added);
    for (const child of element.children) if (!before.includes(child)) noteWords(child);
  },
};

// Apply the patches, and return true if they removed or disabled the element that had the focus.
export function patch(patches) {
  const [root, focused] = [document.getElementById("app"), document.activeElement];
  for (const [path, kind, change] of JSON.parse(patches)) {
    CHANGES[kind](path.reduce((parent, index) => parent.children[index], root), change);
  }
  return !focused?.isConnected || focused.disabled === true;
}
