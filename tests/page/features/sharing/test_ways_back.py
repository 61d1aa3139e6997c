"""A pupil who was sent to one thing cannot be stranded away from it."""

import pytest

from dothall.lessons.built_in import LESSONS
from tests.page.features.sharing.test_pupils_pages import lesson_file
from tests.support.lesson_driver import TabletHands
from tests.support.tablet import Tablet

OWN = LESSONS["longer"]._replace(name="", title="Friday")
PLACES = {"link": {}, "frame": {"frame": "0"}, "sandbox": {"frame": "0", "stored": None}}


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("lesson", ["longer", f"own#{OWN.code}"], ids=["built-in", "own"])
def test_a_lesson_that_was_shared_has_no_way_out(lesson, place):
    tablet = Tablet(f"?for=pupils&lesson={lesson}", **PLACES[place]).wait()
    assert "Back" not in tablet.buttons()
    tablet = tablet.press("Start", "Lesson", "Hand in", "Back").reloaded().wait()
    assert (tablet.screen, "Back" in tablet.buttons()) == ("lesson", False)


def test_any_embed_of_a_lesson_has_no_way_out_but_its_file_has_the_games():
    assert "Back" not in Tablet("?lesson=longer", frame="0").buttons()
    assert Tablet("", **lesson_file()).press("Back", "My lesson", "Back").screen == "home"


@pytest.mark.parametrize("frame", [None, "0"])
def test_a_pupil_who_gets_out_of_a_lesson_anyway_is_led_back(frame):
    tablet = Tablet("?for=pupils&lesson=longer", frame=frame).act_on("games").reloaded()
    assert tablet.press("My lesson").screen == "lesson"


@pytest.mark.parametrize("frame", [None, "0"])
@pytest.mark.parametrize(
    ("address", "label"),
    [
        ("?pit=puzzle-3", "My puzzle"),
        ("?screen=lab", "My picture"),
        ("?screen=practice&topic=longer&level=1&seed=4", "My questions"),
    ],
)
def test_every_page_that_back_passes_leads_to_what_was_shared(address, label, frame):
    def opened():
        return Tablet(f"{address}&for=pupils", frame=frame).wait()

    start = opened().app.router.route
    for backs in (1, 2):
        tablet = opened().press(*["Back"] * backs)
        # A frame that is opened afresh has the address that it was embedded with.
        tablet = tablet.reloaded(f"{address}&for=pupils" if frame else None)
        assert tablet.press(label).app.router.route == start
    assert opened().press("Back", "Back", "Back").app.router.route == start


def test_a_shared_puzzle_is_offered_after_going_on_to_others():
    tablet = Tablet("?for=pupils&puzzle=2-17", frame="0").wait().press("Next puzzle").wait()
    assert "puzzle=2-17" in tablet.press("Games").reloaded().press("My puzzle").address


def test_a_shared_map_is_offered_on_the_games_page():
    tablet = Tablet("?pit=map").wait().press("Share or embed")
    link = tablet.find(id="link")[0].text.removeprefix(tablet.site)
    assert "A map to play" in Tablet(link).press("Back").reloaded().press("My map").text


def test_a_link_that_does_not_open_is_not_offered_again():
    assert "My lesson" not in Tablet("?for=pupils&lesson=nonsense").reloaded().buttons()
    assert not {"My lesson", "My map"} & {*Tablet("?pit=menu").press("Back").buttons()}


def test_a_frame_that_cannot_save_offers_a_tab_and_then_hand_in():
    tablet = Tablet("?for=pupils&lesson=longer&task=2", None, frame="0").wait()
    assert tablet.notice == "This browser is not saving your work here. Open in a new tab OK"
    TabletHands(tablet.press("OK")).do_task()
    assert tablet.notice.endswith("Before you go, use Hand in. Hand in")
    assert tablet.press("Hand in").wait().find(id="hand-in-code")
    assert tablet.notice == "This browser is not saving your work. Save a file"
