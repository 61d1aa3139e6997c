"""Live lessons on one process with SQLite, on loopback. Linux only, for /proc.

Three hundred classes are measured beside one class, and beside a bare relay with as many
connections. Pupils are spread through the lesson, so every kind of task is being marked.
"""

import asyncio
import contextlib
import gc
import secrets
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import aiohttp

from bench.support.line import (
    SECONDS_PER_LESSON_CHECK,
    Line,
    Process,
    bare_relay,
    sleep_until,
    web_session,
)
from bench.support.slow_tablet import percentile, report
from dothall.core.chance import Chance
from dothall.lessons.built_in import LESSONS
from dothall.rooms import protocol
from e2e.support.launch import Server
from tests.support.simulated_pupils import Simulated

LESSON = LESSONS["longer"]
PUPILS, ANSWERS_A_SECOND, SECONDS = 30, 190, 60
#: One class answers far faster than children do, or it would take hours to measure.
ONE_CLASS_A_SECOND = 30
#: A teacher's page keeps her marks up to date this often.
SECONDS_PER_REPORT = 30
CLASSES_IN_A_SCHOOL = 20


def answers_of(number: int, seed: int) -> Iterator[protocol.SendWork]:
    """Each message that a pupil's page sends in the course of the lesson."""
    for task, work in Simulated(seed).steps(LESSON):
        yield protocol.SendWork(number, seed, task, work)


class Pupil(NamedTuple):
    line: Line
    member: int
    #: The answers that are still to be sent.
    answers: list[protocol.SendWork]


class Class:
    def __init__(self, web: aiohttp.ClientSession, site: str, number: int) -> None:
        self._web, self._site, self._school = web, site, number // CLASSES_IN_A_SCHOOL
        self._chance = Chance(number)
        self.pupils: list[Pupil] = []
        self._shown: dict[int, asyncio.Future[float]] = {}

    async def open(self, size: int) -> None:
        self.teacher = await Line.open(self._web, self._site, self._school)
        self.teacher.hear = self._heard
        order = protocol.Create(teacher=True, cards=size, token=secrets.token_hex(16))
        answer = await self.teacher.ask(order)
        for member, card in answer["view"]["roll"]["cards"].items():
            line = await Line.open(self._web, self._site, self._school)
            await line.ask(
                protocol.Join(answer["room"], card=card["code"], token=secrets.token_hex(16))
            )
            self.pupils.append(Pupil(line, int(member), []))

    async def teach(self, number: int, to_come: int | None) -> None:
        """Set the lesson, and bring each pupil to some point with that many answers to come.

        With 0 they finish it, and with None they are at its start.
        """
        self.number = number
        await self.teacher.ask(protocol.Assign(number, LESSON.code, "live"))
        for line, _, answers in self.pupils:
            view = (await line.ask(protocol.Look()))["view"]
            every = [*answers_of(number, view["roll"]["assignments"][str(number)]["seed"])]
            done = len(every) if to_come == 0 else 0
            if to_come:
                done = self._chance.below(len(every) - to_come + 1)
            for so_far in {one.task: one for one in every[:done]}.values():
                await line.ask(so_far)
            answers[:] = every[done:][:to_come]

    async def answer(self, pupil: Pupil) -> float:
        """Milliseconds from an answer being sent to the teacher hearing of it."""
        shown = self._shown[pupil.member] = asyncio.Future()
        sent = time.perf_counter()
        await pupil.line.ask(pupil.answers.pop(0))
        # An answer that changes nothing on her screen is not pushed, and is timed to its reply.
        replied = time.perf_counter()
        done, _ = await asyncio.wait([shown], timeout=1)
        return ((shown.result() if done else replied) - sent) * 1000

    def _heard(self, push: Any) -> None:
        with contextlib.suppress(KeyError):
            assignments = push["patch"]["keys"]["roll"]["keys"]["assignments"]["keys"]
            for member in assignments[str(self.number)]["keys"]["progress"]["keys"]:
                self._shown.pop(int(member)).set_result(time.perf_counter())

    async def keep_marks(self, delay: float) -> None:
        await asyncio.sleep(delay)
        while True:
            await self.teacher.ask(protocol.AskForMarks(self.number))
            await asyncio.sleep(SECONDS_PER_REPORT)


class Figures(NamedTuple):
    cpu: float
    kilobytes: float
    times: list[float]
    memory: float


async def run(server: Process, classes: list[Class], rate: float, count: int) -> Figures:
    """What the process spends when nobody is answering is left out of an answer's cost."""
    lines = [line for one in classes for line in (one.teacher, *(p.line for p in one.pupils))]
    background = [
        *(line.check_in(SECONDS_PER_LESSON_CHECK, n / len(lines)) for n, line in enumerate(lines)),
        *(one.keep_marks(SECONDS_PER_REPORT * n / len(classes)) for n, one in enumerate(classes)),
    ]
    tasks = [*map(asyncio.create_task, background)]
    await asyncio.sleep(2)
    before = server.cpu_milliseconds
    await asyncio.sleep(SECONDS_PER_REPORT)
    idle = (server.cpu_milliseconds - before) / SECONDS_PER_REPORT
    turns = Chance(0).shuffled([(one, pupil) for one in classes for pupil in one.pupils])
    before, written, start = server.cpu_milliseconds, server.kilobytes_written, time.perf_counter()
    answers = []
    for number in range(count):
        await sleep_until(start + number / rate)
        answers.append(asyncio.create_task(Class.answer(*turns[number % len(turns)])))
    times = await asyncio.gather(*answers)
    cpu = server.cpu_milliseconds - before - idle * (time.perf_counter() - start)
    for task in tasks:
        task.cancel()
    kilobytes = (server.kilobytes_written - written) / count
    return Figures(cpu / count, kilobytes, times, server.peak_megabytes)


async def many_classes(site: str, server: Process, count: int) -> Figures:
    async with web_session() as web:
        classes = [Class(web, site, number) for number in range(count)]
        answers = ANSWERS_A_SECOND * SECONDS * count // 300

        async def get_ready(some: list[Class]) -> None:
            for one in some:
                await one.open(PUPILS)
                await one.teach(1, to_come=answers // (count * PUPILS) + 1)

        await asyncio.gather(*(get_ready(classes[first::10]) for first in range(10)))
        return await run(server, classes, answers / SECONDS, answers)


async def one_class(site: str, server: Process, size: int, earlier_lessons: int) -> Figures:
    """It goes through the whole of a lesson."""
    async with web_session() as web:
        await (one := Class(web, site, 0)).open(size)
        for number in range(1, earlier_lessons + 1):
            await one.teach(number, to_come=0)
        await one.teach(earlier_lessons + 1, to_come=None)
        answers = size * min(len(pupil.answers) for pupil in one.pupils)
        return await run(server, [one], ONE_CLASS_A_SECOND * size / PUPILS, answers)


async def relayed(site: str, relay: Process, count: int) -> float:
    """Its peak memory, with as many connections that check in as often."""
    async with web_session() as web:
        checks = []
        for number in range(count * (PUPILS + 1)):
            line, look = await Line.open(web, site), {"do": "look", "room": number // (PUPILS + 1)}
            checks.append(asyncio.create_task(line.check_in(SECONDS_PER_LESSON_CHECK, 0, look)))
        await asyncio.sleep(SECONDS_PER_REPORT)
        for check in checks:
            check.cancel()
        return relay.peak_megabytes


@contextlib.contextmanager
def serving() -> Iterator[tuple[str, Process]]:
    with tempfile.TemporaryDirectory() as data, contextlib.closing(Server(Path(data))) as server:
        yield server.address, Process(server.process.pid)


def show(name: str, figures: Figures) -> None:
    report(f"{name}: written for an answer", figures.kilobytes, "KB", 24)
    report(f"{name}: CPU for an answer", figures.cpu, "ms")
    report(f"{name}: to the teacher, median", median(figures.times), "ms")
    report(f"{name}: to the teacher, 95th percentile", percentile(figures.times, 0.95), "ms", 100)


def main() -> None:
    gc.disable()  # the load generator's own pauses are not the server's
    count = int(sys.argv[1]) if sys.argv[1:] else 300
    with serving() as server:
        show("one class of 30", one := asyncio.run(one_class(*server, PUPILS, 0)))
    with serving() as server:
        show(f"{count} classes", many := asyncio.run(many_classes(*server, count)))
    with bare_relay() as relay:
        least = asyncio.run(relayed(*relay, count))
    report("CPU for an answer, against one class's", many.cpu / one.cpu, "×", 1.2)
    report(f"{count} classes: peak memory", many.memory, "MB")
    report("the relay's, with as many connections", least, "MB")
    report("the one against the other", many.memory / least, "×", 1.5)
    with serving() as server:
        show("a class of 80 in its 40th lesson", asyncio.run(one_class(*server, 80, 39)))


if __name__ == "__main__":
    main()
