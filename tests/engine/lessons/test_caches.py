"""What a server remembers of lessons and work is bounded, and spares it dealing twice."""

import gc
import tracemalloc
import zlib

import pytest

from dothall.core.cache import Cache
from dothall.core.pausable import finish
from dothall.lessons import games, marking, questions, reading
from dothall.lessons.lesson import Lesson
from dothall.lessons.questions import question_for
from dothall.lessons.tasks import Task
from dothall.questions.topics import LEVELS, TOPICS
from dothall.work import TaskWork

PRACTICE = Task("practice", topic="sum", level=2, amount=12)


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
    games.played(Task("game", words=str(number), board="ariadne:7x7"), one)


def long_lesson(number):
    lab = Task.usual("lab")
    padded = lab._replace(picture=lab.picture + "\u2003" * 15_000)
    reading.read_lesson(Lesson(str(number), (padded,)).code)


def short_hand(number):
    question_for(PRACTICE, f"0123abcd/{1700000000000 + number}/3", 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "name", "fill", "count"),
    [
        (marking, "_known", long_question, 5),
        (games, "_played", long_game, 12),
        (reading, "_lessons", long_lesson, 60),
        (questions, "_hands", short_hand, 3000),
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
    chosen, choose = [], questions._next_place
    monkeypatch.setattr(questions, "_next_place", lambda *deal: chosen.append(1) or choose(*deal))
    for number in (0, 0, 1, 1):
        for pupil in range(1000):
            question_for(PRACTICE, f"crowd/{pupil}", number)
    assert len(chosen) == 2 * 1000


def test_a_seed_gives_the_questions_that_it_always_has():
    tasks = [PRACTICE._replace(topic=topic, level=level) for topic in TOPICS for level in LEVELS]
    tasks += (Task("ticket", level=level) for level in LEVELS)
    dealt = [
        question_for(task, seed, number).steps
        for task in tasks
        for seed in "01"
        for number in range(task.goal)
    ]
    assert zlib.crc32(repr(dealt).encode()) == 974032987
