"""A teacher's way in."""

import pytest

from dothall_page.platform.edition import Edition
from tests.fake_network import RoomServer
from tests.tablet import Tablet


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
    file = {"site": "file:///a.html", "edition": Edition(one_file=True)}
    tablet = Tablet("?screen=teachers", **(file if in_a_file else {"server": RoomServer()}))
    reached = set()
    for label in tablet.buttons()[1:]:
        reached.add(tablet.press(label).wait().screen)
        assert not tablet.notice
        tablet.back()
    online = set() if in_a_file else {"share", "new-class", "my-classes"}
    assert reached == {"tutorial", "lessons", "lesson-notes", "files", "print", "privacy"} | online
