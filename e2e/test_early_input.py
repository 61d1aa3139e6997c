"""What a child does to the board before Python is ready."""

import pytest


def test_both_taps_of_a_line_are_kept_and_a_button_after_them(child):
    child.open("#snake:4x4").tap("a1-a2")
    carry_on = child.before_python()
    child.tap("a2-a3")
    child.press("Rules")
    carry_on()
    child.is_on("rules").do("back").sees("snake:4x4:a1-a2,a2-a3")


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


@pytest.mark.parametrize("taps", ["a2-a3-a3", "a2-a2-a3", "a2-a3-c3-c4", "a2-e5-a2-a3"])
def test_the_first_legal_line_among_early_taps_is_played(child, taps):
    child.open("#snakes:5x5").tap("a1-a2", "c2-c3")
    carry_on = child.before_python()
    child.tap(taps)
    carry_on()
    child.sees("snakes:5x5:a1-a2,c2-c3,a2-a3")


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
    carry_on = child.before_python(link)
    child.tap(*early)
    child.page.evaluate(TAP_HEARD_LATE, "f2" if early else "a5")
    carry_on()
    child.page.wait_for_timeout(300)
    child.sees(f"ariadne:6x6:{moves}")
