"""Each notice has an owner and an end, and a field's error is beside the field."""

import pytest

from tests.page.storage.test_saves import KEY
from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet


@pytest.mark.parametrize(
    "later",
    [lambda t: t.press("Français"), lambda t: t.wait(5000), lambda t: t.back()],
    ids=["link-changes", "time-passes", "screen-is-left"],
)
def test_copied_does_not_outlive_what_it_reports(later):
    tablet = Tablet("?rival=strider").press(
        "Settings", "Share or embed", "Copy: Link", "Copy: Code"
    )
    assert tablet.notice == "Copied. OK"
    assert later(tablet).notice == ""


def test_notices_take_turns_and_do_not_pile_up():
    tablet = Tablet("#chess:8x8", {KEY: "oops"})
    assert ("did not open" in tablet.notice, "damaged" in tablet.notice) == (True, False)
    assert ("damaged" in tablet.press("OK").notice, "did not open" in tablet.notice) == (
        True,
        False,
    )
    assert tablet.tap("c3").notice == ""


def test_a_bad_links_notice_ends_when_a_good_link_follows():
    assert Tablet("#chess:8x8").go("#snake:4x4").notice == ""


def test_not_saving_is_said_for_as_long_as_work_is_at_risk_and_ends_when_saving_works_again():
    tablet = Tablet("?rival=strider")
    tablet.storage.full = True
    assert "not saving" in tablet.tap("c3").notice
    tablet.storage.full = False
    assert tablet.wait().notice == ""
    denied = Tablet("#ariadne:5x5", None)
    assert "not saving" in denied.notice
    assert denied.press("OK").notice == ""
    assert denied.tap("c3").notice == denied.tap("b2").notice != ""


@pytest.mark.parametrize(
    ("address", "box", "typed", "complaint"),
    [
        ("?screen=paste", 0, "chess:8x8", "no game called"),
        ("?screen=join", 0, "hello", "no room with that code"),
        ("?screen=join", 0, "CDGHJM", "no room with that code"),
        ("?sheet=blank", 0, "数", "U+6570"),
        ("?sheet=blank", 1, "999", "1–200"),
        ("?sheet=puzzles", 0, "x", "0–99999"),
        ("?pit=map", 0, ">.?", "column 3"),
    ],
)
def test_a_fields_error_comes_straight_after_the_field_and_is_scrolled_to(
    address, box, typed, complaint
):
    tablet = Tablet(address, server=RoomServer()).wait()
    tablet.type(typed, box, enter="screen" in address).wait()
    elements = list(tablet.display.root.walk())
    after = elements[elements.index(tablet.boxes()[box]) + 1]
    assert complaint in after.text
    assert typed in str(tablet.boxes()[box]).replace("&gt;", ">")
    assert (tablet.notice, tablet.display.revealed) == ("", ["[data-reveal]"])


def test_an_error_is_not_scrolled_to_again_while_another_field_is_typed_in():
    tablet = Tablet("?sheet=blank&pages=999").wait()
    tablet.type("a").wait().type("ab").wait()
    assert len(tablet.display.revealed) == 1
