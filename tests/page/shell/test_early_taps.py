"""Playing back what was done while Python was loading."""

import json

import pytest

from dothall.core.grid import point_named
from dothall_page.shell.early_taps import replay
from dothall_page.shell.gestures import Gestures
from tests.support.tablet import Tablet


def tap(name, time):
    x, y = (100 * (place + 1) for place in point_named(name))
    facts = {"id": 1, "x": x, "y": y, "point": name, "spacing": 100, "margin": 100}
    facts |= {"finger": True, "first": True, "time": time, "control": ""}
    return [{"type": kind, **facts} for kind in ("pointerdown", "pointerup", "click")]


def after_loading(address, seen, deeds, milliseconds_apart=1000):
    """A deed is a point's name or a button's verb."""
    tablet, events = Tablet(address), []
    for number, deed in enumerate(deeds.split()):
        time = number * milliseconds_apart
        press = [{"type": "click", "time": time, "verb": deed}]
        events += tap(deed, time) if deed[-1].isdigit() else press
    replay(json.dumps({"code": seen, "events": events}), tablet.app, Gestures())
    tablet.settle()
    return tablet


@pytest.mark.parametrize("deeds", ["c4", "undo", "new-game", "rules"])
def test_nothing_counts_if_another_board_opens(deeds):
    tablet = after_loading("#ariadne:6x6:c3,b2", "ariadne:5x5:c3,b2", deeds)
    assert (tablet.screen, tablet.code) == ("play", "ariadne:6x6:c3,b2")


@pytest.mark.parametrize(
    ("deeds", "moves"),
    [
        ("c4 f2", "c3,b2,c4"),
        ("undo undo undo", "c3"),
        ("undo a1", "c3"),
        ("toggle-help c4", "c3,b2,c4"),
        ("c4 undo a5", "c3,b2,a5"),
        ("redo no-such-button c4", "c3,b2,c4"),
    ],
)
def test_taps_count_while_the_board_is_the_one_seen_and_each_button_once(deeds, moves):
    seen = "ariadne:6x6:c3,b2"
    assert after_loading(f"#{seen}", seen, deeds).code == f"ariadne:6x6:{moves}"


def test_nothing_counts_after_a_button_that_leaves_the_game():
    seen = "ariadne:6x6:c3,b2"
    tablet = after_loading(f"#{seen}", seen, "games c4 undo")
    assert tablet.screen == "home"
    tablet.press("Back")
    assert tablet.code == seen


@pytest.mark.parametrize(("gap", "moves"), [(150, "a1-a2,a2-b3"), (600, "a1-a2")])
def test_a_double_tap_keeps_hold_of_a_dot_and_a_slower_one_lets_go(gap, moves):
    seen = "snake:4x4:a1-a2"
    assert after_loading(f"#{seen}", seen, "a2 a2 b3", gap).code == f"snake:4x4:{moves}"
