// Who has come, and for what: as much of that as can be told without Python, from the address and
// from the browser's storage. docs/developers/formats.md has the keys.
import { framed, languages, letterRegions } from "./page.js";

const SCREENS = ["lesson", "room", "puzzle", "pit", "sheet", "screen"];

function stored(key, area = "localStorage") {
  try {
    return window[area].getItem(`dothall.${key}`);
  } catch (error) {
    return null;
  }
}

function object(key) {
  try {
    return Object(JSON.parse(stored(key)));
  } catch (error) {
    return {};
  }
}

function anyKey(pattern) {
  try {
    return Object.keys(localStorage).some((key) => pattern.test(key));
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

  const ids = Object.keys(object("learners.1"));
  const inThisTab = stored("playing.1", "sessionStorage");
  const id = [inThisTab, stored("playing.1"), ids[0]].find((one) => ids.includes(one));
  const own = (key) => object(id ? `of.${id}.${key}` : key);
  const save = own("save");

  const [spoken, ...regions] = (navigator.language || "").toLowerCase().split(/[-_]/);
  const usualPaper = regions.some((region) => letterRegions.includes(region)) ? "letter" : "a4";
  const visitor = {
    language: [word("lang"), save.settings?.lang, spoken, "en"].find((one) => Object.keys(languages).includes(one)),
    paper: [word("paper"), own("print.1").paper, usualPaper].find((one) => one === "a4" || one === "letter"),
    view: [word("view"), save.settings?.view].find((one) => one === "tablet" || one === "projector") ?? "tablet",
    isNew: !anyKey(/^dothall\.(games|learners)\./) && !Object.keys(save.progress ?? {}).length,
    code,
    only: word("only"),
    seats: word("seats") || (word("rival") && `you,${word("rival")}`),
    screen: SCREENS.find(word),
    wantsTutorial: word("screen") === "tutorial",
    // On a shared tablet, no board is shown before the child has said who they are.
    known: ids.length < 2 || id === inThisTab,
  };

  // See shell/still.py.
  const still = own("still.1");
  const links = [still.links, framed && still.embeds].flat();
  const fits = !visitor.screen && ["", still.game].includes(visitor.only) && links.includes(`${visitor.seats}#${code}`);
  return visitor.known && fits && typeof still.markup === "string" ? { ...visitor, still } : visitor;
}
