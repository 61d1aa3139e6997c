"""A lesson inside a learning platform. e2e/sharing/test_scorm.py has a real runtime."""

import json
import random

import pytest

from dothall.lessons.built_in import LESSONS
from dothall.lessons.hand_in import HandIn, hand_in_code
from dothall.lessons.lesson import MOST_TASKS, Lesson
from dothall.lessons.marking import TaskMarks
from dothall.tasks.game import GameTask
from dothall.tasks.guess import GuessTask
from dothall.tasks.practice import PracticeTask
from dothall.tasks.task import RoundMarks
from dothall.work import Round, TaskWork
from dothall_page.features.lesson_player.scorm_run import LONGEST_SUSPENDED
from dothall_page.features.sharing.one_file import edition_for
from dothall_page.platform.scorm import ScormRuntime
from tests.support.lesson_driver import TabletHands
from tests.support.paths import SAVES
from tests.support.tablet import Tablet

SHORT = Lesson("Sums", (PracticeTask(topic="sum", level=2, amount=2), GuessTask()))
STATUS, SCORE, SUSPENDED = "cmi.core.lesson_status", "cmi.core.score.raw", "cmi.suspend_data"


class Platform(ScormRuntime):
    """One pupil's record. Only what was committed is there at the next launch."""

    def __init__(self, pupil="17", **kept):
        self.kept = {"cmi.core.student_id": pupil, STATUS: "not attempted"} | kept
        self.refusing = lambda *_: False

    def launch(self, stored=None, lesson=SHORT):
        self.values, self.error, self.calls = dict(self.kept), "0", []
        packaging = edition_for(lesson, "", "", scorm=True)
        return Tablet(
            "", {} if stored is None else stored, packaging=packaging, course=self, frame="0"
        ).wait()

    def call(self, function, *arguments):
        self.calls.append((function, *arguments))
        if function == "LMSGetLastError":
            return self.error
        self.error = "101" if self.refusing(function, *arguments) else "0"
        if function == "LMSGetValue":
            return self.values.get(arguments[0], "") if self.error == "0" else ""
        if self.error == "0" and function == "LMSSetValue":
            self.values[arguments[0]] = arguments[1]
        if self.error == "0" and function == "LMSCommit":
            self.kept = dict(self.values)
        return str(self.error == "0").lower()


def do_first_task(tablet, mistake=None):
    TabletHands(tablet.press("Start"), mistake).do_task()
    return tablet.press("Lesson").wait()


def finish(tablet):
    TabletHands(tablet.press("Carry on")).do_lesson()
    return tablet.wait()


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_each_lesson_is_reported_task_by_task(lesson):
    platform = Platform()
    tablet = platform.launch(lesson=lesson)
    assert (platform.kept[STATUS], SCORE in platform.kept) == ("incomplete", False)
    TabletHands(tablet.press("Start")).do_lesson()
    assert "Your teacher has your work" in tablet.wait().text
    assert not {"Hand in", "Back", "Not me", "For the teacher"} & {*tablet.buttons()}
    assert (platform.kept[STATUS], platform.kept[SCORE]) == ("completed", "100")
    statuses = [platform.kept[f"cmi.objectives.{n}.status"] for n in range(len(lesson.tasks))]
    assert {*statuses} == {"completed"}
    assert not [call for call in platform.calls if "cmi.core.student_name" in call]


def test_a_miss_costs_its_question_and_the_work_goes_on_from_another_tablet():
    platform = Platform()
    do_first_task(platform.launch(), "added")
    assert [platform.kept[f"cmi.interactions.{n}.result"] for n in (0, 1)] == ["0", "neutral"]
    finish(platform.launch())
    assert (platform.kept[STATUS], platform.kept[SCORE]) == ("completed", "50")


def test_the_next_pupil_at_a_tablet_gets_nothing_of_the_last():
    stored, refusing = {}, Platform("1")
    refusing.refusing = lambda function, *_: function == "LMSCommit"
    do_first_task(refusing.launch(stored))
    assert "Start" in Platform("2").launch(stored).buttons()


def test_an_answer_just_before_the_page_closes_is_kept():
    platform = Platform()
    tablet = platform.launch().press("Start")
    TabletHands(tablet).step()
    tablet.app.page_hidden(for_good=True)
    assert platform.kept[SCORE] == "25"
    assert platform.calls[-2:] == [("LMSCommit", ""), ("LMSFinish", "")]
    assert platform.kept["cmi.core.exit"] == "suspend"


@pytest.mark.parametrize("refused", ["LMSCommit", SUSPENDED, SCORE])
def test_refused_work_is_said_to_be_unsaved_and_is_sent_later(refused):
    platform, stored = Platform(), {}
    tablet = platform.launch(stored)
    platform.refusing = lambda *call: refused in call
    do_first_task(tablet)
    assert "not saving" in tablet.text
    assert "Hand in" in tablet.buttons()
    platform.refusing = lambda *_: False
    reopened = dict(stored)
    assert "not saving" not in tablet.wait(16_000).text
    assert (platform.kept[SCORE], stored) == ("50", {})
    # Or the page was closed first.
    later = Platform()
    later.launch(reopened)
    assert (later.kept[SCORE], reopened) == ("50", {})


def test_a_platform_need_not_keep_each_tasks_result():
    platform = Platform()
    platform.refusing = lambda _, name="", *__: name.startswith(("cmi.obj", "cmi.int"))
    assert "Your teacher has your work" in finish(do_first_task(platform.launch())).text


def test_work_that_cannot_be_read_back_is_not_written_over():
    platform = Platform()
    do_first_task(platform.launch())
    before = dict(platform.kept)
    platform.refusing = lambda *call: call == ("LMSGetValue", SUSPENDED)
    assert "not saving" in do_first_task(platform.launch(), "added").text
    assert platform.kept == before


@pytest.mark.parametrize("text", ["rubbish", "DOT9-AAAA-END", HandIn("0", 1, False, "0|0").code])
def test_what_another_package_left_starts_afresh_and_keeps_a_finished_mark(text):
    platform = Platform(**{SUSPENDED: text, STATUS: "completed", SCORE: "80"})
    tablet = platform.launch()
    assert ("starts afresh" in tablet.notice, platform.kept[SUSPENDED]) == (True, text)
    do_first_task(tablet)
    assert (platform.kept[STATUS], platform.kept[SCORE]) == ("completed", "80")


def test_a_review_writes_nothing():
    platform = Platform(**{"cmi.core.lesson_mode": "review"})
    assert "only showing" in do_first_task(platform.launch()).text
    assert not [call for call in platform.calls if call[0] == "LMSSetValue"]


def test_what_is_suspended_is_a_code_that_her_report_reads():
    platform = Platform()
    do_first_task(platform.launch())
    teacher = Tablet(f"?screen=add-hand-ins&lesson=own#{SHORT.code}")
    teacher.type(f"Ana {platform.kept[SUSPENDED]}").wait().press("Mark them").wait()
    assert "Ana" in teacher.go(f"?screen=report&lesson=own#{SHORT.code}").wait().text


def test_the_longest_work_is_cut_to_fit_and_keeps_every_task_done():
    chance, task = random.Random(1), GameTask(board="snakes:6x6", rival="")

    def game():
        points = (f"{chance.choice('abcdef')}{chance.randint(1, 6)}" for _ in range(60))
        return Round(0, tuple(f"{point}-{next(points)}" for point in points))

    work = tuple(TaskWork(180, tuple(game() for _ in range(6))) for _ in range(MOST_TASKS))
    marks = [TaskMarks(task, (RoundMarks(True),) * 6)] * MOST_TASKS
    code = hand_in_code(Lesson("", (task,) * MOST_TASKS), 1, work, marks, LONGEST_SUSPENDED)
    assert 3900 < len(code) <= 4096
    assert all(";" in one for one in HandIn.read(code).work.split("|"))


def test_version_1_of_what_is_kept_still_opens():
    example = json.loads((SAVES / "scorm-1.json").read_text())
    for platform, stored in (Platform(**example["platform"]), {}), (Platform(), example["browser"]):
        platform.launch(stored, LESSONS["longer"])
        assert platform.kept["cmi.objectives.0.status"] == "completed"


def test_a_pupils_language_is_kept_by_the_platform():
    platform = Platform()
    do_first_task(platform.launch()).press("Français").app.page_hidden(True)
    assert "Continuer" in platform.launch().buttons()
    assert "Start" in Platform(**{"cmi.student_preference.language": "tlh"}).launch().buttons()
