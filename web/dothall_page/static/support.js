// This module checks that the browser has what Python needs, before anything is downloaded.

// Safari had neither class static blocks nor lookbehind until 16.4.
const SYNTAX = "class A { static {} }; /(?<=a)b/";

// Return the name of the sentence that says why this browser will not do, or "" if it will.
export function lack() {
  const agent = navigator.userAgent;
  const anIPad = /iPad|iPhone/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
  const tooOld = anIPad ? "old-ipad" : "browser";
  try {
    new Function(SYNTAX);
  } catch (error) {
    // Any other error comes from the host's own security policy, which would stop PyScript too.
    return error instanceof SyntaxError ? tooOld : "start";
  }
  if (typeof WebAssembly !== "object") return "no-wasm";
  return WebAssembly.Tag && window.structuredClone && window.CompressionStream ? "" : tooOld;
}
