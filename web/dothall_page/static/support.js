// What the runtime needs of a browser, tried before anything is downloaded.

// Safari had neither class static blocks nor lookbehind until 16.4.
const SYNTAX = "class A { static {} }; /(?<=a)b/";

// The name of the sentence that says why this browser will not do, if it will not.
export function lack() {
  const agent = navigator.userAgent;
  const anIPad = /iPad|iPhone/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
  const tooOld = anIPad ? "old-ipad" : "browser";
  try {
    new Function(SYNTAX);
  } catch (error) {
    // Anything else is a host's own policy, which PyScript will meet too.
    return error instanceof SyntaxError ? tooOld : "start";
  }
  if (typeof WebAssembly !== "object") return "no-wasm";
  return WebAssembly.Tag && window.structuredClone && window.CompressionStream ? "" : tooOld;
}
