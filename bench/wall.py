"""Forty pupils draw, and their teacher watches the wall in Chromium. Linux only, for /proc.

The baseline is the same work set as homework, whose tiles have no pictures. The server's cost is
then measured with no browser, for classes of two sizes and at both ends of a lesson.
"""

import asyncio
import contextlib
import secrets
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from bench.lessons import serving
from bench.support.line import Line, Process, sleep_until, web_session
from bench.support.slow_tablet import new_tablet, percentile, report, slow_page, wait_until_ready
from dothall.core.pausable import finish
from dothall.lessons.lesson import Lesson
from dothall.lessons.showing import Drawing
from dothall.rooms import protocol
from dothall.tasks.kinds.area import AreaTask
from dothall.tasks.kinds.game import GameTask
from dothall.tasks.kinds.square import SquareTask
from dothall.work import TaskWork
from tests.support.simulated_pupils import Simulated

LESSON = Lesson("Drawing", (SquareTask(), AreaTask(), GameTask(), AreaTask(level=3)))
PUPILS, SECONDS_PER_ANSWER, SECONDS = 40, 4, 48

#: It notes when each tile's picture has changed and been painted, and how long each frame took.
WATCH = """() => {
  window.painted = [];
  window.frames_taken = [];
  new MutationObserver((changes) => {
    const tiles = changes.flatMap(({target, addedNodes}) => [target, ...addedNodes])
      .map((node) => node.closest?.(".on-show")?.closest("button")).filter(Boolean);
    const members = [...new Set(tiles)].map((tile) => JSON.parse(tile.dataset.with).member);
    requestAnimationFrame(() => scheduler.postTask(
      () => painted.push(...members.map((member) => [member, Date.now() / 1000])),
      {priority: "user-blocking"}));
  }).observe(document.body, {subtree: true, childList: true, attributes: true});
  let last = performance.now();
  const frame = () => {
    frames_taken.push(performance.now() - last);
    last = performance.now();
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}"""


class Answer(NamedTuple):
    member: int
    command: protocol.SendWork
    #: Whether the pupil's picture looks different afterwards.
    shows: bool


def answers_of(member: int, seed: int) -> Iterator[Answer]:
    before = None
    for task, work in Simulated(seed).steps(LESSON):
        scene = finish(Drawing.of(LESSON, task, seed, TaskWork.read(work)).scene())
        figure = scene and scene.figure
        yield Answer(member, protocol.SendWork(1, seed, task, work), figure != before)
        before = figure


class DrawingClass(NamedTuple):
    room: str
    token: str
    teacher: Line
    lines: dict[int, Line]
    #: These come in turn from each pupil.
    answers: list[Answer]

    @classmethod
    @contextlib.asynccontextmanager
    async def opened(
        cls, site: str, size: int, mode: protocol.Mode
    ) -> AsyncIterator["DrawingClass"]:
        async with web_session() as web:
            teacher, token = await Line.open(web, site), secrets.token_hex(16)
            made = await teacher.ask(protocol.Create(teacher=True, cards=size, token=token))
            await teacher.ask(protocol.Assign(1, LESSON.code, mode))
            lines, each = {}, []
            for member, card in made["view"]["roll"]["cards"].items():
                line = lines[int(member)] = await Line.open(web, site)
                join = protocol.Join(made["room"], card=card["code"], token=secrets.token_hex(16))
                seed = (await line.ask(join))["view"]["roll"]["assignments"]["1"]["seed"]
                each.append([*answers_of(int(member), seed)])
            turns = [answer for turn in zip(*each, strict=False) for answer in turn]
            yield cls(made["room"], token, teacher, lines, turns)

    async def send(self, answers: Sequence[Answer], rate: float) -> list[tuple[Answer, float]]:
        """Send answers at a steady rate, and return each with the time of day when it went."""
        start, sent, replies = time.perf_counter(), [], []
        for number, answer in enumerate(answers):
            await sleep_until(start + number / rate)
            sent.append((answer, time.time()))
            replies.append(asyncio.create_task(self.lines[answer.member].ask(answer.command)))
        await asyncio.gather(*replies)
        return sent


class Browser:
    """The teacher's browser has a thread to itself, since the pupils have the event loop."""

    def __init__(self) -> None:
        self._thread, self._stack = ThreadPoolExecutor(1), contextlib.ExitStack()

    async def open(self, address: str) -> None:
        await asyncio.wrap_future(self._thread.submit(self._open, address))

    def _open(self, address: str) -> None:
        playwright = self._stack.enter_context(sync_playwright())
        self._page: Page = slow_page(self._stack.enter_context(new_tablet(playwright)))
        self._page.goto(address)
        wait_until_ready(self._page)
        self._page.get_by_role("button", name="Keep it on this device").click(timeout=90_000)
        self._page.locator(".tiles").scroll_into_view_if_needed()
        self._page.wait_for_timeout(8000)
        self._page.evaluate(WATCH)

    async def close(self) -> tuple[list[tuple[int, float]], list[float]]:
        return await asyncio.wrap_future(self._thread.submit(self._close))

    def _close(self) -> tuple[list[tuple[int, float]], list[float]]:
        with self._stack:
            self._page.wait_for_timeout(2000)
            painted, frames = self._page.evaluate("[painted, frames_taken]")
            return painted, frames


async def watched(site: str, mode: protocol.Mode) -> tuple[list[float], list[float]]:
    """Return the milliseconds from each visible change to the wall, and those of each frame."""
    async with DrawingClass.opened(site, PUPILS, mode) as pupils:
        await (browser := Browser()).open(f"{site}?room={pupils.room}#teacher={pupils.token}")
        rate = PUPILS / SECONDS_PER_ANSWER
        sent = await pupils.send(pupils.answers[: int(rate * SECONDS)], rate)
        painted, frames = await browser.close()
    delays = [
        min((at - went for who, at in painted if who == answer.member and at > went), default=1e3)
        for answer, went in sent
        if answer.shows
    ]
    return [1000 * delay for delay in delays], frames


async def costs(site: str, server: Process, size: int, mode: protocol.Mode) -> list[float]:
    """Return the server's milliseconds of CPU for an answer, in each half of the lesson."""
    async with DrawingClass.opened(site, size, mode) as pupils:
        half, found = len(pupils.answers) // 2, []
        for answers in pupils.answers[:half], pupils.answers[half:]:
            before = server.cpu_milliseconds
            await pupils.send(answers, 60)
            found.append((server.cpu_milliseconds - before) / len(answers))
        return found


def main() -> None:
    with serving() as (site, server):
        _, plain = asyncio.run(watched(site, "homework"))
        delays, frames = asyncio.run(watched(site, "live"))
        report("a change is on the wall, median", percentile(delays, 0.5), "ms")
        report("a change is on the wall, 95th percentile", percentile(delays, 0.95), "ms", 500)
        report("her frames, 99th percentile", percentile(frames, 0.99), "ms")
        report("her longest frame", max(frames), "ms", 100)
        report("her frames over 100 ms", sum(one > 100 for one in frames), f"of {len(frames)}")
        report("her longest frame, for tiles with no pictures", max(plain), "ms")
        small, large = (asyncio.run(costs(site, server, n, "live")) for n in (10, PUPILS))
        no_wall = asyncio.run(costs(site, server, PUPILS, "homework"))
    report("server CPU for an answer, first half of the lesson", large[0], "ms")
    report("in the second half, against the first", large[1] / large[0], "×", 1.2)
    report("with 40 pupils, against 10", sum(large) / sum(small), "×", 1.2)
    report("with the wall, against none", sum(large) / sum(no_wall), "×", 1.2)


if __name__ == "__main__":
    main()
