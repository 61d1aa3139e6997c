"""Progress is never lost, and nothing a child does breaks the page."""

from playwright.sync_api import expect

from bench.thinking import WATCH
from tests.support.reference import random_game
from tests.support.soak import sized

FINISHED = {"string:3x3": ("b2", "b1", "a2", "c3"), "solitaire:2x2": ("a1-a2", "a2-b2", "b2-b1")}

# Real input from the test runner would take minutes, so these events are made in the page.
HANDS = """
window.tap = (element) => {
  const box = element.getBoundingClientRect();
  const at = {clientX: box.x + box.width / 2, clientY: box.y + box.height / 2};
  const how = {...at, bubbles: true, isPrimary: true, pointerId: 7};
  for (const kind of ["pointerdown", "pointerup"]) {
    element.dispatchEvent(new PointerEvent(kind, how));
  }
  element.dispatchEvent(new MouseEvent("click", how));
};
"""

MONKEY = """async ([seed, count]) => {
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const keys = "ArrowUp,ArrowLeft,ArrowRight,ArrowDown,Enter, ,Escape,5,Backspace".split(",");
  const seen = new Set();
  HTMLAnchorElement.prototype.click = () => {};
  for (let n = 0; n < count; n++) {
    const find = (selector) => [...document.querySelectorAll(selector)];
    const buttons = find("#app button:enabled:not([data-do=full-screen], [data-do^=open-in])");
    const [points, boxes] = [find("[data-point]"), find("[data-typed]")];
    const deed = pick(["point", "point", "key", "button", "button", "type", "leave"]);
    if (deed === "point" && points.length) tap(pick(points));
    else if (deed === "key" && points.length) {
      pick(points).dispatchEvent(new KeyboardEvent("keydown", {key: pick(keys), bubbles: true}));
    } else if (deed === "type" && boxes.length) {
      const box = pick(boxes);
      box.value = pick(["", "3", "-1", "<b>&", "数", "snake:3x3:a1-b2", "ariadne:4x4:a1,b1,c3"]);
      box.dispatchEvent(new Event("input", {bubbles: true}));
    } else tap(deed === "leave" ? buttons[0] : pick(buttons));
    seen.add(document.querySelector("main").id);
    if (n % 4 === 0) await new Promise((resume) => setTimeout(resume, n % 40 ? 0 : 80));
  }
  return [...seen];
}"""


def test_random_taps_keys_rotations_and_reloads_raise_no_error(child):
    child.page.add_init_script(HANDS)
    child.open()
    seen, wanted = set(), {"play", "home", "map", "rules", "print", "more", "share"}
    for seed in range(1, 51):
        seen |= {*child.page.evaluate(MONKEY, [seed * 7919, 100])}
        sides = (768, 1024) if seed % 2 else (640, 360)
        child.page.set_viewport_size(dict(zip(("width", "height"), sides, strict=True)))
        if seed % 10 == 5:
            child.reload()
        if seed >= sized(quick=10, full=50) and seen >= wanted:
            break
    assert seen >= wanted


def test_memory_levels_off_over_many_games(child):
    child.page.add_init_script(HANDS + WATCH)
    child.open("#ariadne:7x7")
    session = child.page.context.new_cdp_session(child.page)
    play = """async (moves) => {
      for (const move of moves) tap(document.querySelector(`[data-point=${move}]`));
      const code = document.querySelector("[data-code]").dataset.code;
      tap(document.querySelector("[data-do=open-more]"));
      tap(document.querySelector("[data-do=new-game]"));
      return code;
    }"""
    readings, half = [], sized(quick=30, full=100)
    for seed in range(2 * half):
        end = random_game("ariadne:7x7", seed)[-1]
        assert child.page.evaluate(play, list(end.moves)) == end.code
        if (seed + 1) % half == 0:
            session.send("HeapProfiler.collectGarbage")
            script = session.send("Runtime.getHeapUsage")["usedSize"]
            nodes = session.send("Memory.getDOMCounters")["nodes"]
            readings.append((child.page.evaluate("heap.buffer.byteLength"), script, nodes))
    assert all(later <= earlier * 1.1 for earlier, later in zip(*readings, strict=True)), readings


def test_an_exception_in_play_keeps_the_game_and_offers_to_carry_on(child):
    child.open("#ariadne:5x5:c3")
    child.page.evaluate("""() => {
      const real = dothall.patch;
      dothall.patch = () => { dothall.patch = real; throw new Error("planted"); };
    }""")
    child.tap("b2")
    child.press("Carry on")
    child.tap("c4")
    child.sees("ariadne:5x5:c3,b2,c4")
    assert any("planted" in error for error in child.errors)
    child.errors.clear()


def test_the_privacy_page_is_true(child):
    asked = []
    child.page.on("request", lambda request: asked.append(request.url))
    child.open("?rival=strider").do("ask-for-hint", "more", "share", "back", "privacy")
    expect(child.page.locator("main")).to_contain_text("no accounts, ads, cookies or analytics")
    assert child.page.context.cookies() == []
    assert [url for url in asked if not url.startswith(child.site)] == []
