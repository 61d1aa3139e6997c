"""A teacher runs votes, watches the wall and projects work, and pupils' screens follow her."""

import json
import re

import pytest

from dothall.lessons.lesson import Lesson
from dothall.rooms import protocol
from dothall.tasks.kinds.area import AreaTask
from dothall.tasks.kinds.check import CheckTask
from dothall.tasks.kinds.game import GameTask
from dothall.tasks.kinds.lab import LabTask
from dothall.tasks.kinds.square import SquareTask
from dothall.tasks.kinds.talk import TalkTask
from tests.page.features.classes.test_class_lists import (  # noqa: F401
    PUPILS,
    alias,
    code_of,
    scanning,
    set_lesson,
    teacher,
    tile,
)
from tests.support.lesson_driver import TabletHands
from tests.support.tablet import SITE, Tablet

# ruff: noqa: F811

TALKING = Lesson(
    "Talking",
    (
        LabTask(picture="lab:1:b2-f2,c5-f7"),
        SquareTask(amount=2),
        AreaTask(amount=1),
        GameTask(),
        TalkTask(question="diamond"),
        CheckTask(which="squares"),
    ),
)
ANSWER = "A is longer"


def at_task(teacher, number, members=(1, 2, 3)):
    pupils = [scanning(teacher, member) for member in members]
    set_lesson(teacher, TALKING).press(f"{number}. ")
    return [pupil.settle() for pupil in pupils]


def projector_of(teacher):
    address = teacher.press("Projector window").display.tabs[-1]
    return teacher.another_tab(address.removeprefix(SITE))


def bars(screen):
    """Each choice's label, and its count in each round that is on show."""
    (table,) = screen.settle().select(".bars")
    return [row.text for row in table.children[-1].children]


def send(pupil, command):
    return pupil.server.answer(pupil.connection.line, command.written()).get("error")


# Votes


def test_a_vote_is_held_shown_taken_again_and_revealed(teacher):
    pupils = at_task(teacher, 1)
    projector = projector_of(teacher)
    for pupil, choice in zip(pupils, ("A", "B"), strict=False):
        pupil.press(choice)
    assert "Voted: 2 of 3." in teacher.press("Votes and work").text
    assert f"Still to vote: {alias(3)}" in teacher.text
    assert bars(projector) == ["A", "B", "The same"]
    pupils[2].press("B")
    teacher.press("Show the votes", "Talk, then vote again")
    assert bars(projector) == ["A 1", "B 2", "The same 0"]
    for pupil in pupils:
        assert "vote again" in pupil.settle().line
        pupil.press("A")
    assert bars(projector) == ["A 1", "B 2", "The same 0"]
    assert bars(teacher.press("Show the votes")) == ["A 1 3", "B 2 0", "The same 0 0"]
    for screen in (*pupils, teacher, projector):
        assert ANSWER not in screen.wait().html
        assert "16 tiles" not in screen.html
    teacher.press("Reveal")
    for screen in (*pupils, teacher, projector):
        assert ANSWER in screen.settle().wait().text
    assert bars(projector)[0] == "✓ A 1 3"


def test_a_held_answer_outlasts_reloads_a_restart_and_the_teachers_absence(teacher):
    (pupil,) = at_task(teacher, 1, [1])
    pupil.press("B")
    teacher.server.restart()
    teacher.connection.close()
    pupil = pupil.reloaded().wait()
    assert ("You said: B" in pupil.line, ANSWER in pupil.html) == (True, False)
    assert not {"A", "B"} & {*pupil.buttons()}
    teacher.reloaded().press("Votes and work", "Reveal")
    assert ANSWER in pupil.reloaded().wait().line


def test_a_pupil_is_told_nobody_elses_vote_or_work(teacher):
    first, second, _ = at_task(teacher, 1)
    first.press("The same")
    teacher.press("Votes and work", "Reveal")
    assert "same" not in json.dumps(second.settle().app.shared.session.view)


def test_a_latecomer_votes_in_the_open_round_and_one_after_the_reveal_changes_no_bar(teacher):
    (early,) = at_task(teacher, 1, [1])
    early.press("B")
    teacher.press("Votes and work", "Talk, then vote again")
    scanning(teacher, 2).press("Talking", "Vote", "A")
    assert bars(teacher.settle().press("Reveal").wait()) == ["✓ A 0 1", "B 1 0", "The same 0 0"]
    last = scanning(teacher, 3).press("Talking", "Start").wait()
    assert ANSWER not in last.html
    assert ANSWER in last.press("B").wait().line
    assert bars(teacher) == ["✓ A 0 1", "B 1 0", "The same 0 0"]
    assert "has done task 1" in tile(teacher.press("Back"), 2)


def test_a_second_vote_brings_back_those_who_went_on_and_ends_a_pause(teacher):
    (pupil,) = at_task(teacher, 1, [1])
    teacher.press("Pupils go on")
    assert pupil.settle().press("A", "Next task").screen == "problem"
    teacher.press("Pause", "Votes and work", "1. ", "Talk, then vote again")
    assert "B" in pupil.settle().buttons()


def test_once_the_lesson_is_over_a_guess_gets_its_answer_and_the_vote_can_be_seen_again(teacher):
    first, second, _ = at_task(teacher, 5)
    first.press("No, it is a diamond")
    teacher.press("Finish as homework")
    assert "Turn your head" in first.settle().line
    assert "Turn your head" in first.reloaded().line
    assert "four equal sides" in second.settle().press("Yes").line
    teacher.press("Votes and work", "5. ", "Show the votes")
    assert "Talk, then vote again" not in teacher.buttons()
    assert bars(teacher) == ["Yes 1", "No, it is a diamond 1"]


def test_with_no_server_she_types_in_a_show_of_hands():
    teacher = Tablet("?screen=lesson-notes&lesson=longer").press("Show of hands: 1.")
    teacher.type("12", 0).type("7", 1).type("nine", 2).press("Talk, then vote again")
    teacher = teacher.type("20", 3).reloaded()
    assert [box.attributes["value"] for box in teacher.boxes()] == ["12", "", "7", "20", "", ""]
    assert "is longer:" not in teacher.text
    assert "B is longer" in teacher.press("Reveal").wait().text


# Quick questions


def test_a_quick_question_covers_a_pupils_screen_and_gives_it_back_as_it_was(teacher):
    first, second, _ = at_task(teacher, 3)
    before = first.press("Box it in").line
    teacher.press("Votes and work", "Ask a question").tap("f3", "h3").press("Which step is longer?")
    assert "from b2 to h3" in first.settle().line
    first.press("A")
    second = second.reloaded().press("B")
    assert ANSWER not in first.html
    assert "Voted: 2 of 3." in teacher.settle().text
    assert "on every pupil’s screen" in teacher.press("Back").notice
    assert bars(teacher.press("Go to it", "Reveal").wait()) == ["✓ A 1", "B 1", "The same 0"]
    assert ANSWER in second.settle().line
    assert "Show these first" in teacher.press("End the question").wait().text
    assert first.settle().line == before


def test_the_engine_answers_a_quick_question_about_a_board(teacher):
    (pupil,) = at_task(teacher, 2, [1])
    teacher.press("Votes and work", "Ask a question", "Link")
    assert teacher.type("no such thing", enter=True).problems
    teacher.type("Look! https://example.org/#ariadne:5x5:a1,b2,a2,b4,a4,d2", enter=True)
    teacher.press("Can ")
    pupil.settle().press("No")
    teacher.press("Reveal")
    assert "The move to the star wins." in pupil.settle().line


def test_pupils_are_promised_no_answer_to_a_question_that_has_none(teacher):
    (pupil,) = at_task(teacher, 2, [1])
    teacher.press("Votes and work", "Ask a question", "Listen")
    assert pupil.settle().press("Yes").line == "You said: Yes Think why."


def test_a_question_that_nobody_can_end_gives_way(teacher):
    (pupil,) = at_task(teacher, 2, [1])
    teacher.press("Votes and work", "Ask a question", "Listen").connection.close()
    assert pupil.settle().screen == "problem"


def test_an_erased_pupils_vote_is_not_kept(teacher):
    first, _, _ = at_task(teacher, 2)
    teacher.press("Votes and work", "Ask a question", "Which step")
    first.settle().press("A")
    send(teacher, protocol.ErasePupil(1))
    assert teacher.server.room(code_of(teacher)).talk.question.ballots == {}


def test_a_pupil_can_only_vote_for_themself_once_and_within_the_choices(teacher):
    first, _, _ = at_task(teacher, 2)
    teacher.press("Votes and work", "Ask a question", "Which step")
    number = teacher.app.shared.session.roll["question"]["number"]
    assert send(first, protocol.CastVote(number, 2, 0, "A")) == "no-such-member"
    assert send(first, protocol.CastVote(number, 1, 0, "Ana")) == "illegal"
    assert send(first, protocol.CastVote(number, 1, 1, "A")) == "illegal"
    assert send(first, protocol.CastVote(number + 1, 1, 0, "A")) == "stale"
    assert send(first, protocol.StepQuestion(number, "reveal")) == "not-teacher"
    assert [send(first, protocol.CastVote(number, 1, 0, one)) for one in "BA"] == [None, None]
    assert bars(teacher.press("Show the votes")) == ["A 0", "B 1", "The same 0"]


@pytest.mark.parametrize(
    ("command", "error"),
    [
        (protocol.AskTheClass("Ana López", "agree"), "illegal"),
        (protocol.AskTheClass("ariadne:5x5", "longer"), "illegal"),
        (protocol.StepVote(1, 1, "reveal"), "not-now"),
        (protocol.StepVote(1, 6, "reveal"), "not-now"),
        (protocol.Project(2), "no-lesson"),
        (protocol.Project(1, 1, 0, [1, 2, 3, 4, 5]), "malformed"),
    ],
)
def test_a_command_that_makes_no_sense_is_refused(teacher, command, error):
    assert send(set_lesson(teacher, TALKING), command) == error


# Seeing and showing the work


def picture_on_the_wall(teacher, member):
    (own,) = (
        one for one in teacher.settle().find(data_do="pupil-work") if alias(member) in one.text
    )
    return "".join(map(str, own.select(".on-show")))


def builders(teacher):
    """The first pupil builds a rhombus and puts it right, and the others are right at once."""
    pupils = at_task(teacher, 2)
    for pupil, mistake in zip(pupils, ("rhombus", None, None), strict=True):
        while "Next" not in pupil.buttons():
            TabletHands(pupil, mistake).step()
    return pupils


def test_the_wall_shows_each_drawing_as_it_changes_but_no_vote_and_no_check(teacher):
    (pupil,) = at_task(teacher, 4, [1])
    empty = picture_on_the_wall(teacher, 1)
    pupil.tap("a1").wait()
    assert "" != empty != picture_on_the_wall(teacher, 1)
    for number in 5, 6:
        teacher.press(f"{number}. ")
        TabletHands(pupil.settle()).step()
        assert picture_on_the_wall(teacher, 1) == ""


def test_a_tile_opens_the_work_and_its_steps_replay_on_the_projector_too(teacher):
    builders(teacher)
    projector = projector_of(teacher)
    assert "Step 2 of 2" in teacher.press(alias(1), "On the projector").text
    square = projector.settle().html
    assert "rhombus" in teacher.press("Earlier").text
    assert "Step 1 of 2" in teacher.text
    assert projector.settle().html != square
    assert "Step 0 of 2" in teacher.press("Replay").text
    assert "Step 2 of 2" in teacher.wait().text
    assert projector.settle().html == square


def test_homework_opens_from_its_tile_too(teacher):
    builders(teacher)
    assert "Step 2 of 2" in teacher.press("Finish as homework", alias(1)).text


def headings(teacher):
    return [one.text for one in teacher.settle().find() if one.name == "h2"]


def test_drawings_group_by_answer_and_by_method(teacher):
    ways = ("Box it in", "box-given"), ("Box it in", None), ("Cut it up", None)
    for pupil, (way, mistake) in zip(at_task(teacher, 3), ways, strict=True):
        TabletHands(pupil.press(way), mistake).do_task()
    teacher.press("Votes and work")
    assert headings(teacher) == ["9: Gives the box’s area (1 pupil)", "5: correct (2 pupils)"]
    assert headings(teacher.press("By method")) == ["Box it in (2 pupils)", "Cut it up (1 pupil)"]


def test_the_projector_shows_what_she_picks_with_no_name_and_no_mark(teacher):
    builders(teacher)
    projector = projector_of(teacher)
    teacher.press("Names", "Votes and work", "Show these first")
    assert len(projector.settle().select(".place")) == 2
    teacher.press("Show: Cleopatra")
    assert len(projector.settle().select(".place")) == 3
    teacher.press("Lay them over")
    assert "3 drawings" in projector.settle().text
    assert "Anastasia" in teacher.text
    private = "|".join((*PUPILS, *map(alias, (1, 2, 3)), "rhombus", "orrect"))
    assert not re.search(private, projector.html + projector.reloaded().html)


def test_hidden_work_leaves_the_wall_the_projector_and_the_overlay(teacher):
    builders(teacher)
    projector = projector_of(teacher)
    teacher.press("Votes and work", f"Show: {alias(1)}", f"Hide: {alias(1)}")
    assert not projector.settle().select(".side-by-side")
    assert headings(teacher) == ["Correct (2 pupils)", "Hidden (1 pupil)"]
    teacher.press("Lay them over")
    assert "2 drawings" in projector.settle().text
    assert picture_on_the_wall(teacher.press("Back"), 1) == ""
    teacher.press("Votes and work", f"Unhide: {alias(1)}", "Back")
    assert picture_on_the_wall(teacher, 1)


def test_the_projector_follows_her_pace_into_a_game_and_back(teacher):
    set_lesson(teacher, TALKING)
    projector = projector_of(teacher)
    assert projector.select(".invitation")
    teacher.press("6. ")
    assert "6. Check" in projector.settle().text
    assert not projector.select(".board")
    send(teacher, protocol.SetGame("ariadne:5x5"))
    assert projector.settle().select(".invitation")
    assert projector.buttons() == ["Full screen", "Copy: Link"]
    send(teacher, protocol.EndGame())
    assert (projector.settle().screen, "6. Check" in projector.text) == ("projector", True)


def test_the_projector_window_has_no_way_to_her_own_screens(teacher):
    at_task(teacher, 2, [1])
    projector = projector_of(teacher)
    Tablet(f"?room={code_of(teacher)}", server=teacher.server).wait().press(alias(2), "Yes")
    assert "Waiting to be let in" in teacher.press("Votes and work").notice
    assert (projector.settle().buttons(), projector.notice) == (["Full screen"], "")


def test_the_projector_window_stays_one_when_the_class_ends_and_is_brought_back(teacher):
    at_task(teacher, 2, [1])
    projector = projector_of(teacher)
    teacher.press("Pupils and cards", "End the class", "Yes")
    assert "This class has ended." in projector.settle().text
    assert projector.buttons() == ["Full screen"]
    assert teacher.another_tab(f"?screen=projector&room={code_of(teacher)}").screen != "projector"
    assert (projector := projector.reloaded()).buttons() == ["Full screen"]
    teacher.press("Bring the class back")
    assert (projector.settle().screen, "has ended" in projector.text) == ("projector", False)


def test_holding_or_releasing_the_class_leaves_the_projector_on_what_she_is_showing(teacher):
    (pupil,) = at_task(teacher, 2, [1])
    TabletHands(pupil, "rhombus").step()
    projector = projector_of(teacher)
    teacher.press("Votes and work").wait().press(f"Show: {alias(1)}")
    for _ in range(2):
        teacher.press("Keep everyone here")
        assert projector.wait().select(".side-by-side")


def test_a_pupils_browser_cannot_open_the_projector(teacher):
    (pupil,) = at_task(teacher, 1, [1])
    assert pupil.another_tab(f"?screen=projector&room={code_of(teacher)}").screen == "pupil-home"
