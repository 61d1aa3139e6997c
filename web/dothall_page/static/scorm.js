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

// The runtime is marked with this once it has been given a value. See platform/scorm.py.
const WRITTEN_TO = "dothallWrittenTo";

let found = null;
const runtime = () => (found ??= search(window) ?? search(window.opener) ?? search(window.top.opener));

export const scorm = {
  // Call the runtime, and return its answer as text. Runtimes answer with text, booleans or
  // numbers, and some throw errors.
  call(name, ...values) {
    try {
      if (name === "LMSSetValue") Reflect.set(runtime(), WRITTEN_TO, true);
      return String(runtime()[name](...values) ?? "");
    } catch (error) {
      return "";
    }
  },
  writtenTo() {
    try {
      return WRITTEN_TO in runtime();
    } catch (error) {
      return false;
    }
  },
};
