"""Lessons as data, the questions that they deal, and the marking of work."""

import json
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dothall
from dothall import BadCode
from dothall.best_scores import record_for
from dothall.core.grid import squared_length
from dothall.core.packing import pack
from dothall.core.pausable import finish
from dothall.lessons.built_in import LESSONS
from dothall.lessons.lesson import MOST_TASKS, Lesson, task_seed
from dothall.lessons.marking import mark_task, mark_work
from dothall.lessons.names_in_words import name_in
from dothall.lessons.notes import NOTES
from dothall.lessons.reading import read_lesson
from dothall.lessons.unit import UNIT
from dothall.questions.attempts import write_steps
from dothall.questions.marking import mark
from dothall.reports.rating import Cell
from dothall.reports.summary import standing, summarise, tally_of
from dothall.tasks.kinds.game import GameTask
from dothall.tasks.kinds.practice import PracticeTask
from dothall.tasks.kinds.puzzle import PuzzleTask
from dothall.work import Round, TaskWork, read_work, write_work
from tests.support.paths import SAVES
from tests.support.simulated_pupils import FIRST_KINDS, Simulated

LONGER = LESSONS["longer"]
EVERY_KIND = Lesson("Zoë’s <b>day</b> [[[", FIRST_KINDS, sums="counted")
SAVED = json.loads((SAVES / "lessons-1.json").read_text("utf-8"))
#: These are the same work's summaries, since a guess in the Length Lab stopped counting.
SUMMARIES = json.loads((SAVES / "summaries-3.json").read_text("utf-8"))


def marked(task, text):
    return finish(mark_task(task, "seed", TaskWork.read(text)))


def stuck(marks):
    return standing(marks.task, [tally_of(marks.task, one) for one in marks.rounds])[1]


@pytest.mark.parametrize("name", ["first-game", "longer", "snake-numbers"])
def test_a_built_in_lesson_takes_45_minutes_and_has_a_note_for_each_task(name):
    lesson = read_lesson(name)
    lesson.check()
    assert (lesson.minutes, len(NOTES[name].steps)) == (45, len(lesson.tasks))


def test_the_records_break_the_pattern_where_the_notes_say():
    scores = [record_for(dothall.load(f"solitaire:3x{n}")) for n in range(2, 12)]
    assert [record.score for record in scores] == [2, 2, 3, 4, 5, 5, 6, 7, 8, 9]
    assert not any(record.open or record.published for record in scores)


@pytest.mark.parametrize(
    "arrival",
    ["{}", "https://x.org/?lesson=own#{}", "See https://x.org/?lesson=own%23{}?usp=a.", " {} \n"],
)
def test_a_lesson_lives_in_its_link(arrival):
    code = EVERY_KIND.code
    assert read_lesson(arrival.format(code)) == EVERY_KIND
    assert read_lesson(f"{code[:40]}\n> {code[40:]}".upper()) == EVERY_KIND


def test_version_1_of_a_lessons_link_opens():
    lesson = read_lesson(SAVED["lesson"])
    assert (lesson, lesson.fingerprint) == (EVERY_KIND, SAVED["fingerprint"])


@pytest.mark.parametrize(
    "change",
    [
        {"tasks": []}, {"tasks": [{"kind": "tutorial"}] * (MOST_TASKS + 1)}, {"title": 3},
        {"sums": "no"}, {"tasks": [{"kind": "chess"}]}, {"tasks": [{"kind": ["a"]}]},
        {"tasks": [{"kind": "practice", "topic": "sum", "amount": 0}]},
        {"tasks": [{"kind": "practice", "topic": "sum", "level": True}]},
        {"tasks": [{"kind": "game", "board": "ariadne:12x12"}]},
        {"tasks": [{"kind": "game", "board": "snake:4x4", "rival": "saver"}]},
        {"tasks": [{"kind": "lab", "picture": "lab:1:a1-a1,b1-b2"}]},
        {"tasks": [{"kind": "tutorial", "colour": 1}]}, {"tasks": json.loads("[" * 99 + "]" * 99)},
    ],
    ids=str,
)  # fmt: skip
def test_a_lesson_that_cannot_be_run_is_refused(change):
    with pytest.raises(BadCode):
        read_lesson("lesson:1:" + pack(json.dumps(json.loads(EVERY_KIND.text) | change)))


def test_a_link_that_is_cut_or_changed_anywhere_is_refused():
    code = EVERY_KIND.code
    for place in range(10, len(code) - 2, 7):
        for broken in code[:place], code[:place] + "ab"[code[place] == "a"] + code[place + 1 :]:
            with pytest.raises(BadCode, match="damaged"):
                read_lesson(broken)


def test_each_pupil_has_questions_of_their_own_which_never_change():
    def steps(pupil):
        return write_steps(*LONGER.tasks[4].question(task_seed(LONGER, pupil, 4), 3).steps)

    assert len({steps(pupil) for pupil in range(30)}) == 30
    assert steps(7) == "g6-i9,f4-b5"


@pytest.mark.parametrize("name", SAVED["work"])
def test_version_1_of_work_on_each_built_in_lesson_is_marked_as_it_was(name):
    lesson, saved = LESSONS[name], SAVED["work"][name]
    work = read_work(saved["text"], len(lesson.tasks))
    assert write_work(work) == saved["text"]
    assert summarise(finish(mark_work(lesson, 7, work))) == SUMMARIES[name]


@pytest.mark.parametrize("lesson", [*chain(*UNIT.days)], ids=lambda lesson: lesson.name)
def test_version_1_of_work_on_the_unit_is_marked_as_it_was(lesson):
    saved = json.loads((SAVES / "unit-1.json").read_text("utf-8"))[lesson.name]
    work = read_work(saved.pop("work"), len(lesson.tasks))
    summary = summarise(finish(mark_work(lesson, 7, work)))
    assert {key: summary[key] for key in saved} == saved
    assert summary["done"] == len(lesson.tasks)


def test_each_day_of_the_unit_has_every_part_of_a_lesson_and_ten_minutes_of_homework():
    for lesson, homework in UNIT.days:
        phases = [note.phase for note in NOTES[lesson.name].steps]
        assert (lesson.minutes, homework.minutes, len(phases)) == (45, 10, len(lesson.tasks))
        assert [phases[0], *phases[-2:]] == ["Warm-up", "Closing discussion", "Short check"]
        assert {*phases[1:-2]} == {"Activity", "Game"}
        assert "game" in {task.kind for task in lesson.tasks}


def test_a_pupil_is_seldom_asked_about_the_same_steps_twice():
    repeats = 0
    for pupil in range(20):
        asked = (LONGER.tasks[4].question(str(pupil), number) for number in range(10))
        repeats += 10 - len({frozenset(squared_length(*s) for s in one.steps) for one in asked})
    assert repeats <= 4


def test_only_first_tries_count():
    task = PracticeTask(topic="sum", level=2, amount=2)
    (x0, y0), (x1, y1) = task.question("seed", 0).steps[0]
    right = (x1 - x0) ** 2 + (y1 - y0) ** 2
    marks = marked(task, f"4;999,998,{right};999")
    assert Cell.of(summarise([marks]), "sum")[:2] == (0, 2)
    assert (marks.finished, marks.done, stuck(marks)) == (1, False, False)
    assert stuck(marked(task, "3;999,998,997"))


def test_planning_is_the_won_positions_that_were_kept():
    task = GameTask(board="ariadne:5x5", rival="saver")
    seen = set()
    for pupil in range(12):
        (work,) = Simulated(pupil).work(Lesson("", (task,)))
        (one,) = finish(mark_task(task, "", work)).rounds
        positions = dothall.codes.replay("ariadne:5x5:" + ",".join(work.rounds[0].answers))
        won = [p for p in positions[2:-1:2] if dothall.solve(p).value == 1 < len(p.legal_moves())]
        assert [each.attempt.question for each in one.marked] == [p.code for p in won]
        assert [each.mark for each in one.marked] == [mark(each.attempt) for each in one.marked]
        seen |= {each.mark.right for each in one.marked}
    assert seen == {True, False}


def test_a_harder_version_is_a_level_or_a_rival_up_as_far_as_there_is_one():
    game = GameTask(board="ariadne:5x5", rival="saver")
    assert [game.shifted(shift).rival for shift in (-1, 0, 1)] == ["strider", "saver", "counter"]
    assert game.shifted(1).shifted(1).rival == "counter"
    assert [PuzzleTask().shifted(shift).level for shift in (-1, 1)] == [1, 2]


ANSWERS = st.sampled_from(
    [
        "A",
        "same",
        "7",
        "999",
        "a1",
        "c3",
        "b2",
        "a1-a2",
        "a1-z9",
        "!c3",
        "!z",
        "s5@c3",
        "u1@l12",
        "@",
        "done",
        "3",
    ]
)


@given(
    st.sampled_from(EVERY_KIND.tasks + LESSONS["first-game"].tasks + LONGER.tasks),
    st.lists(
        st.builds(Round, st.integers(-1, 1), st.lists(ANSWERS, max_size=5).map(tuple)), max_size=3
    ),
)
def test_work_that_no_pupil_could_do_raises_nothing_but_value_error(task, rounds):
    work = TaskWork(1, tuple(rounds))
    assert TaskWork.read(str(work)) == work
    try:
        marks = finish(mark_task(task, "seed", work))
    except ValueError:
        return
    assert len(marks.rounds) == len(rounds)
    summarise([marks])


@pytest.mark.parametrize(
    ("title", "found"),
    [("For Will", "Will"), ("ANA's turn", "ANA"), ("for ana", "ana"), ("Tour de France", "")],
)
def test_a_pupils_name_is_found_in_a_lessons_words(title, found):
    names = "Will Snake", "Ana de la Cruz", "Make Now"
    assert name_in(LESSONS["snake-numbers"], names) == ""
    assert name_in(LESSONS["snake-numbers"]._replace(name="", title=title), names) == found
