import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("link", "pillar", "code"), [("", "a1", "c3,a1,b5"), ("?rival=strider", "c3", "c3,[ae][15]")]
)
def test_the_first_screen_shows_before_python_and_keeps_a_tap(child, link, pillar, code):
    held = []
    child.page.route("**/python.*.wasm", lambda route: held.append(route))
    child.page.goto(child.site + link)
    child.tap(pillar)
    child.page.wait_for_function("() => document.querySelector('progress').value > 10")
    assert child.page.locator("progress").evaluate("bar => bar.value") < 70
    assert child.page.locator("html").get_attribute("data-ready") is None
    held[0].continue_()
    child.ready()
    expect(child.board).to_have_attribute("data-code", re.compile(f"ariadne:5x5:{code}"))


def before_python(child, address):
    """Returns a function that lets Python start."""
    held = []
    child.page.goto("about:blank")
    child.page.route("**/python.*.wasm", lambda route: held.append(route), times=1)
    child.page.goto(child.site + address)
    child.page.wait_for_selector("html[data-waiting]", state="attached")
    return lambda: (held[0].continue_(), child.ready())


def test_on_a_first_visit_the_rules_play_in_the_childs_language(new_child):
    child = new_child(locale="es-ES")
    carry_on = before_python(child, "")
    expect(child.line).to_contain_text("Minotauro")
    first, second, _ = child.page.locator("#film li b").element_handles()
    assert first.text_content() == "Pasos más largos"
    child.page.wait_for_function(
        """(title) => {
          const frame = title.closest(".captions").getBoundingClientRect();
          return title.getBoundingClientRect().bottom <= frame.bottom;
        }""",
        arg=second,
    )
    carry_on()
    expect(child.page.locator("#film")).to_have_count(0)


def test_a_later_visit_shows_the_childs_own_board_in_their_language_and_keeps_a_tap(child):
    child.open("#ariadne:6x6").tap("c3", "b2")
    child.do("more", "choose=fr").page.wait_for_timeout(200)
    carry_on = before_python(child, "")
    child.sees("ariadne:6x6:c3,b2")
    expect(child.button("Jeux")).to_be_visible()
    expect(child.page.locator("#loading")).to_contain_text("torches")
    expect(child.page.locator("html")).to_have_attribute("lang", "fr")
    child.tap("c4")
    carry_on()
    child.sees("ariadne:6x6:c3,b2,c4")

    # On a tablet that is shared, a new tab first asks who it is.
    child.page.evaluate("""localStorage["dothall.learners.1"] = '{"":"bee","0123abcd":"key"}'""")
    before_python(child, "")
    expect(child.page.locator("#loading")).to_contain_text("arrive…")


def test_both_taps_of_a_line_are_kept_and_a_button_after_them(child):
    child.open("#snake:4x4").tap("a1-a2")
    carry_on = before_python(child, "")
    child.tap("a2-a3")
    child.press("Rules")
    carry_on()
    child.is_on("rules").do("back").sees("snake:4x4:a1-a2,a2-a3")


def test_the_first_version_of_the_still_is_shown_and_a_damaged_one_is_not(child):
    stored = json.loads((Path(__file__).parents[1] / "tests/saves/still-1.json").read_text("utf-8"))
    before_python(child, "")
    child.page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
    before_python(child, "")
    child.sees("snake:4x4:a1-b2")
    for damaged in "{oops", "null", '{"links":["#"],"markup":"<p>no board"}':
        child.page.evaluate("(text) => localStorage['dothall.still.1'] = text", damaged)
        carry_on = before_python(child, "")
        expect(child.page.get_by_text("Your game is on its way")).to_be_visible()
    carry_on()
    child.sees("snake:4x4:a1-b2")


def test_a_link_to_something_else_says_that_it_is_on_its_way(child):
    child.open("#ariadne:6x6").tap("c3")
    links = {
        "#snake:4x4": "game",
        "?only=snake": "game",
        "?lesson=longer": "lesson",
        "?room=CDFGHJ": "room",
    }
    for link, what in links.items():
        before_python(child, link)
        expect(child.page.get_by_text(f"Your {what} is on its way")).to_be_visible()
        expect(child.line).to_be_hidden()


def test_a_bad_link_stays_text_and_a_damaged_save_is_set_aside(child):
    child.open("#Ariadne: 5 × 5: C3, B2,")
    child.sees("ariadne:5x5:c3,b2")
    child.page.goto(child.site + "#<img/src=x>:5x5")
    expect(child.page.get_by_role("alert")).to_contain_text("no game called “<img/src=x>”")
    child.sees("ariadne:5x5:c3,b2")
    child.page.evaluate("localStorage['dothall.save'] = '{oops'")
    child.reload()
    expect(child.page.get_by_role("alert")).to_contain_text("set aside")
    assert child.page.evaluate("localStorage['dothall.aside.1']") == "{oops"


def test_an_early_tap_outlasts_a_reload_but_not_leaving(child):
    child.open("#ariadne:6x6").tap("c3")
    before_python(child, "")
    child.tap("a1")
    child.page.goto("about:blank")
    child.open().sees("ariadne:6x6:c3")
    before_python(child, "")
    child.tap("b2")
    child.reload()
    child.sees("ariadne:6x6:c3,b2")


@pytest.mark.parametrize("taps", ["a2-a3-a3", "a2-a2-a3", "a2-a3-c3-c4", "a2-e5-a2-a3"])
def test_the_first_legal_line_among_early_taps_is_played(child, taps):
    child.open("#snakes:5x5").tap("a1-a2", "c2-c3")
    carry_on = before_python(child, "")
    child.tap(taps)
    carry_on()
    child.sees("snakes:5x5:a1-a2,c2-c3,a2-a3")


@pytest.mark.parametrize(
    ("hall", "first", "start", "end", "move"),
    [("snake:4x4", "a1-a2", "a2", "b3", "a2-b3"), ("ariadne:6x6", "c3,a1", "c3", "b2", "b2")],
)
def test_an_early_drag_is_kept(child, hall, first, start, end, move):
    child.open(f"#{hall}").tap(*first.split(","))
    carry_on = before_python(child, "")
    child.touches([child.centre(start)], 60, [child.centre(end)], 60, [])
    carry_on()
    child.sees(f"{hall}:{first},{move}")


def test_a_shared_tablet_offers_no_board_until_it_can_say_who_is_playing(child):
    child.open("#ariadne:6x6").tap("c3")
    child.page.evaluate("""localStorage["dothall.learners.1"] = '{"":"bee","0123abcd":"key"}'""")
    for link in "?rival=strider", "#ariadne:5x5", "?screen=tutorial":
        before_python(child, link)
        expect(child.page.locator("html")).to_have_attribute("data-waiting", "elsewhere")


# As if the finger had come down while Python had the thread, so that the page hears of it late.
TAP_HEARD_LATE = """(name) => {
  const kinds = ["pointerdown", "pointerup", "click"];
  const events = kinds.map((kind) => new PointerEvent(kind, { bubbles: true, isPrimary: true }));
  const tap = () => events.forEach((event) => {
    const point = document.querySelector(`[data-point=${name}]`);
    const { x, y, width, height } = point.getBoundingClientRect();
    Object.defineProperty(event, "clientX", { value: x + width / 2 });
    Object.defineProperty(event, "clientY", { value: y + height / 2 });
    point.dispatchEvent(event);
  });
  new MutationObserver(tap).observe(document.documentElement, { attributeFilter: ["data-ready"] });
}"""


@pytest.mark.parametrize(
    ("link", "early", "moves"),
    [("", [], "c3,b2,a5"), ("", ["c4"], "c3,b2,c4"), ("#ariadne:6x6:a1,b1", [], "a1,b1")],
    ids=["same board", "after an early move", "unseen board"],
)
def test_a_tap_that_is_heard_late_counts_only_on_the_board_it_was_for(child, link, early, moves):
    child.open("#ariadne:6x6").tap("c3", "b2")
    carry_on = before_python(child, link)
    child.tap(*early)
    child.page.evaluate(TAP_HEARD_LATE, "f2" if early else "a5")
    carry_on()
    child.page.wait_for_timeout(300)
    child.sees(f"ariadne:6x6:{moves}")
