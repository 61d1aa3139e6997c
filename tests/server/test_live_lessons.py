"""A live lesson on real servers and both stores: through kills, a restore, and two processes."""

import contextlib
import random
import threading

import pytest
import socketio

from dothall.lessons.built_in import LESSONS
from dothall.work import TaskWork
from dothall_host.cli import main
from e2e.support.launch import Server
from tests.support.simulated_pupils import Simulated
from tests.support.sockets import Player

LESSON = LESSONS["longer"]


@pytest.fixture(params=["sqlite", "redis"])
def options(request):
    return ("--redis", request.getfixturevalue("redis").url) if request.param == "redis" else ()


def a_live_lesson(server, other=None):
    teacher, pupil = Player(server), Player(other or server)
    answer = teacher.greet("create", teacher=True, cards=2, lesson=LESSON.code)
    card = answer["view"]["roll"]["cards"]["1"]["code"]
    seed = lesson_in(pupil.join(answer["room"], card=card))["seed"]
    return teacher, pupil, answer["room"], answers_under(seed)


def lesson_in(answer):
    return answer["view"]["roll"]["assignments"]["1"]


def answers_under(seed):
    """Each message of the lesson, as a page would send it."""
    steps = Simulated(seed).steps(LESSON)
    return [{"number": 1, "seed": seed, "task": task, "work": work} for task, work in steps]


def edits_in(work):
    return sum(TaskWork.read(text).edits for text in work.values())


@pytest.mark.slow
def test_kills_in_mid_lesson_lose_no_acknowledged_answer(start, options):
    server, chance = start(*options), random.Random(1)
    _, pupil, room, answers = a_live_lesson(server)
    acknowledged = 0
    for _ in range(3):
        killer = threading.Timer(chance.uniform(0.002, 0.01), server.close)
        with contextlib.suppress(socketio.exceptions.SocketIOError):
            for answer in answers[acknowledged:]:
                assert "view" in pupil.ask("work", 2, **answer)
                acknowledged += 1
                if not killer.ident:
                    killer.start()
        if killer.ident:
            killer.join()
            server.start()
        pupil = Player(server, pupil.token)
        assert edits_in(lesson_in(pupil.join(room))["work"]) >= acknowledged > 0


@pytest.mark.slow
def test_a_copy_taken_in_mid_lesson_is_restored_and_the_lesson_goes_on(start, options, tmp_path):
    teacher, pupil, room, answers = a_live_lesson(start(*options))
    file, elsewhere = str(tmp_path / "copy"), tmp_path / "restored"
    for answer in answers[:20]:
        pupil.ask("work", **answer)
    rest = threading.Thread(target=lambda: [pupil.ask("work", **one) for one in answers[20:]])
    rest.start()
    assert main(["backup", file, *(options or ("--data", str(tmp_path)))]) == 0
    rest.join()
    whole = teacher.ask("marks", number=1)["marks"]
    assert main(["restore", file, "--data", str(elsewhere)]) == 0
    with contextlib.closing(Server(elsewhere)) as restored:
        teacher, pupil = Player(restored, teacher.token), Player(restored, pupil.token)
        assert not teacher.join(room)["view"]["pupils"][0]["here"]
        copied = edits_in(lesson_in(pupil.join(room))["work"])
        assert copied >= 20
        for answer in answers[copied:]:
            pupil.ask("work", **answer)
        assert teacher.ask("marks", number=1)["marks"] == whole


def test_a_teacher_on_one_process_sees_the_work_and_the_queue_of_another(start, redis):
    one, other = start("--redis", redis.url), start("--redis", redis.url)
    teacher, pupil, room, answers = a_live_lesson(one, other)
    for answer in answers:
        pupil.ask("work", **answer)
    everything = [*range(len(LESSON.tasks))]
    teacher.hears(
        lambda v: (lesson_in({"view": v})["progress"]["1"] or {}).get("done") == everything
    )
    knocker = Player(other)
    number = knocker.join(room, card="2")["view"]["waiting"]
    teacher.hears(lambda view: view["roll"]["queue"])
    teacher.ask("door", knocks=[number], let_in=True)
    knocker.hears(lambda view: view == {"gone": "let-in"})
    assert knocker.join(room)["view"]["you"] == 2
