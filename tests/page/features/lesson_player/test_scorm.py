"""A lesson inside Moodle's stand-in. e2e/sharing/test_scorm.py has another platform's runtime."""

import csv
import itertools
import json
import random

import pytest

from dothall.lessons.built_in import LESSONS
from dothall.lessons.hand_in import HandIn, hand_in_code
from dothall.lessons.hand_in_parts import rejoined
from dothall.lessons.lesson import MOST_TASKS, Lesson
from dothall.lessons.marking import TaskMarks
from dothall.tasks.kinds.game import GameTask
from dothall.tasks.kinds.guess import GuessTask
from dothall.tasks.kinds.practice import PracticeTask
from dothall.tasks.task import RoundMarks
from dothall.work import Round, TaskWork
from dothall_page.features.lesson_player.scorm_values import LONGEST_SUSPENDED
from tests.support.fake_moodle import SCORE, STATUS, SUSPENDED, Moodle, Player
from tests.support.fake_platform import FakeClock
from tests.support.lesson_driver import TabletHands
from tests.support.paths import SAVES

SHORT = Lesson("Sums", (PracticeTask(topic="sum", level=2, amount=2), GuessTask()))
IS_IN, WAS_SENT, OTHER_TRY = "Your teacher has your work", "Your work was sent", "Show my other try"


@pytest.fixture
def moodle():
    return Moodle(SHORT)


def do_first_task(tablet, mistake=None):
    TabletHands(tablet.press("Start"), mistake).do_task()
    return tablet.press("Lesson").wait()


def finish(tablet):
    TabletHands(tablet.press("Carry on")).do_lesson()
    return tablet.wait()


def leave(tablet):
    tablet.app.page_hidden(for_good=True)
    return tablet.settle().stored


def marks_in(moodle):
    return moodle.kept().get(STATUS), moodle.kept().get(SCORE)


def exported_codes(moodle):
    rows = csv.reader(moodle.export().splitlines(), delimiter="\t")
    return [cell.strip() for row in rows for cell in rejoined(row) if cell.startswith("DOT")]


def code_handed_in(tablet):
    return tablet.press("Hand in").wait().find(id="hand-in-code")[0].text


@pytest.mark.slow
@pytest.mark.parametrize("name", ["first-game", "longer", "snake-numbers", "slant-3"])
def test_a_lesson_is_reported_task_by_task_and_its_code_is_exported(name):
    moodle = Moodle(lesson := LESSONS[name])
    tablet = moodle.launch()
    assert marks_in(moodle) == ("incomplete", None)
    TabletHands(tablet.press("Start")).do_lesson()
    assert WAS_SENT in tablet.wait().text
    assert not {"Hand in", "Back", "Not me", "For the teacher"} & {*tablet.buttons()}
    assert marks_in(moodle) == ("completed", "100")
    statuses = [moodle.kept()[f"cmi.objectives.{n}.status"] for n in range(len(lesson.tasks))]
    assert {*statuses} == {"completed"}
    assert exported_codes(moodle) == [moodle.kept()[SUSPENDED]]
    assert not [call for call in moodle.player.calls if "cmi.core.student_name" in call]


def test_a_miss_costs_its_question_and_the_work_goes_on_from_another_tablet(moodle):
    do_first_task(moodle.launch(), "added")
    assert [moodle.kept()[f"cmi.interactions.{n}.result"] for n in (0, 1)] == ["0", "neutral"]
    finish(moodle.launch())
    assert marks_in(moodle) == ("completed", "50")


def test_an_answer_just_before_the_page_closes_is_kept(moodle):
    tablet = moodle.launch().press("Start")
    TabletHands(tablet).step()
    leave(tablet)
    assert (moodle.kept()[SCORE], moodle.kept()["cmi.core.exit"]) == ("25", "suspend")
    assert moodle.player.calls[-1] == ("LMSFinish", "")


def test_the_copy_stays_until_a_launch_reads_it_back_and_only_then_is_the_work_in(moodle):
    tablet = finish(do_first_task(moodle.launch()))
    assert (WAS_SENT in tablet.text, IS_IN in tablet.text) == (True, False)
    stored = leave(tablet)
    assert any("unsent" in key for key in stored)
    before, tablet = moodle.kept(), moodle.launch(stored)
    assert IS_IN in tablet.text
    assert "Nothing is saved" not in tablet.text
    assert len(tablet.find(**{"class": "task won"})) == 2
    assert (leave(tablet.wait(400_000)), moodle.kept()) == ({}, before)
    assert not moodle.player.written_to()


def test_a_copy_from_an_earlier_day_goes_as_soon_as_it_is_read_back(moodle, monkeypatch):
    stored = leave(finish(do_first_task(moodle.launch())))
    monkeypatch.setattr(FakeClock, "_stamps", itertools.count(2 * 10**12))
    assert leave(moodle.launch(stored)) == {}


def test_work_lost_behind_a_true_answer_is_sent_by_the_next_launch(moodle):
    tablet = moodle.launch()
    moodle.reachable = False
    stored = leave(finish(do_first_task(tablet)))
    assert (IS_IN in tablet.text, SUSPENDED in moodle.kept()) == (False, False)
    moodle.reachable = True
    tablet = moodle.launch(stored)
    assert "did not reach" in tablet.text
    assert marks_in(moodle) == ("completed", "100")
    assert exported_codes(moodle) == [code_handed_in(tablet)]
    assert IS_IN in moodle.launch(leave(tablet)).text


def test_a_reloaded_frame_does_not_take_the_runtimes_memory_for_a_save(moodle):
    tablet = moodle.launch()
    moodle.reachable = False
    tablet = moodle.load_frame(leave(finish(do_first_task(tablet))))
    assert IS_IN not in tablet.text
    stored = leave(tablet)
    moodle.reachable = True
    moodle.launch(stored)
    assert marks_in(moodle) == ("completed", "100")


@pytest.mark.parametrize("outage", ["unnoticed", "unplugged", "refused"])
def test_a_retry_sends_the_work_the_marks_and_the_interactions(moodle, outage):
    def cut(off):
        moodle.reachable = not off
        moodle.player.unplugged = off and outage == "unplugged"
        moodle.player.refusing = lambda call, *_: off and (call, outage) == ("LMSCommit", "refused")

    tablet = moodle.launch()
    cut(True)
    finish(do_first_task(tablet)).wait(100_000)
    assert (
        ("not saving" in tablet.text) == ("Hand in" in tablet.buttons()) == (outage != "unnoticed")
    )
    cut(False)
    assert WAS_SENT in tablet.wait(65_000).text
    assert "not saving" not in tablet.text
    kept = moodle.kept()
    assert marks_in(moodle) == ("completed", "100")
    first_task = [
        kept[f"cmi.interactions.0.{name}"] for name in ("id", "student_response", "result")
    ]
    assert first_task == ["task-01-practice-sum", "2/2", "100"]
    assert (kept["cmi.objectives.1.status"], kept["cmi.objectives.1.score.raw"]) == marks_in(moodle)
    assert exported_codes(moodle) == [kept[SUSPENDED]]


@pytest.mark.parametrize("known", [True, False])
def test_leaving_as_the_network_returns_sends_the_work_and_the_next_launch_any_marks(moodle, known):
    tablet = moodle.launch()
    moodle.reachable, moodle.player.unplugged = False, known
    finish(do_first_task(tablet))
    moodle.reachable, moodle.player.unplugged = True, False
    leave(tablet)
    assert exported_codes(moodle) == [moodle.kept()[SUSPENDED]]
    assert marks_in(moodle) == (("completed", "100") if known else ("incomplete", None))
    assert IS_IN in moodle.launch().text
    assert marks_in(moodle) == ("completed", "100")


def test_leaving_in_the_middle_of_a_retry_puts_the_true_marks_back(moodle):
    tablet = finish(do_first_task(moodle.launch()))
    assert any(tablet.wait(500) and moodle.kept()[SCORE] != "100" for _ in range(40))
    leave(tablet)
    assert marks_in(moodle) == ("completed", "100")


@pytest.mark.parametrize("unplugged", [False, True])
def test_a_tab_that_was_left_open_does_not_write_over_later_work(moodle, unplugged):
    forgotten = do_first_task(moodle.launch())
    moodle.player.unplugged = unplugged
    forgotten.app.page_hidden(for_good=False)
    assert "not saving" not in forgotten.wait(400_000).text
    moodle.player.unplugged = False
    leave(finish(moodle.launch()))
    finished = moodle.kept()
    leave(forgotten.wait(400_000))
    assert moodle.kept() == finished


@pytest.mark.parametrize("same_tablet", [True, False])
def test_a_tab_that_is_still_repeating_costs_no_later_mark_or_work(moodle, same_tablet):
    idle = do_first_task(moodle.launch())
    stored = leave(finish(moodle.launch(idle.stored if same_tablet else {})))
    leave(moodle.launch(stored))
    finished = moodle.kept()
    leave(idle.wait(100_000))
    assert marks_in(moodle) == ("completed", "100")
    if not same_tablet:
        moodle.launch(stored)
    assert moodle.kept()[SUSPENDED] == finished[SUSPENDED]


def test_a_retry_that_is_cut_off_leaves_the_lesson_finished_and_the_next_launch_mends_it(moodle):
    tablet = finish(do_first_task(moodle.launch()))
    assert any(tablet.wait(500) and moodle.kept()[SCORE] != "100" for _ in range(40))
    moodle.reachable = False
    stored = leave(tablet)
    assert marks_in(moodle) == ("passed", "99.999999")
    moodle.reachable = True
    moodle.launch(stored)
    assert marks_in(moodle) == ("completed", "100")


def test_a_copy_is_for_its_own_pupil_and_activity_alone(moodle):
    tablet = moodle.launch()
    moodle.reachable = False
    stored = leave(do_first_task(tablet))
    moodle.reachable = True
    for other in moodle.launch(stored, "Ben Ross"), Moodle(SHORT, context=42).launch(stored):
        assert {"Start", "Carry on", OTHER_TRY} & {*other.buttons()} == {"Start"}
    assert "lopez" not in json.dumps(stored)
    moodle.address = moodle.address.replace("content/1", "content/2")  # it was uploaded again
    assert "Carry on" in moodle.launch(stored).buttons()


def test_a_new_attempt_starts_afresh_and_each_is_exported(moodle):
    stored = leave(finish(do_first_task(moodle.launch())))
    tablet = moodle.launch(stored, new_attempt=True)
    assert marks_in(moodle) == ("incomplete", None)
    finish(do_first_task(tablet, "added"))
    assert [attempt[SCORE] for attempt in moodle.attempts["Ana Lopez"]] == ["100", "50"]
    assert len({HandIn.read(code).pupil for code in exported_codes(moodle)}) == 2
    assert OTHER_TRY not in tablet.buttons()


def test_a_try_of_which_nothing_arrived_is_offered_and_choosing_it_can_be_undone(moodle):
    moodle.reachable = False
    stored = leave(finish(do_first_task(moodle.launch())))
    moodle.reachable = True
    tablet = moodle.launch(stored).press("Start")
    TabletHands(tablet).step()
    tablet.press("Lesson").wait().press(OTHER_TRY).wait()
    assert marks_in(moodle) == ("completed", "100")
    assert "Carry on" in tablet.press(OTHER_TRY).wait().buttons()


def test_work_that_is_known_never_to_have_left_is_taken_up_by_itself(moodle):
    moodle.player = Player(moodle, *moodle.enter())
    moodle.player.unplugged = True
    stored = leave(finish(do_first_task(moodle.load_frame({}))))
    assert moodle.kept() == {}
    assert WAS_SENT in moodle.launch(stored).text
    assert marks_in(moodle) == ("completed", "100")


@pytest.mark.parametrize("refused", [SUSPENDED, SCORE])
def test_a_refused_value_is_said_to_be_unsaved_and_is_sent_later(moodle, refused):
    tablet = moodle.launch()
    moodle.player.refusing = lambda *call: refused in call
    assert "not saving" in do_first_task(tablet).text
    moodle.player.refusing = lambda *_: False
    assert "not saving" not in tablet.wait(17_000).text
    assert (moodle.kept()[SCORE], exported_codes(moodle)) == ("50", [moodle.kept()[SUSPENDED]])


def test_the_warning_in_a_task_leads_to_the_hand_in_code(moodle):
    tablet = moodle.launch().press("Start")
    moodle.player.unplugged = True
    TabletHands(tablet).step()
    assert HandIn.read(code_handed_in(tablet.wait())).work.startswith("1;")


def test_force_completed_leaves_a_pupil_free_to_carry_on_and_their_score_follows():
    moodle = Moodle(SHORT, force_completed=True)
    tablet = moodle.launch().press("Start")
    TabletHands(tablet).step()
    tablet = moodle.launch(leave(tablet))
    assert marks_in(moodle) == ("completed", "25")
    assert not [words for words in (IS_IN, "platform") if words in tablet.text]
    TabletHands(tablet.press("Carry on")).do_task()
    leave(tablet)
    assert marks_in(moodle) == ("completed", "50")
    leave(finish(moodle.launch()))
    assert marks_in(moodle) == ("completed", "100")
    assert IS_IN in moodle.launch().text


@pytest.mark.parametrize("saves_reviews", [True, False])
def test_work_that_a_closed_attempt_lacks_can_always_be_handed_in(saves_reviews):
    moodle = Moodle(SHORT, force_completed=True)
    moodle.saves_reviews = saves_reviews
    tablet = do_first_task(moodle.launch())
    moodle.reachable = False
    stored = leave(finish(tablet))
    moodle.reachable = True
    tablet = moodle.launch(stored)
    code = code_handed_in(tablet)
    assert HandIn.read(code).work.endswith("|1;8")
    tablet = moodle.launch(leave(tablet))
    assert (IS_IN in tablet.text) == (exported_codes(moodle) == [code]) == saves_reviews
    assert saves_reviews or code_handed_in(tablet) == code


def test_a_platform_need_not_keep_each_tasks_result(moodle):
    tablet = moodle.launch()
    moodle.player.refusing = lambda _, name="", *__: name.startswith(("cmi.obj", "cmi.int"))
    assert WAS_SENT in finish(do_first_task(tablet)).text


def test_work_that_cannot_be_read_back_is_not_written_over(moodle):
    leave(do_first_task(moodle.launch()))
    before, moodle.player = moodle.kept(), Player(moodle, *moodle.enter())
    moodle.player.refusing = lambda *call: call == ("LMSGetValue", SUSPENDED)
    tablet = do_first_task(moodle.load_frame({}), "added")
    assert "not saving" in tablet.text
    leave(tablet)
    assert moodle.kept() == before


@pytest.mark.parametrize("text", ["rubbish", "DOT9-AAAA-END", HandIn("0", 1, False, "0|0").code])
def test_what_another_package_left_starts_afresh_and_keeps_a_finished_mark(moodle, text):
    moodle.attempts["Ana Lopez"] = [{SUSPENDED: text, STATUS: "completed", SCORE: "80"}]
    tablet = moodle.launch()
    assert ("starts afresh" in tablet.notice, moodle.kept()[SUSPENDED]) == (True, text)
    do_first_task(tablet, "added")
    assert marks_in(moodle) == ("completed", "80")
    finish(moodle.launch())
    assert marks_in(moodle) == ("completed", "50")


def test_a_preview_writes_nothing(moodle):
    tablet = do_first_task(moodle.launch(preview=True))
    assert "only showing" in tablet.text
    assert (leave(tablet), moodle.player.written_to()) == ({}, False)


def test_the_longest_work_is_cut_to_fit_and_keeps_every_task_done():
    chance, task = random.Random(1), GameTask(board="snakes:6x6", rival="")

    def game():
        points = (f"{chance.choice('abcdef')}{chance.randint(1, 6)}" for _ in range(60))
        return Round(0, tuple(f"{point}-{next(points)}" for point in points))

    work = tuple(TaskWork(180, tuple(game() for _ in range(6))) for _ in range(MOST_TASKS))
    marks = [TaskMarks(task, (RoundMarks(True),) * 6)] * MOST_TASKS
    code = hand_in_code(Lesson("", (task,) * MOST_TASKS), 1, work, marks, LONGEST_SUSPENDED)
    assert 3900 < len(code) <= 4095
    assert all(";" in one for one in HandIn.read(code).work.split("|"))


def test_version_1_of_what_is_kept_still_opens():
    example = json.loads((SAVES / "scorm-1.json").read_text())
    for attempt, stored in (example["platform"], {}), ({}, example["browser"]):
        moodle = Moodle(LESSONS["longer"])
        moodle.attempts["17"] = [attempt]
        moodle.launch(stored, "17")
        assert moodle.kept("17")["cmi.objectives.0.status"] == "completed"
        assert exported_codes(moodle) == [moodle.kept("17")[SUSPENDED]]


def test_a_copy_that_was_sent_and_lost_still_opens(moodle):
    example = json.loads((SAVES / "scorm-1-sent.json").read_text())
    moodle.attempts["Ana Lopez"] = [example["platform"]]
    assert "did not reach" in moodle.launch(example["browser"]).text
    assert marks_in(moodle) == ("incomplete", "50")


def test_a_pupils_language_is_kept_by_the_platform(moodle):
    leave(do_first_task(moodle.launch()).press("Français"))
    tablet = moodle.launch()
    assert "Continuer" in tablet.buttons()
    leave(tablet.press("English"))
    assert "Carry on" in moodle.launch().buttons()
    moodle.attempts["Ben Ross"] = [{"cmi.student_preference.language": "tlh"}]
    assert "Start" in moodle.launch(pupil="Ben Ross").buttons()
