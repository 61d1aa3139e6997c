// A SCORM 1.2 runtime is an object called API, in a window round this one or round its opener.
function search(start) {
  for (let here = start; here; here = here.parent === here ? null : here.parent) {
    try {
      if (here.API?.LMSInitialize) return here.API;
    } catch (error) {
      // Another site's window. One further out may still be the platform's.
    }
  }
  return null;
}

let runtime = null;

// Runtimes answer with text, booleans or numbers, and some throw.
export function callRuntime(name, ...values) {
  try {
    runtime ??= search(window) ?? search(window.opener) ?? search(window.top.opener);
    return String(runtime[name](...values) ?? "");
  } catch (error) {
    return "";
  }
}
