"""Several children on one tablet, and one child on several."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dothall import BadCode
from dothall_page.state.progress_code import Luggage, read_code, write_code
from dothall_page.state.saves import KEY
from tests.fake_network import RoomServer
from tests.tablet import SITE, Tablet
from tests.test_saves import STAR, VERSION_1, saved_games

SAVES = Path(__file__).parent / "saves"


def to_who(tablet):
    return tablet.press("Games", "Who is playing?")


def fish_and_bee(**options):
    """The release's save, and a second child who is at the tablet now."""
    return to_who(Tablet(stored={KEY: VERSION_1}, **options)).press("New player", "Bee")


def test_the_releases_save_is_the_first_learners_and_a_new_one_starts_afresh():
    tablet = fish_and_bee()
    assert (tablet.screen, tablet.progress, saved_games(tablet)) == ("tutorial", {}, [])
    assert tablet.app.settings.draw_options.help
    tablet.press("Skip").tap("c3", "c3").wait().tap("c3").press("More", "Français", "Retour")
    assert tablet.find(href="#me-bee")
    tablet.press("Jeux", "Qui joue", "Poisson")
    assert (tablet.code, tablet.progress) == ("ariadne:6x6:c3,b2", STAR)
    assert len(saved_games(tablet)) == 2
    assert to_who(tablet).press("Bee").code.startswith("ariadne:5x5:c3,")
    assert "Jeux" in tablet.buttons()


def test_the_first_child_to_pick_a_picture_leaves_no_empty_learner_behind():
    tablet = to_who(Tablet()).press("Rocket")
    assert [*tablet.app.router._maker.tablet.learners.pictures.values()] == ["rocket"]
    assert tablet.another_tab().screen == "tutorial"


def test_a_new_tab_asks_who_but_a_reload_and_a_link_do_not():
    bee = fish_and_bee().press("Skip")
    assert bee.reloaded().screen == bee.another_tab("#snake:4x4").screen == "play"
    other = bee.another_tab()
    assert other.screen == "who"
    assert other.press("Fish").progress == STAR
    assert bee.reloaded().progress == {"tutorial": 1}


def test_back_does_not_lead_to_the_last_childs_game():
    tablet = fish_and_bee()
    assert tablet.back().back().code == "ariadne:5x5"


def test_each_learner_has_a_seat_of_their_own_in_a_class():
    teacher = Tablet("?screen=new-class", server=RoomServer()).press("Open the class")
    tablet = fish_and_bee(server=teacher.server)
    names = [tablet.another_tab(teacher.address).press(who).line for who in ("Fish", "Bee", "Fish")]
    assert names[0] == names[2] != names[1]


@pytest.mark.parametrize("who", ["Fish", "Bee"])
def test_removing_a_learner_removes_only_what_is_theirs(who):
    tablet = fish_and_bee().press("Skip").tap("c3")
    sleeping = tablet.another_tab().press(who)
    to_who(to_who(tablet).press(who)).press("Remove", "Yes")
    after = dict(tablet.stored)
    assert sleeping.tap("a1").screen == "who"
    assert tablet.stored == after
    assert tablet.another_tab().progress == (STAR if who == "Bee" else {"tutorial": 1})
    games = [key for key in after if ".games." in key]
    assert [".of." in key for key in games] == [who == "Fish"]


def test_reset_removes_every_learner_and_keeps_the_settings_in_use():
    tablet = fish_and_bee().press("Skip", "More", "Projector")
    other = tablet.another_tab().press("Bee")
    tablet.press("Reset", "Yes")
    assert other.tap("c3").progress == {}
    assert sorted(tablet.stored) == ["dothall.era", KEY]
    again = tablet.another_tab()
    assert (again.screen, again.app.settings.current["view"]) == ("tutorial", "projector")


def test_with_full_storage_nobody_is_switched_away_from_unsaved_work():
    tablet = fish_and_bee().press("Skip")
    tablet.storage.full = True
    to_who(tablet.tap("c3")).press("Fish")
    assert "not saving" in tablet.notice
    assert tablet.game.moves == ("c3",)


@pytest.mark.parametrize("damage", ["", "[]", '{"<b>": "fish"}', "[" * 9999])
def test_a_damaged_list_loses_nobodys_stars(damage):
    tablet = fish_and_bee().press("Skip")
    tablet.stored["dothall.learners.1"] = damage
    assert tablet.another_tab().press("Rocket").progress == {"tutorial": 1}
    assert tablet.another_tab().press("Fish").progress == STAR


def test_version_1_learners_open_whole():
    tablet = Tablet(stored=json.loads((SAVES / "learners-1.json").read_text()))
    assert {"Fish, 1 star", "Bee, 1 star"} <= {*tablet.buttons()}
    assert tablet.press("Bee").progress == {"tutorial": 2}


def link_of(tablet):
    to_who(tablet).press("Take my stars")
    return re.search(r"http\S+", tablet.text)[0].removeprefix(SITE)


def test_stars_move_to_an_empty_tablet_with_their_picture_and_settings():
    link = link_of(Tablet(stored={KEY: VERSION_1}))
    assert link.startswith("?screen=move-in#")
    tablet = Tablet(link)
    assert tablet.stored == {}
    assert "have arrived" in tablet.press("Add me as a new player: Fish").notice
    assert (tablet.progress, tablet.app.settings.draw_options.help) == (STAR, True)


def test_stars_never_join_another_childs_unasked():
    link = link_of(Tablet(stored={KEY: VERSION_1}))
    tablet = Tablet().press("Skip")
    assert tablet.go(link).press("Add me as a new player: Rocket").progress == STAR
    assert tablet.another_tab().press("Fish").progress == {"tutorial": 1}
    tablet.go("?screen=move-in").type(f"Look: <{SITE}{link}>.", enter=True).press("Fish")
    assert tablet.progress == STAR | {"tutorial": 1}


def test_a_version_1_link_opens_whole():
    luggage = read_code((SAVES / "stars-1.txt").read_text())
    assert luggage == ("bee", STAR | {"puzzle/1/1": 1, "puzzle/1/2": 1}, {"lang": "fr"})


@given(
    st.dictionaries(
        st.text(max_size=8) | st.integers(0, 30).map("puzzle/1/{}".format), st.integers(0, 3)
    )
)
def test_any_progress_survives_the_trip(progress):
    assert read_code(write_code(Luggage("key", progress, {}))).progress == progress


def test_a_code_that_is_cut_or_changed_is_refused_and_never_misread():
    luggage = Luggage("bee", STAR, {})
    code = write_code(luggage)
    for at in range(len(code)):
        for damaged in code[:at], f"{code[:at]}Q{code[at + 1 :]}":
            try:
                found = read_code(damaged)
            except BadCode:
                continue
            assert found == luggage
    assert "cut short" in Tablet(f"?screen=move-in#{code[:30]}").problems[0]


@pytest.mark.parametrize("teaching", [False, True])
def test_whoever_has_only_a_seat_or_a_class_is_a_learner_and_keeps_it(teaching):
    teacher = Tablet("?screen=new-class", server=RoomServer()).press("Open the class")
    first = teacher if teaching else Tablet(teacher.address, server=teacher.server)
    second = first.another_tab("?screen=who").press("New player", "Bee").go(teacher.address)
    assert second.screen == "between"
    assert teaching or second.line != first.line


def test_removing_a_teacher_warns_about_the_private_link():
    teacher = fish_and_bee(server=RoomServer()).go("?screen=new-class").press("Open the class")
    tab = teacher.another_tab("?screen=who")
    assert "private link" in to_who(tab.press("Bee")).press("Remove").text
    assert "private link" not in to_who(tab.press("No", "Fish")).press("Remove").text


@pytest.mark.parametrize("link", ["?puzzle=1-1", "?rival=saver#ariadne:7x7:d4,a2"])
def test_a_lesson_link_goes_straight_there_and_says_whose_work_it_will_be(link):
    tab = fish_and_bee().another_tab(link).wait(60_000)
    assert "Playing as Bee" in tab.notice
    assert (tab.press("Not me", "Fish").address, tab.progress) == (link, STAR)
    assert not tab.reloaded().notice


def test_arriving_stars_say_why_they_get_another_picture_or_none():
    link, tablet = link_of(Tablet(stored={KEY: VERSION_1})), Tablet().press("Skip")
    assert "Someone here is Fish already" in tablet.go(link).text
    for _ in range(11):
        tablet.go(link).press("Add me")
    assert "has no room for another player" in tablet.go(link).text
