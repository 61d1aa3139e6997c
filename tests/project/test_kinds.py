"""Every kind of question and of task keeps this contract, and so does a toy kind of each."""

import ast
import json
import re
from dataclasses import fields, replace
from functools import cache
from itertools import product

import pytest

import dothall
from dothall import BadCode
from dothall.core.chance import Chance
from dothall.core.packing import pack
from dothall.core.pausable import finish
from dothall.lessons.hand_in import HandIn
from dothall.lessons.lesson import Lesson, task_seed
from dothall.lessons.marking import mark_task
from dothall.lessons.merging import merged
from dothall.lessons.reading import read_lesson
from dothall.questions.marking import MARKERS
from dothall.questions.registry import QUESTION_KINDS, make_question
from dothall.questions.topics import LEVELS, TOPICS
from dothall.tasks.kinds.practice import PracticeTask
from dothall.tasks.registry import TASK_KINDS
from dothall.work import Round, TaskWork
from dothall_page.archives import ARCHIVES, Archive
from dothall_print.ink import Text
from dothall_print.order import Order
from dothall_print.pdf import to_pdf
from dothall_print.sheets import make
from tests.page.features.classes.test_class_lists import code_of as class_code
from tests.page.features.classes.test_class_lists import set_lesson, tile
from tests.page.features.lesson_player.test_lesson_from_a_link import code_of, report_of
from tests.support.example_kinds import SquareTilesTask, SteepQuestion
from tests.support.fake_network import RoomServer
from tests.support.lesson_driver import TabletHands
from tests.support.paths import ROOT
from tests.support.tablet import SITE, Tablet

TOYS = SquareTilesTask(), PracticeTask(topic="steep", amount=3)
TASKS = [
    *(kind() for kind in TASK_KINDS.values()),
    *(PracticeTask(topic=topic, level=3, amount=2) for topic in TOPICS),
    *TOYS,
]
every_task = pytest.mark.parametrize("task", TASKS, ids=lambda task: task.identifier)
every_topic = pytest.mark.parametrize("topic", [*TOPICS, "steep"])


@pytest.fixture(autouse=True)
def _list_the_toys(monkeypatch):
    monkeypatch.setitem(ARCHIVES, "page", Archive((*ARCHIVES["page"].holds, "tests")))
    monkeypatch.setitem(TASK_KINDS, SquareTilesTask.kind, SquareTilesTask)
    monkeypatch.setitem(TOPICS, SteepQuestion.topic, ("Steep", "Steep or shallow?"))
    monkeypatch.setitem(QUESTION_KINDS, SteepQuestion.topic, SteepQuestion)


def lesson_of(*tasks):
    return Lesson("Kinds", tasks, sums="asked")


def code_with(written):
    whole = json.loads(lesson_of().text) | {"tasks": [written]}
    return "lesson:1:" + pack(json.dumps(whole))


@cache
def handed_in(task, mistake="added"):
    """Do a task on a tablet with no class, and return the code that it hands in."""
    stored = {"dothall.pupil.1": "7"}
    pupil = Tablet(f"?lesson=own#{lesson_of(task).code}", stored).press("Start")
    TabletHands(pupil, mistake).do_lesson()
    assert "You have finished the lesson!" in pupil.wait().text
    return code_of(pupil)


def cells_of(teacher):
    return [label for label in teacher.buttons() if re.match(r"\d+/\d+\*? ", label)]


def test_each_kind_has_the_name_that_lists_it():
    assert [kind.kind for kind in TASK_KINDS.values()] == [*TASK_KINDS]
    assert [kind.topic for kind in QUESTION_KINDS.values()] == [*TOPICS]


@every_topic
@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_deals_one_question_that_lies_in_its_hall_and_has_a_key(topic, level):
    questions = [make_question(topic, level, seed) for seed in range(20)]
    assert questions == [make_question(topic, level, seed) for seed in range(20)]
    assert len({*questions}) > 1
    for question in questions:
        assert all(question.grid.holds(end) for step in question.steps for end in step)
        assert question.answer_on_paper("times")


@every_topic
def test_a_question_can_be_practised_outside_a_lesson(topic):
    hands = TabletHands(Tablet(f"?screen=practice&topic={topic}&seed=3"))
    for _ in range(20):
        if "Next" not in hands.buttons():
            hands.answer_a_question()
    assert hands.line.startswith("Yes!")


@every_task
def test_a_task_comes_back_from_its_code(task):
    for version in (task.shifted(shift) for shift in (-1, 0, 1)):
        assert read_lesson(lesson_of(version).code).tasks == (version,)
        assert version.title
        assert version.about


@every_task
def test_every_field_is_in_the_form_and_refuses_what_the_form_would_not_give(task):
    names = {field.name for field in fields(task)} - {"unused_level"}
    assert names == {field.name for field in task.form()}
    for name, value in [*product(names, (-1, 10**6, "?" * 999, None, [], 1.0)), ("colour", 1)]:
        with pytest.raises(BadCode):
            read_lesson(code_with(task.written() | {name: value}))


def test_a_level_that_a_released_code_gives_to_a_game_still_counts_in_its_fingerprint():
    lesson = read_lesson(code_with({"board": "ariadne:5x5", "level": 3, "kind": "game"}))
    assert '[{"kind":"game","level":3,"board":"ariadne:5x5"}]' in lesson.text
    assert read_lesson(lesson.code) == lesson


def test_a_new_field_is_in_the_code_only_if_it_differs_from_its_default():
    assert SquareTilesTask(side=6).written() == {"kind": "square-tiles", "side": 6}


@every_task
def test_work_is_marked_and_merges_without_loss(task):
    seed = task_seed(lesson_of(task), 7, 0)
    ours, theirs = (TaskWork.read(HandIn.read(handed_in(task, m)).work) for m in ("added", None))
    assert not finish(mark_task(task, seed, TaskWork(1, (Round(),)))).done
    for held, sent in product((TaskWork(), ours, theirs), (ours, theirs)):
        result = merged(task, seed, held, sent)
        assert finish(mark_task(task, seed, result)).done
        assert merged(task, seed, result, sent) == merged(task, seed, result, TaskWork()) == result
    for nonsense in (Round(0, ("zz99",) * 2),), (Round(),) * 99:
        with pytest.raises(ValueError, match=r"\w"):
            finish(mark_task(task, seed, TaskWork(1, nonsense)))


@every_task
def test_the_editor_adds_a_task_and_each_change_leaves_a_lesson_that_runs(task):
    teacher = Tablet(f"?screen=edit-lesson&lesson=own#{lesson_of(task).code}").press(task.label)
    assert read_lesson(teacher.address).tasks == (task, type(task)())
    chance = Chance(task.identifier)
    for _ in range(6):
        controls = [b for b in teacher.find(data_do="set-task") if "disabled" not in b.attributes]
        teacher.act_on("set-task", chance.pick(controls).attributes["data-with"])
        read_lesson(teacher.address)
    for box in range(1, len(teacher.boxes())):
        teacher.type("Take care", box)
    assert read_lesson(teacher.address).tasks[1].words == "Take care"


def test_each_of_a_kinds_text_boxes_changes_its_own_field():
    teacher = Tablet(f"?screen=edit-lesson&lesson=own#{lesson_of(TOYS[0]).code}").press("Change")
    teacher.type("Rows", 1).type("Go", 2).press("Shown")
    assert read_lesson(teacher.address).tasks == (
        replace(TOYS[0], hint="Rows", words="Go", hinted=True),
    )


@every_task
def test_a_task_is_printed_with_the_teachers_notes_on_it(task):
    for sheet in "worksheet", "lesson":
        words = {"sheet": sheet, "lesson": lesson_of(task).code, "site": SITE}
        document = finish(make(Order.read(dothall.load("ariadne:5x5"), words)))
        assert any(isinstance(ink, Text) and ink.text[:3] == "1. " for ink in document.pages[0])
        assert to_pdf(document).startswith(b"%PDF")


@every_task
def test_the_report_counts_a_task_and_shows_its_attempts(task):
    teacher = report_of(handed_in(task), f"own#{lesson_of(task).code}")
    assert "Tasks: 1/1" in teacher.text or (task.boards and teacher.select(".scores"))
    assert cells_of(teacher) or not task.marks_every_answer
    for cell in cells_of(teacher):
        assert teacher.press(cell).wait().select(".attempt")
        teacher.back().wait()


def test_the_toys_run_live_and_the_report_names_a_mistake_of_their_own():
    teacher = Tablet(server=RoomServer()).press("Teachers", "Teach: ")
    set_lesson(teacher, lesson_of(*TOYS))
    pupil = Tablet(f"?room={class_code(teacher)}", server=teacher.server).press("Kinds", "Start")
    TabletHands(pupil.press("20", "24", "28")).do_lesson()
    assert "Your teacher has your work." in pupil.wait().text
    assert "finished" in tile(teacher, 1)
    assert "Gives the perimeter (1 pupil)" in teacher.press("Report").wait().text
    assert "How many tiles?" in teacher.press("0/3").wait().text


# Nothing else switches on a kind

#: These files are the two lists, and the quiz, whose parts are kinds of attempt.
SHARED_BY_KINDS = {"registry.py", "topics.py", "quiz.py", "quiz_picture.py"}


def switches_in(source, names, classes):
    """Yield each kind that some code tells from the others, by its name or by its class."""

    tree = ast.parse(source)
    assigned = (node for node in tree.body if isinstance(node, ast.Assign))
    constants = {ast.unparse(node.targets[0]): node.value for node in assigned}

    def named(*nodes):
        found = (one for node in nodes for one in ast.walk(constants.get(ast.unparse(node), node)))
        return {one.value for one in found if isinstance(one, ast.Constant)} & names

    def holds_a_kind(node):
        return re.search(r"\b(kind|topic|identifier)$", ast.unparse(node))

    for node in ast.walk(tree):
        match node:
            case ast.Compare(left, _, others) if any(map(holds_a_kind, (left, *others))):
                yield from named(left, *others)
            case ast.Match(subject, cases) if any(map(holds_a_kind, ast.walk(subject))):
                yield from named(*(case.pattern for case in cases))
            case ast.Dict(items) | ast.Set(items):
                keys = {item.value for item in items if isinstance(item, ast.Constant)}
                if len(keys) == len(items) > 1 and keys <= names:
                    yield from keys
            case ast.Subscript(ast.Name("TASK_KINDS" | "QUESTION_KINDS" | "MARKERS"), key):
                yield from named(key)
            case ast.Call(ast.Name("isinstance" | "issubclass"), [_, kind]) | ast.MatchClass(kind):
                yield from (
                    classes[one] for one in {*re.findall(r"\w+", ast.unparse(kind))} & {*classes}
                )


@pytest.mark.parametrize(
    "source",
    [
        'task.kind == "game"',
        'PLAYED = ("game",)\ntopic in PLAYED',
        'match task.kind, answers:\n case "game", _: pass',
        'FACES = {"game": 1, "lab": 2}',
        'TASK_KINDS["game"]',
        "isinstance(task, GameTask | None)",
    ],
)
def test_each_way_of_switching_on_a_kind_is_noticed(source):
    assert "game" in switches_in(source, {"game", "lab"}, {"GameTask": "game"})


def test_only_its_own_files_tell_a_kind_from_the_others():
    kinds = [*TASK_KINDS.items(), *QUESTION_KINDS.items(), *MARKERS.items()]
    classes = {kind.__name__: name for name, kind in kinds}
    own = {(name, kind.__module__.rpartition(".")[2]) for name, kind in kinds}
    found = {
        (file.relative_to(ROOT).as_posix(), name)
        for folder in ("game/dothall", "print/dothall_print", "web/dothall_page")
        for file in (ROOT / folder).rglob("*.py")
        if file.name not in SHARED_BY_KINDS
        for name in switches_in(file.read_text("utf-8"), {*classes.values()}, classes)
        if (name, file.stem) not in own or file.parent.name not in ("tasks", "kinds", "questions")
    }
    assert found == set()
