// Who has come, and for what: as much of that as can be told without Python, from the address and
// from the copies that shell/first_screen.py keeps in Web Storage.
import { framed, languages, letterRegions } from "./page.js";

const SCREENS = ["lesson", "room", "puzzle", "pit", "sheet", "screen"];

// The content of one entry of a record, or an empty object.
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

// A file that holds a lesson `opensWith` it.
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
    // With nothing asked for, a teacher's visit opens on her class.
    screen: SCREENS.find(word) ?? (learner.teacher && !framed && !code && !/[?&;](only|seats|rival|for)=/.test(place) ? "room" : undefined),
    wantsTutorial: word("screen") === "tutorial",
    // On a shared tablet, no board is shown before the child has said who they are.
    known: (ids.length < 2 || id === inThisTab) && typeof entry("tab", "tab/playing.1", "asked") !== "string",
  };

  const still = own("still");
  const links = [still.links, framed && still.embeds].flat();
  const fits = !visitor.screen && ["", still.game].includes(visitor.only) && links.includes(`${visitor.seats}#${code}`);
  return visitor.known && fits && typeof still.markup === "string" ? { ...visitor, still } : visitor;
}
