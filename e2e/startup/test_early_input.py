"""What a child does to the board before Python is ready."""

import time

import pytest
from playwright.sync_api import expect

from e2e.support.child import middle_of


def test_both_taps_of_a_line_are_kept_and_a_button_after_them(child):
    child.open("#snake:4x4").tap("a1-a2")
    carry_on = child.before_python()
    child.tap("a2-a3")
    child.press("Games")
    carry_on()
    child.is_on("home").do("back").sees("snake:4x4:a1-a2,a2-a3")


def test_an_early_tap_outlasts_a_reload_but_not_leaving(child):
    child.open("#ariadne:6x6").tap("c3")
    child.before_python()
    child.tap("a1")
    child.page.goto("about:blank")
    child.open().sees("ariadne:6x6:c3")
    child.before_python()
    child.tap("b2")
    child.reload()
    child.sees("ariadne:6x6:c3,b2")


@pytest.mark.parametrize(
    ("hall", "before", "deeds", "after"),
    [
        ("snakes:5x5", "a1-a2,c2-c3", "a2-a3-a3 c3-c4", "a1-a2,c2-c3,a2-a3"),
        ("snakes:5x5", "a1-a2,c2-c3", "a2-e5 a2-e4 a2-e3 a2-a3", "a1-a2,c2-c3,a2-a3"),
        ("snake:4x4", "a1-a2", "a2-a2-b3", "a1-a2"),
        ("ariadne:6x6", "c3,a1", "a1 b4 a1 c4", "c3,a1,b4"),
        ("ariadne:6x6", "c3,a1", "Undo c4", "c3"),
    ],
    ids=["one move", "after refusals", "letting go", "among refusals", "after Undo"],
)
def test_early_taps_count_as_later_ones_would_until_the_board_changes(
    child, hall, before, deeds, after
):
    child.open(f"#{hall}").tap(*before.split(","))
    carry_on = child.before_python()
    for deed in deeds.split():
        (child.press if deed.istitle() else child.tap)(deed)
    carry_on()
    child.sees(f"{hall}:{after}")


def test_an_early_button_is_not_pressed_on_another_game(child):
    child.open("#ariadne:6x6").tap("c3")
    carry_on = child.before_python()
    child.press("Undo")
    child.page.evaluate("location.hash = 'snake:4x4:a1-a2'")
    carry_on()
    child.sees("snake:4x4:a1-a2")


def test_a_click_that_no_pointer_made_is_kept(child):
    child.open("#ariadne:6x6").tap("c3")
    carry_on = child.before_python()
    child.point("b2").dispatch_event("click")
    carry_on()
    child.sees("ariadne:6x6:c3,b2")


def hold_through(wait, child, start, end=None):
    """On a busy machine, a finger would be down so long as to be resting. So its landing carries
    a time of its own, which is later than its lifting."""
    send = child.page.context.new_cdp_session(child.page).send

    def touch(kind, *places, **facts):
        points = [{"x": x, "y": y} for x, y in places]
        send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **facts})

    touch("touchStart", start, timestamp=time.time() + 60)
    wait()
    touch("touchMove", end or start)
    touch("touchEnd")
    child.page.wait_for_timeout(300)


@pytest.mark.parametrize(
    ("hall", "first", "early", "start", "end", "after"),
    [
        ("snake:4x4", "a1-a2", "", "a2", "b3", "a1-a2,a2-b3"),
        ("ariadne:6x6", "c3", "", "b2", "b2", "c3,b2"),
        ("ariadne:6x6", "c3", "b2", "e5", "e5", "c3,b2"),
    ],
    ids=["drag", "tap", "on a board that has changed"],
)
def test_a_finger_that_is_down_as_python_starts_carries_on(
    child, hall, first, early, start, end, after
):
    child.open(f"#{hall}").tap(first)
    carry_on = child.before_python()
    child.tap(*early.split())
    hold_through(carry_on, child, child.centre(start), child.centre(end))
    child.sees(f"{hall}:{after}")


@pytest.mark.parametrize("early", [[], ["Undo"]], ids=["first press", "second press"])
def test_a_button_that_is_held_as_python_starts_counts_once(child, early):
    child.open("#ariadne:6x6").tap("c3", "a1")
    carry_on = child.before_python()
    child.press(*early)
    child.page.wait_for_timeout(450)
    hold_through(carry_on, child, middle_of(child.button("Undo")))
    child.sees("ariadne:6x6:c3")


def test_a_finger_that_is_down_presses_nothing_in_the_panel_that_an_early_tap_opens(child):
    child.open("#ariadne:6x6").tap("c3")
    child.press("More")
    new_game = middle_of(child.button("New game"))
    carry_on = child.before_python()
    child.press("More")
    hold_through(carry_on, child, new_game)
    # The finger landed on the board that the child could see, so it makes a move there.
    expect(child.line).to_contain_text("Last move: d2")
    child.sees("ariadne:6x6:c3,d2")


def test_a_finger_that_is_down_presses_nothing_that_appears_under_it(child):
    child.open("#ariadne:6x6").tap("c3")
    child.press("Settings")
    spanish = middle_of(child.button("Español"))
    carry_on = child.before_python("?screen=more")
    hold_through(lambda: (carry_on(), child.is_on("more")), child, spanish)
    expect(child.page.locator("html")).to_have_attribute("lang", "en")
    child.page.wait_for_timeout(450)
    child.press("Español")
    expect(child.page.locator("html")).to_have_attribute("lang", "es")


def test_a_resting_thumb_is_in_the_way_of_no_early_drag_or_button(child):
    child.open("#snake:4x4").tap("a1-a2")
    carry_on, thumb = child.before_python(), (8, 600)
    a2, a3, a4 = ([thumb, child.centre(name)] for name in ("a2", "a3", "a4"))
    in_reach = child.button("Help: in reach")
    was_on = in_reach.get_attribute("aria-pressed")
    press = [thumb, middle_of(in_reach)]
    child.touches([thumb], 400, a2, a3, a4, [thumb], 450, press, [thumb], [])
    carry_on()
    child.sees("snake:4x4:a1-a2,a2-a4")
    expect(in_reach).not_to_have_attribute("aria-pressed", was_on)
    assert child.page.evaluate("visualViewport.scale") == 1


def test_in_a_frame_an_early_drag_does_not_scroll_the_host(child):
    child.open("#snake:4x4").tap("a1-a2")
    # A host on the game's own site, so that the frame may read the save.
    host = '<body style="height:3000px"><iframe src="./" width="600" height="450"></iframe>'
    child.page.route("**/host", lambda route: route.fulfill(body=host, content_type="text/html"))
    carry_on = child.hold_python()
    child.page.goto(child.site + "host")
    child.page.evaluate("scrollTo(0, 20)")
    child.frame = child.page.frames[1]
    child.sees("snake:4x4:a1-a2")
    child.touches(*([child.centre(name)] for name in ("a2", "a3", "a4")), [])
    carry_on()
    child.sees("snake:4x4:a1-a2,a2-a4")
    assert child.page.evaluate("scrollY") == 20


@pytest.mark.parametrize(
    ("hall", "first", "start", "end", "move"),
    [("snake:4x4", "a1-a2", "a2", "b3", "a2-b3"), ("ariadne:6x6", "c3,a1", "c3", "b2", "b2")],
)
def test_an_early_drag_is_kept(child, hall, first, start, end, move):
    child.open(f"#{hall}").tap(*first.split(","))
    carry_on = child.before_python()
    child.touches([child.centre(start)], 60, [child.centre(end)], 60, [])
    carry_on()
    child.sees(f"{hall}:{first},{move}")


# As if the finger had come down while Python had the thread, so that the page hears of it late.
TAP_HEARD_LATE = """(selector) => {
  const kinds = ["pointerdown", "pointerup", "click"];
  const events = kinds.map((kind) => new PointerEvent(kind, { bubbles: true, isPrimary: true }));
  const tap = () => events.forEach((event) => {
    const point = document.querySelector(selector);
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
    carry_on = child.before_python(link)
    child.tap(*early)
    child.page.evaluate(TAP_HEARD_LATE, "[data-point=f2]" if early else "[data-point=a5]")
    carry_on()
    child.page.wait_for_timeout(300)
    child.sees(f"ariadne:6x6:{moves}")


def test_a_second_press_that_is_heard_late_does_not_undo_the_first(child):
    child.open("#ariadne:6x6").tap("c3")
    carry_on, in_reach = child.before_python(), child.button("Help: in reach")
    was_on = in_reach.get_attribute("aria-pressed")
    child.touch(in_reach)
    child.page.evaluate(TAP_HEARD_LATE, "[data-do=toggle-help]")
    carry_on()
    child.page.wait_for_timeout(300)
    expect(in_reach).not_to_have_attribute("aria-pressed", was_on)
