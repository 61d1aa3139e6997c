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
