// This is the loader for a small SCORM package. The page is the learning platform's, and so are its
// runtime and its storage, but the game's files come from the site. See sharing/scorm_package.py.
import { fetchPacked, fetchPython, fetchWhole } from "./download.js";
import { loadPackaged } from "./packaged.js";
import { files } from "./page.js";

const fetchedEarly = new Map();
const fetchFile = (name) => fetchedEarly.get(name)?.catch(() => fetchWhole(name)) ?? fetchWhole(name);

// There is no offline copy here, so whatever a lesson may need is fetched as soon as it has begun.
// The lesson then outlasts the Wi-Fi, and an update of the site that removes this build's files.
function fetchTheLessonsFiles() {
  for (const name of Object.keys(files).filter((name) => files[name].forLessons)) {
    fetchedEarly.set(name, fetchWhole(name));
    fetchedEarly.get(name).catch(() => {});
  }
}

loadPackaged({
  fetchAtStart: (name, heard) => (name === "python.wasm" ? fetchPython : fetchWhole)(name, heard),
  fetchFile,
  packedFile: fetchPacked,
  afterStart: fetchTheLessonsFiles,
});
