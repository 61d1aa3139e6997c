import pytest
from playwright.sync_api import expect


def test_only_a_lone_tap_makes_a_move(child):
    child.open("#ariadne:7x7")
    (x, y), far = child.centre("c3"), child.centre("f6")
    gap = child.centre("d3")[0] - x

    child.touches([(x, y)], [(x, y), far], [])  # a second finger
    child.touches([(x, y)], [(x, y - 60)], [(x, y - 200)], [])  # a scroll
    child.touches([(x, y)], [(x + 80, y)], [(x, y)], [])  # there and back
    child.page.mouse.click(x, y, button="right")
    assert child.code == "ariadne:7x7"

    child.page.wait_for_timeout(450)
    child.page.mouse.move(x + 0.4 * gap, y + 0.4 * gap)
    child.page.mouse.down()
    assert child.code == "ariadne:7x7"
    child.page.mouse.up()
    child.sees("ariadne:7x7:c3")

    child.touches([(x, y)], [(x, y), far], [(x - 40, y + 40), (far[0] + 40, far[1] - 40)], [])
    assert child.code == "ariadne:7x7:c3"  # a pinch


def test_a_double_tap_across_two_pillars_is_one_move(child):
    child.open("#ariadne:7x7")
    (left, y), (right, _) = child.centre("c3"), child.centre("d3")
    session = child.page.context.new_cdp_session(child.page)
    start = child.page.evaluate("Date.now() / 1000")
    # The events carry their own times, so that a busy machine cannot stretch the gap.
    for number, shift in enumerate((-6, None, 6, None)):
        points = [] if shift is None else [{"x": (left + right) / 2 + shift, "y": y}]
        event = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
        session.send("Input.dispatchTouchEvent", event | {"timestamp": start + number * 0.07})
    child.page.wait_for_timeout(300)
    child.sees("ariadne:7x7:c3")


def test_a_pen_plays_too(child):
    child.open("#ariadne:5x5")
    x, y = child.centre("b4")
    session = child.page.context.new_cdp_session(child.page)
    for kind in "mousePressed", "mouseReleased":
        event = {"type": kind, "x": x, "y": y, "button": "left", "pointerType": "pen"}
        session.send("Input.dispatchMouseEvent", event)
    child.sees("ariadne:5x5:b4")


THUMB = 4, 900


@pytest.mark.parametrize("resting", [THUMB, (4, 500), "f6"], ids=["edge", "floor", "board"])
def test_a_resting_finger_blocks_neither_the_board_nor_its_buttons(child, resting):
    child.open("#ariadne:7x7")
    hand = child.centre(resting) if isinstance(resting, str) else resting
    drifted, box = (hand[0] + 3, hand[1] - 18), child.button("Undo").bounding_box()
    undo = box["x"] + 20, box["y"] + 20
    steps = [[hand], 1200, [drifted]]
    for spot in *map(child.centre, ("c3", "b2", "c4")), undo:
        steps += [drifted, spot], 50, [drifted], 100
    child.touches(*steps, [])
    child.page.wait_for_timeout(500)
    child.sees("ariadne:7x7:c3,b2")


@pytest.mark.parametrize("thumb", [[], [THUMB]], ids=["alone", "with-a-thumb"])
def test_a_thread_is_pulled_from_its_head_with_a_preview(child, thumb):
    child.open("#ariadne:5x5:a1,e4")
    a1, b2, b3 = map(child.centre, ("a1", "b2", "b3"))
    child.page.evaluate("""new MutationObserver(
      () => window.seen ||= document.querySelector(".pulled"),
    ).observe(document, {subtree: true, childList: true})""")
    child.touches(*([thumb, 500] if thumb else []), *([*thumb, at] for at in (a1, b2, b3)), thumb)
    child.sees("ariadne:5x5:a1,e4,b3")
    assert child.page.evaluate("[Boolean(seen), visualViewport.scale]") == [True, 1]


def test_the_second_half_of_a_double_tap_presses_nothing_that_has_just_appeared(child):
    child.open("?sums=asked#ariadne:5x5:a1,e4").press("Games")
    child.double_tap(child.frame.locator(".game-tile").first)
    assert child.screen == "map"
    child.double_tap(child.button("Back"))
    assert child.screen == "home"
    child.press("Back")
    child.tap("b3")
    child.press("5")
    child.double_tap(child.button("OK"))
    assert (child.screen, child.code) == ("play", "ariadne:5x5:a1,e4,b3")
    child.double_tap(child.button("Undo"))
    assert child.code == "ariadne:5x5:a1"

    downloads = []
    child.page.on("download", lambda download: downloads.append(download))
    child.press("Print")
    expect(child.page.locator(".paper")).to_be_visible()
    child.double_tap(child.button("Download PDF"))
    child.page.wait_for_timeout(1500)
    assert len(downloads) == 1
