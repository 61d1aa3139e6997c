"""Several children on one tablet, and one child on several."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dothall import BadCode
from dothall_page.features.learners.stars_code import MovedStars, read_code, write_code
from tests.page.storage.test_saves import KEY, STAR, VERSION_1, saved_games
from tests.support.fake_network import RoomServer
from tests.support.paths import SAVES
from tests.support.tablet import SITE, Tablet


def to_who(tablet):
    return tablet.press("Games", "Who is playing?")


def fish_and_bee(**options):
    """The release's save, and a second child who is at the tablet now."""
    return to_who(Tablet(stored={KEY: VERSION_1}, **options)).press("New player", "Bee")


def test_the_releases_save_is_the_first_learners_and_a_new_one_starts_afresh():
    tablet = fish_and_bee()
    assert (tablet.screen, tablet.progress, saved_games(tablet)) == ("tutorial", {}, [])
    assert tablet.app.settings.draw_options.help
    tablet.press("Skip").tap("c3", "c3").wait().tap("c3").press("Settings", "Français", "Retour")
    assert tablet.find(href="#me-bee")
    tablet.press("Jeux", "Qui joue", "Poisson")
    assert (tablet.code, tablet.progress) == ("ariadne:6x6:c3,b2", STAR)
    assert len(saved_games(tablet)) == 2
    assert to_who(tablet).press("Bee").code.startswith("ariadne:7x7:b2,c3,")
    assert "Jeux" in tablet.buttons()


def test_the_first_child_to_pick_a_picture_leaves_no_empty_learner_behind():
    tablet = to_who(Tablet()).press("Rocket")
    assert [*tablet.app.shared.tablet.learners.pictures.values()] == ["rocket"]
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
    assert tablet.back().back().code == "ariadne:7x7:b2"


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
    assert sleeping.settle().screen == "who"
    assert tablet.stored == after
    assert tablet.another_tab().progress == (STAR if who == "Bee" else {"tutorial": 1})
    assert ("ariadne:6x6" in str(after)) == (who == "Bee")
    assert len({key.split("/")[1] for key in after if "/game.1/" in key}) == 1


def test_a_child_resets_only_their_own_work_and_keeps_their_picture_and_settings():
    tablet = fish_and_bee().press("Skip", "Settings", "Projector")
    other = tablet.another_tab().press("Bee")
    assert "Remove Bee’s stars" in tablet.press("Reset").text
    tablet.press("Yes")
    assert (other.settle().progress, "was reset" in other.notice) == ({}, True)
    again = tablet.another_tab().press("Bee")
    assert (again.screen, again.app.settings.current["view"]) == ("tutorial", "projector")
    assert tablet.another_tab().press("Fish").progress == STAR


def test_clearing_the_browser_removes_every_learner_and_keeps_the_settings_in_use():
    tablet = fish_and_bee().press("Skip", "Settings", "Projector")
    again = tablet.go("?screen=backup").press("Clear this browser", "Yes").another_tab()
    assert (again.screen, again.app.settings.current["view"]) == ("tutorial", "projector")
    assert "Pick your picture" in to_who(again).text


def test_with_full_storage_a_childs_work_is_still_offered_after_the_tablet_changes_hands():
    tablet = fish_and_bee().press("Skip")
    tablet.storage.full = True
    to_who(tablet.tap("c3")).press("Fish", "Save a file")
    ((name, content),) = tablet.downloads.files
    assert (name, saved_games(Tablet("?screen=more").open_file(content))) == (
        "dothall-bee-2000-01-01.json",
        ["ariadne:7x7:b2,c3"],
    )
    assert to_who(tablet).press("Bee").game.moves == ("b2", "c3")


@pytest.mark.parametrize("damage", ["", "[]", '{"<b>": "fish"}', "[" * 9999], ids=range(4))
def test_a_damaged_list_loses_nobodys_stars(damage):
    tablet = fish_and_bee().press("Skip")
    tablet.stored["start/device/learners.1/"] = damage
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
    assert "have arrived" in tablet.press("Add me as a new player: Fish").text
    assert (tablet.progress, tablet.app.settings.draw_options.help) == (STAR, True)


def test_stars_never_join_another_childs_unasked():
    link = link_of(Tablet(stored={KEY: VERSION_1}))
    tablet = Tablet().press("Skip")
    assert tablet.go(link).press("Add me as a new player: Rocket").progress == STAR
    assert tablet.another_tab().press("Fish").progress == {"tutorial": 1}
    tablet.go("?screen=move-in").type(f"Look: <{SITE}{link}>.", enter=True).press("Fish")
    assert "Is that really you" in tablet.text
    assert tablet.press("No").another_tab().press("Fish").progress == {"tutorial": 1}
    assert tablet.press("Fish", "Yes").progress == STAR | {"tutorial": 1}
    assert tablet.press("Not my stars").reloaded().progress == {"tutorial": 1}


def test_stars_that_were_brought_can_be_taken_back_later_but_not_those_earned_since():
    sender = Tablet("#string:2x2", {KEY: VERSION_1}).tap("a1", "a2", "b1")
    tablet = Tablet().press("Skip").go(link_of(sender)).press("Fish", "Yes")
    later = tablet.reloaded("#string:2x2").tap("a1", "a2", "b1")
    to_who(later).press("Undo the stars")
    assert later.reloaded().progress == {"tutorial": 1, "best/string:2x2": 2}


@pytest.mark.parametrize("first", ["?screen=games", "?lesson=longer", "?screen=more"])
def test_a_tablet_that_has_only_been_looked_at_is_empty(first):
    tablet = Tablet(first, {"dothall.snapshot.1": "1"}).wait()
    tablet.go(link_of(Tablet(stored={KEY: VERSION_1}))).press("Add me as a new player: Fish")
    assert tablet.another_tab().screen == "play"


def test_taking_stars_says_before_and_after_what_a_qr_code_cannot_hold():
    sender, warning = Tablet(stored={KEY: VERSION_1}), "A QR code holds only stars, settings"
    tablet = Tablet(link_of(sender))
    assert warning in sender.text
    assert warning in tablet.text
    assert warning in tablet.press("Add me").text
    tablet.open_file(sender.press("Save it all as a file").downloads.files[0][1])
    assert ("Added: 2 games." in tablet.text, len(saved_games(tablet))) == (True, 2)


def test_a_version_1_link_opens_whole():
    marks = {"pack/ariadne:5x5/strider/0": 2, "puzzle/1/1": 1, "puzzle/1/2": 1}
    moved = read_code((SAVES / "stars-1.txt").read_text())
    assert moved == ("bee", marks, {"lang": "fr"}, {})


@given(
    st.dictionaries(
        st.text(max_size=8) | st.integers(0, 30).map("puzzle/1/{}".format), st.integers(0, 3)
    )
)
def test_any_progress_survives_the_trip(progress):
    assert read_code(write_code(MovedStars("key", progress, {}))).progress == progress


def test_a_code_that_is_cut_or_changed_is_refused_and_never_misread():
    moved = MovedStars("bee", STAR, {})
    code = write_code(moved)
    for at in range(len(code)):
        for damaged in code[:at], f"{code[:at]}Q{code[at + 1 :]}":
            try:
                found = read_code(damaged)
            except BadCode:
                continue
            assert found == moved
    assert "cut short" in Tablet(f"?screen=move-in#{code[:30]}").problems[0]


@pytest.mark.parametrize("teaching", [False, True])
def test_whoever_has_only_a_seat_or_a_class_is_a_learner_and_keeps_it(teaching):
    teacher = Tablet("?screen=new-class", server=RoomServer()).press("Open the class")
    first = teacher if teaching else Tablet(teacher.address, server=teacher.server)
    second = first.another_tab("?screen=who").press("New player", "Bee").go(teacher.address)
    assert second.screen == "between"
    assert teaching or second.line != first.line


def test_removing_the_learner_who_opened_a_class_leaves_the_class():
    teacher = fish_and_bee(server=RoomServer()).go("?screen=new-class").press("Open the class")
    tab = to_who(teacher.another_tab("?screen=who").press("Bee")).press("Remove", "Yes", "Fish")
    assert tab.go("?screen=my-classes").press("Open ").screen == "class"


@pytest.mark.parametrize("opened", ["its own address", "an embed"])
def test_after_not_me_the_next_child_gets_none_of_the_last_childs_game(opened):
    link = "?rival=saver#ariadne:7x7"
    bee = fish_and_bee().go(link).tap("d4").wait()
    frame = "0" if opened == "an embed" else None
    tab = Tablet(link if frame else bee.address, bee.stored, frame=frame)
    assert tab.code == bee.code
    assert "Back" not in tab.press("Not me").buttons()
    assert tab.press("Fish").code == "ariadne:7x7"
    assert bee.another_tab().press("Bee").code == bee.code


def test_until_a_child_says_who_they_are_no_way_leads_to_the_last_childs_work():
    bee = fish_and_bee().press("Skip").tap("c3")
    tab = bee.another_tab()
    assert "Back" not in tab.buttons()
    assert tab.press("Teachers", "Back").screen == "who"
    for address in "?screen=games", "?screen=saved-games", "?screen=play":
        assert tab.go(address).screen == "who"
    bee.go("?lesson=longer").press("Not me")
    assert bee.back().screen == bee.reloaded().screen == "who"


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


def test_not_me_is_remembered_through_a_reload_on_a_tablet_with_one_player():
    tablet = Tablet("?lesson=longer&task=2").answer(1).go("?lesson=longer").press("Not me")
    assert "Back" not in tablet.reloaded().buttons()
    assert "Start" in tablet.reloaded("?lesson=longer").press("New player", "Bee").buttons()
