"""What a server remembers of lessons and work is bounded, and spares it dealing twice."""

import gc
import tracemalloc
import zlib
from dataclasses import replace

import pytest

from dothall.core.cache import Cache
from dothall.core.pausable import finish
from dothall.lessons import marking, reading
from dothall.lessons.lesson import Lesson
from dothall.questions.topics import LEVELS
from dothall.tasks import boards
from dothall.tasks.kinds import practice
from dothall.tasks.kinds.game import GameTask
from dothall.tasks.kinds.lab import LabTask
from dothall.tasks.kinds.practice import PracticeTask
from dothall.tasks.kinds.ticket import TicketTask
from dothall.work import TaskWork
from tests.support.simulated_pupils import FIRST_TOPICS

PRACTICE = PracticeTask(topic="sum", level=2, amount=12)


def test_a_cache_drops_what_was_least_recently_used_until_the_rest_fits():
    cache = Cache(megabytes=1)
    for key in "aab":
        cache.keep(key, key.upper(), 400_000)
    assert cache.get("a") == "A"
    cache.keep("c", "C", 400_000)
    assert [*map(cache.get, "abc")] == ["A", None, "C"]
    cache.keep("d", "D", 2_000_000)
    assert cache.get("d") is None


def long_question(number):
    finish(marking.mark_task(PRACTICE, str(number), TaskWork.read("1;" + ",".join(["99"] * 1300))))


def long_game(number):
    (one,) = TaskWork.read("1;a1,b1," + ",".join(["s1@c3"] * 660)).rounds
    GameTask(words=str(number), board="ariadne:7x7").played(one)


def long_lesson(number):
    reading.read_lesson("\u2003" * 15_000 + Lesson(str(number), (LabTask(),)).code)


def short_hand(number):
    PRACTICE.question(f"0123abcd/{1700000000000 + number}/3", 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "name", "fill", "count"),
    [
        (marking, "_known", long_question, 5),
        (boards, "_played", long_game, 12),
        (reading, "_lessons", long_lesson, 60),
        (practice, "_dealt", short_hand, 3000),
    ],
)
def test_a_cache_holds_no_more_bytes_than_it_is_given(module, name, fill, count, monkeypatch):
    monkeypatch.setattr(module, name, Cache(megabytes=1))
    tracemalloc.start()
    for number in range(count):
        fill(number)
    gc.collect()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 1_100_000


def test_a_question_is_chosen_once_however_many_pupils_answer_in_between(monkeypatch):
    chosen, choose = [], practice._next_seed
    monkeypatch.setattr(practice, "_next_seed", lambda *deal: chosen.append(1) or choose(*deal))
    for number in (0, 0, 1, 1):
        for pupil in range(1000):
            PRACTICE.question(f"crowd/{pupil}", number)
    assert len(chosen) == 2 * 1000


def test_a_seed_gives_the_questions_that_it_always_has():
    tasks = [
        replace(PRACTICE, topic=topic, level=level) for topic in FIRST_TOPICS for level in LEVELS
    ]
    tasks += (TicketTask(level=level) for level in LEVELS)
    dealt = [
        task.question(seed, number).steps
        for task in tasks
        for seed in "01"
        for number in range(task.goal)
    ]
    assert zlib.crc32(repr(dealt).encode()) == 974032987
