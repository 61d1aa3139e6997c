// This module shows a first screen until Python is ready, or a message if Python cannot start.
import { keepEarlyTaps } from "./early-taps.js";
import { byId, drawn, framed, languages, root } from "./page.js";

const FIRST_GAME = "ariadne";

export function showFirstScreen(visitor) {
  const { words, screens, sheets } = languages[visitor.language];
  const [app, bar] = [byId("app"), document.querySelector("#loading progress")];

  const translated = (id) => byId(id).text.replace(/(>|aria-label=")([^<>"]+)/g, (_, before, text) => before + (screens[text] ?? text));

  // Show the board that Python will open, if that is known. The result is the value for
  // data-waiting, which css/loading.css explains.
  function showBoard() {
    const { savedBoard, screen, code, seats, only, isNew, known } = visitor;
    if (savedBoard) {
      app.innerHTML = savedBoard.markup;
      if (app.querySelector("svg[data-code]")) return savedBoard.language === visitor.language ? "own" : "own foreign";
    }
    const firstGame = !screen && ["", FIRST_GAME].includes(only);
    const tutorial = visitor.wantsTutorial || (firstGame && isNew && !code && !seats);
    app.innerHTML = translated(tutorial ? "tutorial-screen" : "usual-screen");
    const standard = app.querySelector("svg[data-code]").dataset.code;
    if (!known || !(tutorial || (firstGame && (code ? code === standard : seats)))) return "elsewhere";
    // The animation of the rules is added after the board has been drawn, so as not to delay it.
    if (isNew) drawn.then(() => settled() || app.querySelector("main").insertAdjacentHTML("beforeend", translated("film-strip")));
    return isNew ? "with-film" : "usual";
  }

  const settled = () => root.hasAttribute("data-ready") || root.hasAttribute("data-failed");

  root.lang = visitor.language;
  root.dataset.view = visitor.view;
  root.classList.toggle("framed", framed);
  const waiting = (root.dataset.waiting = showBoard());
  byId("loading-words").textContent = waiting === "elsewhere" ? words[`coming-${visitor.screen ?? "game"}`] : words.loading;
  app.querySelector(".hall")?.setAttribute("data-label", words.loading);
  for (const id of ["retry", "sheet", "copy"]) byId(id).textContent = words[id];
  byId("sheet").href = sheets[visitor.paper];
  const earlyTaps = keepEarlyTaps(settled, waiting !== "elsewhere");
  byId("retry").addEventListener("click", () => location.reload());
  byId("copy").addEventListener("click", () => (byId("for-it").select(), document.execCommand("copy")));

  return {
    progress: (percent) => percent > bar.value && (bar.value = percent),
    takeEarlyTaps: earlyTaps.take,
    // Say why the game cannot start. Any `blanks` fill in a line for the school's IT staff.
    fail(why, blanks) {
      if (settled()) return;
      root.removeAttribute("data-waiting");
      root.setAttribute("data-failed", why);
      byId("loading-words").textContent = words[why];
      if (!blanks) return;
      byId("for-it-words").textContent = words["pass-on"];
      byId("for-it").value = words[blanks.answer ? "for-it" : "for-it-unanswered"].replace(/{(\w+)}/g, (_, name) => blanks[name]);
      byId("for-it").parentElement.hidden = false;
    },
    ready() {
      earlyTaps.finish();
      root.removeAttribute("data-waiting");
      root.removeAttribute("data-failed");
      root.setAttribute("data-ready", "");
    },
  };
}
