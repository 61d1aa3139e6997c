"""A teacher's way in."""

import pytest

from dothall_page.platform.packaging import Packaging
from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet


def test_it_is_one_tap_from_every_first_screen():
    newcomer = Tablet()
    assert newcomer.screen == "tutorial"
    assert newcomer.press("Teachers").screen == "teachers"
    newcomer.press("Back", "Skip")
    assert newcomer.another_tab().press("Teachers").screen == "teachers"
    newcomer.go("?screen=who").press("New player", "Kite")
    shared = newcomer.another_tab()
    assert (shared.screen, shared.press("Teachers").screen) == ("who", "teachers")


def test_a_page_that_was_set_up_for_pupils_does_not_offer_it():
    for address in "?only=ariadne", "?only=snake", "?lesson=first-game&task=1&for=pupils":
        assert "Teachers" not in Tablet(address).buttons()


@pytest.mark.parametrize("in_a_file", [False, True])
def test_each_of_its_buttons_leads_to_something_that_this_copy_can_do(in_a_file):
    file = {"site": "file:///a.html", "packaging": Packaging(one_file=True)}
    tablet = Tablet("?screen=teachers", **(file if in_a_file else {"server": RoomServer()}))
    reached = set()
    for label in tablet.buttons()[1:]:
        reached.add(tablet.press(label).wait().screen)
        assert not tablet.notice
        tablet = tablet.reloaded("?screen=teachers")
    online = set() if in_a_file else {"share", "class", "which-class", "my-classes"}
    anywhere = {"tutorial", "lessons", "lesson-notes", "files", "print", "privacy", "backup"}
    assert reached == {"unit"} | anywhere | online


def test_a_lessons_link_for_pupils_leads_to_no_answers():
    pupil = Tablet("?for=pupils&lesson=snake-numbers").wait()
    seen = {*pupil.buttons(), *pupil.act_on("games").buttons()}
    assert pupil.screen == "home"
    for address in "screen=tutorial", "rival=strider":
        seen |= {*Tablet(f"?for=pupils&{address}").buttons()}
    pupil.go("?screen=who").press("Bee").go("?screen=who").press("New player", "Kite")
    seen |= {*pupil.another_tab("?for=pupils").buttons()}
    assert not seen & {"Teachers", "For teachers", "For the teacher", "Lessons"}


def test_a_file_offers_no_link_and_says_what_to_do_for_ipads():
    tablet = Tablet("?screen=teachers", site="file:///a.html", packaging=Packaging(one_file=True))
    assert "For iPads, put the one file on" in tablet.text
    assert tablet.press("Longer").buttons()[1] == "One file, or SCORM"


def test_an_empty_report_leads_straight_to_a_box_for_codes():
    tablet = Tablet("?screen=lessons").press("The year’s report").wait()
    assert tablet.press("Snake numbers").boxes()
    assert "screen=add-hand-ins&lesson=snake-numbers" in tablet.address


def test_nor_does_it_lead_to_them_by_paper_or_by_a_class():
    home = Tablet("?for=pupils&screen=games", server=RoomServer())
    assert {"Open a class", "My classes", "Join a room"} & {*home.buttons()} == {"Join a room"}
    sheets = {*home.press("Share and settings", "Print").wait().buttons()}
    assert {"Pupil’s sheet and key", "Teacher’s notes", "Blank boards"} & sheets == {"Blank boards"}
