"""The Book collects the steps that a child lays, and nobody else's."""

import pytest

from dothall.core.grid import point_named
from dothall.games.ariadne.step_book import WAYS, Way, top_levels
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.game import GameTask
from dothall_page.features.learners.stars_code import MovedStars, read_code, write_code
from dothall_page.widgets.sticker import colour_of
from tests.page.features.classes.test_class_lists import scanning, teacher  # noqa: F401
from tests.page.features.classes.test_partners import adding
from tests.page.features.learners.test_learners import fish_and_bee, link_of, to_who
from tests.page.features.play.test_tutorial import follow_the_hand
from tests.page.features.rooms.test_friendly_rooms import joining, play
from tests.support.fake_moodle import Moodle
from tests.support.fake_network import RoomServer
from tests.support.paths import SAVES
from tests.support.tablet import Tablet

# ruff: noqa: F811

A_GAME = Lesson("Play", (GameTask(),))


def book(tablet):
    return tablet.app.saves.book


def cue(tablet):
    return tablet.find(**{"class": "finds"})[0].text


def entry(start, end):
    return Way.of((point_named(start), point_named(end))).entry


def lay_a_step(tablet):
    """Make the first two legal moves of the side that is to move, and let any rival reply."""
    for _ in range(2):
        tablet.tap(tablet.wait().app.router.screen._part.position.legal_moves()[0])
    assert tablet.code.count(",") >= 1
    return tablet


def test_each_legal_step_is_kept_once_and_outlasts_undo_and_a_reload():
    tablet = Tablet("#string:5x5").tap("a1")
    assert book(tablet) == {}
    tablet.tap("b3", "b4", "e3").press("Undo", "Undo").tap("c2")
    assert book(tablet.reloaded()) == {"2,1": 2, "3,0": 2}
    assert tablet.app.saves.stickers == 2


def test_a_links_steps_a_rivals_and_another_games_lines_are_not_collected():
    tablet = Tablet("?rival=strider#ariadne:6x6:a1,f1,a3,f2").tap("c5").wait()
    assert (tablet.game.cursor, book(tablet)) == (6, {"2,2": 2})
    assert tablet.go("#snake:4x4").tap("a1-b2").game.played
    assert book(tablet) == {"2,2": 2}


def test_a_step_whose_sum_is_asked_is_collected_only_once_it_is_laid():
    tablet = Tablet("?sums=asked#string:5x5").tap("a1", "c2")
    assert book(tablet) == {}
    assert book(tablet.answer(5)) == {"2,1": 2}


def test_the_tutorial_collects_only_what_it_lets_stand_and_opens_again_if_it_is_left():
    tablet = Tablet().tap("a1").wait().tap("a2")
    assert (tablet.code.endswith("a2"), book(tablet)) == (False, {})
    assert book(follow_the_hand(tablet)) == {entry("a1", tablet.code[-2:]): 2}
    assert tablet.another_tab().screen == "tutorial"


def test_a_puzzle_collects_the_childs_try_alone():
    tablet = Tablet("?puzzle=2-1").wait()
    head = tablet.code[-5:-3]
    assert book(tablet.tap("a5").wait()) == {entry(head, "a5"): 2}


def test_of_two_people_at_one_tablet_only_sun_collects_even_after_they_swap_sides():
    tablet = Tablet("#ariadne:5x5").tap("b3", "c1", "a4", "b5", "b2", "e2")
    assert book(tablet) == {"1,1": 2, "2,1": 2}
    tablet.press("Rematch").tap("a1", "e1", "a2", "e3")
    assert book(tablet) == {"1,1": 2, "2,1": 2, "2,0": 2}


def test_a_partners_steps_in_a_lesson_and_steps_that_are_only_tried_out_are_not_collected():
    lesson = Lesson("Pair", (GameTask(rival=""),))
    tablet = Tablet(f"?lesson=own&task=1#{lesson.code}").tap("a1", "e1", "a2", "e3")
    assert book(tablet) == {"1,0": 2}
    assert tablet.go("?screen=try-out#string:5x5").tap("a1", "c2").code.endswith("c2")
    assert book(tablet) == {"1,0": 2}


def test_in_a_room_each_child_gets_their_own_steps():
    one = Tablet("?room=new#ariadne:5x5", server=RoomServer())
    two = joining(one)
    play([one, two], ["a1", "e1", "a2", "e3"])
    assert (book(one), book(two)) == ({"1,0": 2}, {"2,0": 2})


def test_a_lesson_collects_but_not_for_a_teacher_or_in_a_learning_platform():
    assert book(lay_a_step(Tablet(f"?lesson=own&task=1#{A_GAME.code}")))
    assert not book(lay_a_step(Tablet(f"?screen=try-lesson&lesson=own&task=1#{A_GAME.code}")))
    assert not book(lay_a_step(Moodle(A_GAME).launch().press("Start")))


def test_the_projector_collects_nothing_and_its_book_says_so():
    tablet = lay_a_step(Tablet("?view=projector#string:5x5"))
    assert not book(tablet)
    assert "does not collect" in tablet.go("?view=projector&screen=book").text


def test_two_pupils_who_share_a_tablet_in_a_class_collect_nothing(teacher):
    alone, shared = scanning(teacher, 3), adding(teacher, scanning(teacher, 1), 2)
    for tablet in alone, shared:
        tablet.go(f"{tablet.address.partition('#')[0]}&puzzle=2-1").wait().tap("a5")
        assert "Yes!" in tablet.line
    assert (len(book(alone)), len(book(shared))) == (1, 0)


def test_each_learner_has_their_own_book_which_waits_until_the_page_knows_who_is_playing():
    bee = lay_a_step(fish_and_bee().go("#string:5x5"))
    assert bee.another_tab().go("?screen=book").screen == "who"
    assert (book(bee), book(bee.another_tab().press("Fish"))) == ({"1,0": 2}, {})


def test_a_first_find_has_a_brief_cue_that_adds_no_button_and_keeps_off_the_head():
    tablet = Tablet("#string:6x6").tap("a1", "e4")
    buttons = tablet.buttons()
    assert cue(tablet) == ""
    assert (cue(tablet.wait(800)), tablet.buttons()) == ("New sticker! 25 tiles", buttons)
    assert tablet.find(**{"class": "find find-left find-low"})
    assert cue(tablet.wait(1800)) == ""
    assert cue(tablet.press("Undo").tap("d5").wait(800)) == ""
    assert cue(tablet.press("Undo").tap("f1").wait(800)) == "Another way! 25 tiles"
    assert cue(tablet.press("Rules", "Back")) == ""


def test_with_no_numbers_a_step_is_collected_in_silence():
    tablet = Tablet("?notation=plain#string:5x5").tap("a1", "c2").wait(800)
    assert (cue(tablet), book(tablet)) == ("", {"2,1": 2})


def test_two_ways_to_one_number_differ_in_colour():
    assert len({(way.tiles, colour_of(way)) for way in WAYS}) == len(WAYS)


def test_a_file_says_what_it_adds_to_the_book_and_reset_what_it_removes():
    tablet = Tablet("?screen=more").open_file((SAVES / "copy-4-learner.json").read_bytes())
    assert "2 stickers and stamps" in tablet.text
    assert "2 stickers and stamps" in tablet.reloaded().press("Reset").text


@pytest.mark.parametrize("version", [2, 3])
def test_a_file_from_before_the_book_opens_whole(version):
    tablet = Tablet("?screen=more").open_file((SAVES / f"copy-{version}-learner.json").read_bytes())
    assert (tablet.problems, tablet.progress["tutorial"], book(tablet)) == ([], 2, {})


def test_a_link_brings_the_book_and_the_journey_to_a_new_player():
    sender = Tablet("#string:5x5").tap("a1", "c2")
    sender.app.saves.earn(journey := {"journey/long-hall": 1, "journey/gate": 2})
    tablet = Tablet(link_of(sender))
    assert "1 sticker" in tablet.text
    assert (book(tablet.press("Add me")), tablet.progress) == ({"2,1": 2}, journey)


def test_a_book_that_was_brought_can_be_taken_back_but_not_what_was_laid_here():
    link = link_of(Tablet("#string:5x5").tap("a1", "a2", "a4", "d4"))
    tablet = Tablet("#string:5x5").tap("a1", "a2").go(link).press("Fish", "Yes")
    assert book(tablet) == {"1,0": 2, "2,0": 2, "3,0": 2}
    to_who(tablet.go("#string:6x6").tap("a1", "d1")).press("Undo the stars")
    assert book(tablet.reloaded()) == {"1,0": 2, "3,0": 2}


def test_a_version_2_link_opens_whole():
    moved = read_code((SAVES / "stars-2.txt").read_text())
    marks = {"journey/first-steps": 2, "journey/long-hall": 1, "puzzle/1/1": 1}
    entries = {"2,1": 2, "4,3": 1, "11,11": 2, "7": 1, "144": 1, "241": 1}
    assert moved == ("bee", marks, {"lang": "fr"}, entries)


def test_a_full_book_survives_the_trip_in_a_few_letters():
    full, empty = MovedStars("bee", {}, {}, top_levels()), MovedStars("bee", {}, {})
    assert read_code(write_code(full)) == full
    assert len(write_code(full)) - len(write_code(empty)) < 30


@pytest.mark.parametrize("damage", [{"2,1": 3}, {"7": 2}, {"2,1": -1}, {"241": "11"}])
def test_a_link_with_an_impossible_book_is_refused(damage):
    code = write_code(MovedStars("bee", {}, {}, damage))
    assert "damaged" in Tablet(f"?screen=move-in#{code}").problems[0]
