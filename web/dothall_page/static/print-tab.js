// This module prints for a page that a sandbox has forbidden to. A new tab shares none of a frame's
// storage, so it is given a still copy of the screen. That goes through no server and no address.
// It is JavaScript because Python cannot hold a window of another origin.

// The copy gets this long to draw with its fonts.
const DRAWING_SECONDS = 0.4;

function copyOfScreen(advice) {
  const copy = document.implementation.createHTMLDocument(document.title);
  const [app, line] = [copy.createElement("div"), copy.createElement("p")];
  const clone = (selector) => copy.importNode(document.querySelector(selector), true);
  Object.assign(copy.documentElement, { lang: document.documentElement.lang, className: "print-copy", translate: false });
  Object.assign(line, { id: "notices", className: "notice", textContent: advice });
  copy.head.append(clone("meta[charset]"), clone("meta[name=viewport]"), clone("head > style"));
  app.id = "app";
  app.append(line, clone("main"));
  copy.body.append(clone("#art"), app);
  return `<!doctype html>${copy.documentElement.outerHTML}`;
}

// Return false if new tabs are forbidden too. The tab may inherit the sandbox, so it shows `advice`
// on printing from the browser's own menu.
export function printInNewTab(advice) {
  const [markup, tab] = [copyOfScreen(advice), window.open("", "_blank")];
  if (!tab) return false;
  try {
    tab.document.write(markup);
    tab.document.close();
    tab.setTimeout(() => tab.print(), DRAWING_SECONDS * 1000);
  } catch (error) {
    // The sandbox has given the tab an origin of its own.
    tab.location = URL.createObjectURL(new Blob([markup], { type: "text/html" }));
  }
  return true;
}
