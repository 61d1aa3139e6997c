"""A pupil explains, makes a puzzle, and tries other people's, on the whole page."""

import re

import pytest

import dothall
from dothall.core.grid import move_points
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.make import MOST_DRAFTS, MOST_TRIES, MakeTask
from dothall.tasks.puzzle_forms import FORMS
from dothall_page.actions import Drag, Tap
from dothall_page.widgets.task_picture import figure_markup
from tests.page.features.classes.test_class_lists import code_of, set_lesson
from tests.support.fake_network import RoomServer
from tests.support.lesson_driver import TabletHands
from tests.support.tablet import Tablet

PAIR, WIN = "?lesson=slant-1&task=7", "?lesson=slant-5&task=5"
OWN = FORMS["pair"].code_of(move_points("b2-f2-c5-f7"))


def run_of(pupil):
    return pupil.app.router.screen._current.run


def in_the_gallery():
    return Tablet(PAIR).tap("b2-f2-c5-f7").press("Check it", "A", "Gallery")


def shown(pupil, *entries):
    """Give the pupil's run a gallery, as their class would."""
    run_of(pupil).gallery = {6: [{"code": c, "tried": t, "solved": s} for c, t, s in entries]}
    pupil.app.run(lambda: None)
    return pupil.settle()


def others(count):
    """In each of these pairs, B is the longer."""
    drafts = (((x, y), (x + 3, y), (0, 4), (3, 7)) for x in range(5) for y in range(4))
    return [FORMS["pair"].code_of(draft) for draft in drafts][:count]


def test_the_sentence_grows_and_keeps_a_wrong_part_in_view_beside_its_reply():
    pupil = Tablet("?lesson=slant-2&task=6").tap("e4")
    assert "Tap each corner" in pupil.line
    pupil.tap("b2-i2-i9-b9").press("49")
    assert "The box has 49 tiles. We blank" in pupil.line
    pupil.press("add four")
    assert "We add four triangles , Are the corners of the box part of the square?" in pupil.line
    pupil = pupil.reloaded().press("take away four", "6", "25")
    assert "We take away four triangles, of 6 tiles each. So the square has 25 tiles." in pupil.line
    assert "Next task" in pupil.buttons()


def test_a_pair_is_sent_back_undone_and_solved_before_anyone_else_sees_it():
    pupil = Tablet(PAIR).act(Drag((1, 1), (5, 1))).tap("c5")
    assert "Check it" not in pupil.buttons()
    assert "used that pillar" in pupil.tap("c5").line
    assert "fool nobody" in pupil.tap("e5").press("Check it").line
    pupil = pupil.reloaded().press("Undo").tap("f7").press("Check it")
    assert "Solve it yourself first" in pupil.line
    assert "Gallery" not in pupil.press("B").buttons()
    assert "A reaches further" in pupil.press("A").line
    assert "tile" not in pupil.text
    assert pupil.reloaded().screen == "lesson-gallery"


def test_the_second_half_of_a_double_tap_draws_nothing():
    pupil = Tablet(PAIR).act(Tap((1, 1), echo=True))
    assert "Undo" not in pupil.buttons()


def test_a_pupil_who_changes_their_mind_many_times_can_still_finish():
    pupil = Tablet(PAIR)
    for _ in range(MOST_DRAFTS):
        pupil.tap("a1").press("Undo")
    pupil.tap("b2-f2-c5-f7").press("Check it", "A")
    assert pupil.reloaded().screen == "lesson-gallery"


def test_a_position_is_made_by_the_rules_of_the_game():
    pupil = Tablet(WIN).tap("a1-b2-a2-b4")
    assert pupil.tap("a3").select(".refused")
    assert "No step wins yet" in pupil.press("Check it").line
    assert "stuck already" in pupil.tap("a4-d2-e5").line
    assert "The other thread is stuck" in pupil.press("Undo", "Check it").tap("e5").line


def test_with_no_class_a_neighbour_tries_it_and_their_answers_are_not_kept():
    pupil = in_the_gallery()
    before = run_of(pupil).work
    assert "someone beside you" in pupil.line
    assert "Which step is longer?" in pupil.press("Yours").line
    pupil.press("B", "A", "Gallery")
    assert run_of(pupil).work == before
    pupil.press("Puzzle 1", "B", "Gallery")
    assert sum("Solved" in label for label in pupil.reloaded().buttons()) == 1


@pytest.mark.parametrize("task", ["slant-2-home&task=3", "slant-5&task=5"])
def test_a_ready_made_puzzle_of_each_form_can_be_solved(task):
    hands = TabletHands(pupil := Tablet(f"?lesson={task}"))
    hands.do_task()
    pupil.press("Puzzle 2")
    hands.do_task()
    assert sum("Solved" in label for label in pupil.buttons()) == 1


def test_a_maker_sees_the_count_and_a_hidden_puzzle_leaves_the_screen():
    (other,), pupil = others(1), in_the_gallery()
    shown(pupil, (OWN, 5, 3), (other, 0, 0))
    assert "5 have tried yours, and 3 solved it first time." in pupil.line
    pupil.press("Puzzle 4", "A")
    assert "put away" in shown(pupil, (OWN, 5, 3)).line
    assert not any(label.startswith("Puzzle 4") for label in pupil.buttons())


def test_puzzles_keep_their_places_and_tries_are_limited():
    pupil, codes = in_the_gallery(), others(MOST_TRIES + 1)
    before = shown(pupil, *((code, 0, 0) for code in codes)).buttons()
    assert shown(pupil, *((code, 20 - n, 0) for n, code in enumerate(codes))).buttons() == before
    for number in range(4, 4 + MOST_TRIES):
        pupil.press(f"Puzzle {number} ", "B", "Gallery")
    assert "tried plenty" in pupil.line
    assert sum(label.startswith("Puzzle") for label in pupil.buttons()) == MOST_TRIES


@pytest.mark.parametrize("puzzle", FORMS)
def test_two_pupils_in_a_class_try_each_others_puzzles(puzzle):
    teacher = Tablet(server=RoomServer()).press("Teachers", "Teach: ")
    set_lesson(teacher, Lesson("Swap", (MakeTask(puzzle=puzzle),)))
    maker, other = (
        TabletHands(Tablet(f"?room={code_of(teacher)}", server=teacher.server), mistake)
        for mistake in (None, "added")
    )
    for hands in maker, other:
        hands.press(next(label for label in hands.buttons() if "Swap" in label), "Start")
        hands.do_task()
    assert "Nobody has tried it yet" in maker.wait().line
    other.wait().press("Puzzle 1")
    other.do_task()
    assert "1 has tried yours" in maker.wait().line
    assert "Nobody has tried it yet" in other.wait().line
    assert any(label.startswith("Puzzle 4") for label in maker.buttons())
    assert teacher.wait().press("Votes and work").wait().select(".board")


def test_a_game_that_ends_too_soon_says_how_far_to_go_back_until_the_pupil_has():
    pupil = Tablet(WIN).tap("a1-a2-e4-b2")
    assert "Undo 2 steps" in pupil.line
    assert "Undo 1 step" in pupil.press("Undo").line


def test_a_solved_puzzle_has_one_button_for_the_gallery():
    assert in_the_gallery().press("Puzzle 1", "B").buttons().count("Gallery") == 1


def test_a_tap_on_the_squares_own_corner_gets_a_reply_and_is_no_miss():
    pupil = Tablet("?lesson=slant-2&task=6")
    corner = re.search(r'"(\w+), corner of the square"', pupil.html)[1]
    for _ in range(4):
        assert "The box goes round it" in pupil.tap(corner).line
    assert "dashed lines" in pupil.tap("a1").line


def test_a_tap_on_the_wrong_bare_square_is_asked_which_is_bigger():
    pupil = Tablet("?lesson=slant-5-home&task=2").tap("c3")
    assert "Which is bigger" in pupil.tap("h5").line


@pytest.mark.parametrize("form", FORMS.values())
def test_still_pictures_share_no_id_by_which_one_could_take_anothers_pillars(form):
    assert " id=" not in figure_markup(form.figure(form.examples[0]))


def test_after_a_wrong_try_at_a_position_the_next_tap_is_another_try():
    pupil = Tablet(WIN).tap("a1-b2-a2-b4-a4-d2").press("Check it")
    hall = dothall.load(pupil.code)
    wrong = next(move for move in hall.legal_moves() if not hall.play(move).over)
    assert pupil.tap(wrong).select(".missed")
    assert "The other thread is stuck" in pupil.tap("e5").line
