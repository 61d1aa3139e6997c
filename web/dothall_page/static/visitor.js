// This module works out who is visiting and what they want, as far as that can be told without
// Python. It reads the address, and the copies that shell/first_screen.py keeps in Web Storage.
import { framed, languages, letterRegions } from "./page.js";

const SCREENS = ["lesson", "room", "puzzle", "pit", "sheet", "screen"];

// Return the content of one entry of a record, or an empty object if it cannot be read.
function entry(place, record, name) {
  try {
    const area = place === "tab" ? sessionStorage : localStorage;
    return JSON.parse(area.getItem(`dothall.${place}/${record}/`))[name][1] ?? {};
  } catch (error) {
    return {};
  }
}

function hasStoredAnything() {
  try {
    return Object.keys(localStorage).some((key) => /^dothall\.(?!snapshot)/.test(key));
  } catch (error) {
    return false;
  }
}

function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch (error) {
    return text;
  }
}

// Describe the visitor. If the game is a single file that holds a lesson, `opensWith` is the
// address of that lesson.
export function readVisitor(opensWith) {
  const place = unescaped(location.search + location.hash + opensWith).toLowerCase();
  const word = (name) => new RegExp(`[?&;]${name}=([^&#?]*)`).exec(place)?.[1] ?? "";
  // WordPress adds a #?secret= to what it embeds.
  const code = unescaped(location.hash.slice(1)).toLowerCase().split(/[#?]/)[0];

  const all = entry("local", "device/visitors.1", "all");
  const ids = Array.isArray(all.ids) ? all.ids : [];
  const inThisTab = entry("tab", "tab/playing.1", "id");
  const id = [inThisTab, entry("tab", "tab/playing.1", "assumed"), all.last].find((one) => ids.includes(one)) ?? "";
  const own = (name) => entry("local", `learner-${id}/first-screen.1`, name);
  const learner = own("learner");

  const [spoken, ...regions] = (navigator.language || "").toLowerCase().split(/[-_]/);
  const usualPaper = regions.some((region) => letterRegions.includes(region)) ? "letter" : "a4";
  const visitor = {
    language: [word("lang"), learner.lang, spoken, "en"].find((one) => Object.keys(languages).includes(one)),
    paper: [word("paper"), all.paper, usualPaper].find((one) => one === "a4" || one === "letter"),
    view: [word("view"), learner.view].find((one) => one === "tablet" || one === "projector") ?? "tablet",
    isNew: learner.new ?? !hasStoredAnything(),
    code,
    only: word("only"),
    seats: word("seats") || (word("rival") && `you,${word("rival")}`),
    // If the address asks for nothing, a teacher's visit opens on the class.
    screen: SCREENS.find(word) ?? (learner.teacher && !framed && !code && !/[?&;](only|seats|rival|for)=/.test(place) ? "room" : undefined),
    wantsTutorial: word("screen") === "tutorial",
    // On a shared tablet, no board is shown before the child has said who they are.
    known: (ids.length < 2 || id === inThisTab) && typeof entry("tab", "tab/playing.1", "asked") !== "string",
  };

  // The saved picture of the learner's last board is shown only if this address leads to it.
  const savedBoard = own("still");
  const links = [savedBoard.links, framed && savedBoard.embeds].flat();
  const fits = !visitor.screen && ["", savedBoard.game].includes(visitor.only) && links.includes(`${visitor.seats}#${code}`);
  return visitor.known && fits && typeof savedBoard.markup === "string" ? { ...visitor, savedBoard } : visitor;
}
