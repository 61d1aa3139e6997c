// These parts of the loader serve the game when it has no site of its own around it: as a single
// file, or inside a learning platform.
import { fitFrame, toggleFilling } from "./platform-frame.js";
import { load } from "./loader.js";
import { edition } from "./page.js";
import { scorm } from "./scorm.js";

const addressOf = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));

async function importModules(...scripts) {
  const [runtime, pyscript] = (await Promise.all(scripts)).map((bytes) => addressOf(bytes, "text/javascript"));
  const program = document.querySelector("script[type=py]");
  const config = { ...JSON.parse(program.getAttribute("config")), interpreter: runtime };
  program.setAttribute("config", JSON.stringify(config));
  await import(runtime);
  await import(pyscript);
}

async function offerLicences(fetchFile) {
  const address = addressOf(await fetchFile("licences.txt"), "text/plain;charset=utf-8");
  addEventListener("click", (event) => event.target.closest('a[href="licences.txt"]')?.setAttribute("href", address), true);
}

export function loadPackaged(source) {
  if (edition.scorm) fitFrame();
  load({
    ...source,
    opensWith: edition.start,
    importModules,
    scorm,
    toggleFilling: () => edition.scorm && toggleFilling(),
    afterStart() {
      source.afterStart?.();
      offerLicences(source.fetchFile).catch(() => {});
    },
  });
}
