// A SCORM 1.2 runtime is an object called API. It is in a window that contains this one, or that
// contains the window which opened this one.
function search(start) {
  for (let here = start; here; here = here.parent === here ? null : here.parent) {
    try {
      if (here.API?.LMSInitialize) return here.API;
    } catch (error) {
      // This window belongs to another site, but one further out may still be the platform's.
    }
  }
  return null;
}

let runtime = null;

// Call the runtime, and return its answer as text. Runtimes answer with text, booleans or numbers,
// and some throw errors.
export function callRuntime(name, ...values) {
  try {
    runtime ??= search(window) ?? search(window.opener) ?? search(window.top.opener);
    return String(runtime[name](...values) ?? "");
  } catch (error) {
    return "";
  }
}
