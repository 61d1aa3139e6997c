"""Keyboard, screen reader, colours, sizes, and the teacher's settings."""

from playwright.sync_api import expect

from dothall.core.grid import move_points
from dothall.registry import GAMES
from dothall_host.builder.toolchain import NPM
from tests.support.paths import SAVES
from tests.support.reference import random_game
from tests.support.released_saves import SECOND

AXE = (NPM / "axe-core/axe.min.js").read_text()

# Each is a colour scheme, whether colours are forced, and a window's width and height.
LOOKS = ("light", "active", 320, 320), ("dark", "none", 1024, 768), ("light", "none", 768, 1024)

VIOLATIONS = """async (rules) =>
  (await axe.run({rules, preload: false, resultTypes: ["violations"]})).violations"""

TOO_SMALL = """() => [...document.querySelectorAll("button, a, label.button, [type=text]")]
  .filter((e) => e.offsetParent && Math.min(e.offsetWidth, e.offsetHeight) < 44)
  .map((e) => e.outerHTML)"""

OUT_OF_FRAME = """() =>
  [...document.querySelectorAll(".stage :is(.tools button, .offers button, .hall, .line > span)")]
  .filter((e) => e.offsetParent).filter((e) => {
    const box = e.getBoundingClientRect();
    return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
      || (e.matches(".line > span") && box.height > e.parentElement.offsetHeight + 2);
  }).map((e) => e.textContent)"""


def faults_on(child, screen=None, contrast=True):
    if not child.page.evaluate("'axe' in window"):
        child.page.evaluate(AXE)
    expect(child.page.locator("[aria-busy=true]")).to_have_count(0)
    screen = screen or child.screen
    rules = {"target-size": {"enabled": True}, "color-contrast": {"enabled": contrast}}
    found = child.page.evaluate(VIOLATIONS, rules)
    return [(screen, fault["id"], fault["nodes"][0]["html"][:120]) for fault in found] + [
        (screen, fault)
        for check in (TOO_SMALL, OUT_OF_FRAME)
        for fault in child.page.evaluate(check)
    ]


def every_screen(child):
    """Visits each screen in turn, yielding its name."""
    child.open("?help=on#ariadne:5x5:a1,e4,b3,e5").tap("b5")
    yield "a refusal"
    child.do("open-more")
    yield "the More panel"
    child.do("close-more").visit("ariadne:5x5:b3,c1,a4,b5,b2,e2")
    for step in (
        "", "review", "back rules", "back print-position", "back more", "reset", "share",
        "copy-text", "back privacy", "back back games", "saved-games", "back paste", "submit",
        "back lessons", "back puzzle", "games book", "book-slot=7", "back back map=ariadne",
        "show-wing=1 open-way-to-play=0", "show-wing=2", "set-up", "back back map=string",
        "records", "back back pit-menu", "pit-puzzle=1", "add-command=J toggle-typing",
        "back pit-tutorial", "back pit-map", "back pit-rules", "back toggle-pit-panel=game",
        "choose=duel start-pit add-command=B",
        "back back new-class", "submit", "pairs", "back send-command=start", "games",
        "walk-out my-classes",
        "back join", "back map=snake open-way-to-play=6 toggle-spoiler",
        "open-way-to-play=5 new-room", "invite", "back play", "walk-out",
        "games map=ariadne enter-room=tutorial", "games who",
        "open-panel=new", "move-in", "back back lab",
        "predict", "show-square", "predict-floor slide-triangle slide-triangle", "back practice",
        "pick-answer=same", "back back skip-tutorial",
    ):  # fmt: skip
        child.do(*step.split())
        yield step or "the end of a game"
    child.frame.evaluate("location.hash = 'ariadne:5x5:b2,d4'")
    expect(child.frame.locator(".notice")).to_be_visible()
    yield "a notice"
    child.visit(random_game("snake-4p:4x4", 1)[-1].code)
    yield "four players"
    child.open("?sums=asked&view=projector#ariadne:5x5:a1,e4").tap("b3")
    yield "the keypad"
    for address in (
        "?screen=teachers", "?screen=files&lesson=longer", "?sheet=puzzles&grade=2",
        "?screen=share-puzzle&puzzle=2-1#ariadne:5x5:e3,d3,d4,b3,b4",
        "?screen=open-question#solitaire-oneend:7x7", "?screen=records&game=solitaire-oneend",
        "?screen=open-question#solitaire:2x2:a1-b1,b1-b2,b2-a2", "?pit=play#1-rwlwl",
    ):  # fmt: skip
        child.open(address)
        yield address
    expect(child.do("tick").frame.locator(".podium")).to_be_visible()
    yield "a podium"
    child.put_in_local_storage(SECOND["teacher"])
    for address in "?screen=teachers", "?screen=lessons", "?screen=my-classes", "?screen=backup":
        child.open(address)
        yield f"{address}, with a teacher's work"
    expect(child.open_file(SAVES / "copy-2-teacher.json")).to_contain_text("Added")
    yield "a copy that was opened"
    child.do("clear-browser")
    yield "clearing the browser"


def test_axe_finds_nothing_and_buttons_are_big_enough(new_child):
    child, faults = new_child(reduced_motion="reduce"), []
    for screen in every_screen(child):
        assert child.page.evaluate("document.getAnimations().length") == 0
        for scheme, forced, width, height in LOOKS:
            child.page.emulate_media(color_scheme=scheme, forced_colors=forced)
            child.page.set_viewport_size({"width": width, "height": height})
            # Forced colours are the user's own, and axe cannot see them.
            faults += faults_on(child, f"{screen}, {scheme}, {width}", contrast=forced == "none")
    assert faults == []


def test_every_game_by_keyboard_alone_with_moves_announced(child):
    child.open("#ariadne:5x5")
    child.page.keyboard.press("Tab")
    expect(child.point("a1")).to_be_focused()
    x = y = 0
    for name in GAMES:
        start, *_, end = random_game(f"{name}:3x3", 1)
        child.visit(start.code)
        child.page.locator('[data-point][tabindex="0"]').focus()
        x, y = move_points(child.page.evaluate("document.activeElement.dataset.point"))[0]
        for move in end.moves:
            for column, row in move_points(move):
                keys = ["ArrowRight"] * (column - x) + ["ArrowLeft"] * (x - column)
                for key in [*keys, *["ArrowUp"] * (row - y), *["ArrowDown"] * (y - row), "Enter"]:
                    child.page.keyboard.press(key)
                x, y = column, row
            expect(child.page.get_by_role("status")).to_contain_text(f"Last move: {move}.")
        child.sees(end.code)
        expect(child.page.locator(".line.ended")).to_be_visible()


def test_a_screen_reader_hears_named_points_sums_and_refusals(child):
    child.open("#ariadne:5x5:a1,e4")
    child.button("b3").dispatch_event("click")
    expect(child.page.get_by_role("status")).to_contain_text("1² + 2² = 5")
    expect(child.button("b3, Minotaur, thread from a1, head")).to_be_attached()
    child.button("a1, Minotaur, spool").dispatch_event("click")
    expect(child.page.get_by_role("status")).to_contain_text("No touching")


def test_you_do_the_sum(child):
    child.open("?sums=asked&notation=times#ariadne:5x5:a1,a5").tap("d3")
    expect(child.line).to_contain_text("3×3 + 2×2 = ?")
    child.press("1", "0", "OK")
    expect(child.page.locator(".square")).to_have_count(2)
    child.sees("ariadne:5x5:a1,a5")
    child.point("d3").press_sequentially("13\n")
    child.sees("ariadne:5x5:a1,a5,d3")


def test_the_projector_view_and_the_browsers_language(new_child):
    child = new_child(locale="es-MX", viewport={"width": 1280, "height": 720})
    child.open("?rival=strider")
    expect(child.page.locator("html")).to_have_attribute("lang", "es")
    small = child.line.evaluate("e => parseFloat(getComputedStyle(e).fontSize)")
    child.press("Ajustes", "Proyector")
    expect(child.page.get_by_text("modelo de IA")).to_be_visible()
    child.press("Pantalla completa")
    child.page.wait_for_function("() => document.fullscreenElement")
    expect(child.page.locator(".coordinates text")).to_have_count(10)
    assert child.line.evaluate("e => parseFloat(getComputedStyle(e).fontSize)") > small * 1.2


def test_the_offline_mark_lies_over_nothing(child):
    covered = """(mark) => {
      const own = mark.getBoundingClientRect();
      return [...document.querySelectorAll(".badge, .rungs li, .stage button")].filter((e) => {
        const box = e.getBoundingClientRect();
        return own.left < box.right && box.left < own.right
          && own.top < box.bottom && box.top < own.bottom;
      }).map((e) => e.textContent);
    }"""
    child.open("?rival=counter#ariadne:5x5:b3,c1,a4,b5")
    child.page.evaluate("document.documentElement.dataset.offline = ''")
    mark = child.page.locator(".offline")
    for width, height in (360, 640), (600, 450), (768, 1024), (1024, 768):
        child.page.set_viewport_size({"width": width, "height": height})
        assert mark.evaluate(covered) == [], (width, height)
    expect(mark).to_be_visible()
