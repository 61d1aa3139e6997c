"""Two devices' copies of one pupil's work, merged, and work that is marked a round at a time."""

import json

import pytest

from dothall.core.chance import Chance
from dothall.core.pausable import finish
from dothall.lessons.built_in import LESSONS
from dothall.lessons.lesson import Lesson, task_seed
from dothall.lessons.marking import mark_task, mark_work
from dothall.lessons.merging import merged
from dothall.reports.summary import added_up, standing, summarise, tally_of
from dothall.tasks.kinds.game import MOST_GAMES, GameTask
from dothall.tasks.kinds.practice import PracticeTask
from dothall.tasks.kinds.puzzle import PuzzleTask
from dothall.tasks.kinds.solitaire import SolitaireTask
from dothall.tasks.kinds.ticket import TicketTask
from dothall.tasks.task import STUCK, LessonTask
from dothall.work import Round, TaskWork
from tests.support.lesson_driver import TabletHands
from tests.support.simulated_pupils import FIRST_KINDS, PLANTED, Simulated, number_for
from tests.support.tablet import Tablet

PARTS = PracticeTask(topic="sum", level=3, amount=3)
GAME = GameTask()
TASKS = [
    *FIRST_KINDS,
    PARTS,
    *(PracticeTask(topic=topic, level=2, amount=3) for topic in ("count", "longer", "beat")),
    GameTask(board="snakes:4x4", rival=""),
    SolitaireTask(board="string:4x4"),
]
every_task = pytest.mark.parametrize(
    "task", TASKS, ids=lambda task: task.identifier + getattr(task, "board", "")
)
FOR_ONE = ("solitaire", "table")


def lesson_of(task):
    return Lesson("", (task,), sums="asked")


def seed_of(task):
    return task_seed(lesson_of(task), 7, 0)


def marked(task, work):
    return finish(mark_task(task, seed_of(task), work))


def copies(task, device, shift=0, work=None):
    """Each copy that a device sends, one for each answer, as it carries on from some work."""
    work, chance = work or TaskWork(), Chance(f"device/{device}")
    if task.kind in FOR_ONE:
        return [work := next_on_a_board(task, work, chance) for _ in range(40)]
    pupil = Simulated(device, chance.pick((None, *PLANTED[:4])), slips=0.3)
    version, count = (task, 3) if task.kind == "game" else (task.shifted(shift), 0)
    rounds, sent = [*pupil._rounds(lesson_of(task), version, seed_of(task), count)], []
    if task.kind == "guess":
        rounds = [Round(0, (str(device % 12),))]
    for number, one in [*enumerate(rounds)][len(work.rounds) :]:
        for count in range(len(one.answers)):
            sent.append(work := work.with_round(number, Round(shift, one.answers[: count + 1])))
    return sent


def next_on_a_board(task, work, chance):
    shown = work.rounds[-1] if work.rounds else Round()
    end, at_the_table = task.end_of(shown), task.kind == "table" and not shown.answers
    if end.moves and chance.fraction() < 0.1:
        shown = shown._replace(answers=shown.answers[:-1])
    elif at_the_table or end.over:
        shown = task.new_round(chance.pick(task.boards[:3]))
    elif task.kind == "table" and chance.fraction() < 0.1:
        shown = Round()
    else:
        shown = shown.plus(chance.pick(end.legal_moves()))
    return TaskWork(work.edits + 1, task.showing(work.rounds, shown))


def bests(task, work):
    return summarise([marked(task, work)])["bests"]


def first_tries(marks):
    return [one.attempt for one in marks.marked if one.counts]


def checked_merge(task, held, sent):
    """Merge, and hold the result to all that is promised of any merge."""
    result = merged(task, seed_of(task), held, sent)
    before, theirs, after = (marked(task, work) for work in (held, sent, result))
    assert TaskWork.read(str(result)) == result
    assert merged(task, seed_of(task), result, sent) == result
    assert result in (held, sent) or result.edits > max(held.edits, sent.edits)
    assert result == held or result.edits > held.edits
    assert after.finished >= min(before.finished, task.goal)
    if task.kind in FOR_ONE:
        both = [*bests(task, held).items(), *bests(task, sent).items()]
        assert bests(task, result) == dict(sorted(both))
        return result
    for number, one in enumerate(held.rounds):
        assert result.rounds[number].answers[: len(one.answers)] == one.answers
        assert not before.rounds[number].finished or result.rounds[number] == one
    if task.kind != "game":
        for number, one in enumerate(after.rounds):
            sides = [
                side.rounds[number] for side in (before, theirs) if side.rounds[number : number + 1]
            ]
            assert {*first_tries(one)} <= {each for side in sides for each in first_tries(side)}
            alike = [side for side in sides if side.shift == one.shift]
            assert one.finished == any(side.finished for side in alike)
    return result


@every_task
def test_a_copy_that_continues_the_work_is_taken_as_it_is_with_no_marking(task, monkeypatch):
    monkeypatch.delattr(LessonTask, "mark_round")
    for device in range(5):
        held, sent = TaskWork(), copies(task, device, device % 3 - 1)
        for copy in sent[:: 1 + device % 2]:
            held = merged(task, seed_of(task), held, copy)
            assert held is copy
        assert merged(task, seed_of(task), held, TaskWork()) is held


@every_task
@pytest.mark.parametrize("seed", range(8))
def test_two_devices_lose_nothing_in_whatever_order_their_copies_come(task, seed):
    chance = Chance(seed)
    first = copies(task, seed)
    shared = chance.pick([TaskWork(), *first[: len(first) // 2]])
    devices = [first, copies(task, seed + 100, chance.pick((0, 0, 1)), shared)]
    held, arrived = TaskWork(), []
    while any(devices):
        device = chance.pick([one for one in devices if one])
        del device[: chance.below(min(len(device), 4))]
        arrived.append(device.pop(0))
        held = checked_merge(task, held, arrived[-1])
        late = chance.pick(arrived)
        assert merged(task, seed_of(task), held, late) == held


@every_task
def test_no_copy_takes_anything_away_however_many_edits_it_claims(task):
    chance, whole = Chance(task.kind), copies(task, 1)[-1]
    answers = [answer for one in copies(task, 2)[-1].rounds for answer in one.answers]
    for _ in range(60):
        rounds = [*chance.pick((whole.rounds, chance.shuffled(whole.rounds)))]
        one = rounds[place := chance.below(len(rounds))]
        kept = one.answers[: chance.below(len(one.answers) + 1)]
        more = chance.shuffled([*answers, "!a1"])[: chance.below(3)]
        rounds[place] = Round(chance.pick((0, 0, 1)), (*kept, *more))
        sent = TaskWork(chance.pick((1, 999999)), tuple(rounds[: chance.below(len(rounds) + 2)]))
        try:
            result = marked(task, merged(task, seed_of(task), whole, sent))
        except ValueError:
            continue
        assert result.finished >= min(marked(task, whole).finished, task.goal)
        assert all(
            summarise([result])["bests"][board] >= best
            for board, best in bests(task, whole).items()
        )
        if task.kind not in FOR_ONE:
            assert result.rounds[: len(whole.rounds)] == marked(task, whole).rounds


@every_task
def test_a_wild_count_of_edits_does_not_stop_the_work(task):
    held = checked_merge(task, TaskWork(), TaskWork(999999))
    for copy in copies(task, 1, work=held):
        held = merged(task, seed_of(task), held, TaskWork.read(str(copy)))
        assert held == copy
    with pytest.raises(ValueError, match="too many edits"):
        merged(task, seed_of(task), held, TaskWork(10**15 - 1))


def right_answers(task, number):
    (step,) = task.question(seed_of(task), number).steps
    return [str(number_for(part, step)) for part in ("across", "up", "sum")]


def test_each_answer_stays_with_its_part():
    across, up, total = right_answers(PARTS, 0)
    held = TaskWork.read(f"2;{across},90")
    result = checked_merge(PARTS, held, TaskWork.read(f"6;91,{across},92,{up},93;94"))
    assert str(result) == f"7;{across},90,{up},93;94"
    result = checked_merge(PARTS, result, TaskWork.read(f"7;91,{across},92,{up},93,{total};94"))
    assert str(result) == f"8;{across},90,{up},93,{total};94"


def test_a_different_game_keeps_its_seat_and_goes_on_in_its_new_round():
    held, other = copies(GAME, 1)[3], copies(GAME, 2)
    result = checked_merge(GAME, held, other[3])
    assert result.rounds == (held.rounds[0], Round(), other[3].rounds[0])
    result = checked_merge(GAME, result, other[-1])
    first, second, third = other[-1].rounds
    assert result.rounds == (held.rounds[0], second, first, Round(), third)
    assert len(checked_merge(GAME, result, copies(GAME, 3)[-1]).rounds) <= MOST_GAMES


def test_a_tablet_that_has_not_heard_of_a_merge_still_decides_its_unfinished_game():
    task = SolitaireTask()
    best = Simulated(1).work(lesson_of(task))[0]
    held, moves = best, Simulated(2).work(lesson_of(task))[0].rounds[0].answers
    for count in (1, 2, 3):
        sent = TaskWork(best.edits + count, (Round(0, moves[:count]),))
        held = checked_merge(task, held, sent)
        assert held.rounds == (*best.rounds, *sent.rounds)


def test_padding_cannot_use_up_the_room_that_the_pupil_needs():
    padded = TaskWork(1, (Round(0, ("999",) * 990),))
    assert checked_merge(PARTS, TaskWork(), padded).rounds == (Round(0, ("999",) * STUCK),)
    for task in (GAME, SolitaireTask()):
        with pytest.raises(ValueError, match=r"too many tries|only moves"):
            merged(task, "", TaskWork(), TaskWork(1, (Round(0, ("!z9",) * 990),)))


def test_nothing_can_be_added_to_a_finished_game():
    with pytest.raises(ValueError, match="after the end"):
        GAME.played(copies(GAME, 1)[-1].rounds[0].plus("!a1"))


@pytest.mark.parametrize("task", [PARTS, TicketTask(), PuzzleTask()])
def test_the_screen_goes_back_to_a_round_that_two_versions_left_unfinished(task):
    miss = "99"
    if task.kind == "puzzle":
        puzzle = finish(task.puzzle(seed_of(task), 0))
        miss = min({*puzzle.position.legal_moves()} - {puzzle.answer})
    other = copies(task, 1, shift=-1 if task.level > 1 else 1)[-1]
    work = checked_merge(task, TaskWork(1, (Round(0, (miss,)),)), other)
    assert marked(task, work).finished == task.goal - 1
    lesson = lesson_of(task)
    stored = {"dothall.pupil.1": "7", f"dothall.work.1.{lesson.fingerprint}.7": str(work)}
    pupil = Tablet(f"?lesson=own&task=1#{lesson.code}", stored).wait()
    TabletHands(pupil).do_lesson()
    assert "You have finished" in pupil.wait().text


@pytest.mark.parametrize("lesson", [*LESSONS.values(), Lesson("", tuple(TASKS), sums="asked")])
def test_tallies_kept_as_json_add_up_to_the_summary_of_the_whole(lesson):
    work, summaries = Simulated(3, "added", slips=0.3).work(lesson), []
    whole = finish(mark_work(lesson, 3, work))
    for index, task in enumerate(lesson.tasks):
        tallies = []
        for number, one in enumerate(work[index].rounds):
            marks = finish(task.mark_round(task_seed(lesson, 3, index), number, one))
            text = json.dumps(tally_of(task, marks), separators=(",", ":"))
            assert len(text) < 600
            tallies.append(json.loads(text))
        summaries.append(standing(task, tallies)[0])
    assert added_up(summaries) == summarise(whole)
    assert added_up(summaries)["done"] == len(lesson.tasks)


@pytest.mark.parametrize(
    ("task", "text", "stuck"),
    [
        (PARTS, "3;99,98,97", True),
        (PARTS, "2;99,98", False),
        (GAME, "5;a1,e4,s9@b2,s8@b2,s7@b2", True),
        (GAME, "6;a1,e4,s9@b2,s8@b2,s7@b2,s2@b2", False),
    ],
)
def test_tallies_say_who_is_stuck(task, text, stuck):
    marks = marked(task, TaskWork.read(text))
    assert standing(task, [tally_of(task, one) for one in marks.rounds])[1] == stuck
