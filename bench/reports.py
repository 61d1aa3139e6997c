"""A year's report, for 80 pupils and 40 lessons, opened in Chromium unthrottled.

The baseline is the report on one of those lessons, in the same page. `./run bench reports paper`
instead enters a class's last check from paper, on the slow profile.
"""

import asyncio
import contextlib
import hashlib
import json
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Page, sync_playwright

from bench.support.slow_tablet import new_tablet, percentile, report, slow_page, wait_until_ready
from dothall.core.pausable import finish
from dothall.importing.pasted_codes import NamedCode
from dothall.lessons.built_in import LESSONS
from dothall.lessons.lesson import Lesson
from dothall.reports.markbook import with_codes
from dothall.rooms import protocol
from dothall.rooms.classroom import ClassRoom
from dothall.rooms.protocol import TEACHER
from dothall_host.rooms.room_cache import CachedRoom
from dothall_host.rooms.stores.sqlite_store import SqliteStore
from e2e.support.launch import Server, serving
from tests.support.paper_answers import copied, written_on
from tests.support.simulated_pupils import PLANTED, Simulated

PUPILS, LESSON_COUNT, RUNS = 80, 40, 3
ROOM, TOKEN = "CDGHJM", "a" * 32
#: A teacher is assumed to take this many seconds over each. Nobody has been timed.
FINDING_A_NAME, COPYING_AN_ANSWER = 1.5, 0.7
_TIMED_CLICK = """async (button) => {
  const began = performance.now();
  button.click();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return (performance.now() - began) / 1000;
}"""


def a_years_lessons() -> list[Lesson]:
    kinds = LESSONS["longer"], LESSONS["first-game"]
    return [kinds[n % 2]._replace(name="", title=f"Week {n + 1}") for n in range(LESSON_COUNT)]


def pupil(member: int, seed: int) -> Any:
    return Simulated(seed, (*PLANTED, *[None] * 6)[member % 12])


async def store_a_class(folder: Path, lessons: list[Lesson]) -> None:
    key = hashlib.sha256(TOKEN.encode()).hexdigest()[:32]
    room = ClassRoom.opened(key, protocol.Create(teacher=True, cards=PUPILS, token=TOKEN), 0)
    spent = list[float]()
    for number, lesson in enumerate(lessons, 1):
        room.obey(key, TEACHER, protocol.Assign(number, lesson.code, "live"), time.time())
        for member in room.guests:
            seed = room.coursework.assignment(number).seed_of(member)
            for task, work in enumerate(pupil(member, seed).work(lesson)):
                sent, began = protocol.SendWork(number, seed, task, str(work)), time.perf_counter()
                room.coursework.take(member, sent, room.stored_parts, time.time())
                spent.append(time.perf_counter() - began)
    report("the server marks a whole task: median", median(spent) * 1000, "ms")
    report("the server marks a whole task: slowest", max(spent) * 1000, "ms")
    store = SqliteStore(folder)
    await CachedRoom(store, ROOM).write(room)
    await store.close()


def handed_in(lessons: list[Lesson]) -> dict[str, str]:
    stored = {}
    for number, lesson in enumerate(lessons):
        slips = (NamedCode(f"Pupil {n}", pupil(n, 1000 + n).code(lesson)) for n in range(PUPILS))
        entries = json.dumps(finish(with_codes(lesson, [], slips)), separators=(",", ":"))
        stored[f"dothall.hand-ins.1.{lesson.fingerprint}"] = f"{number} {lesson.code}\n{entries}"
    return stored


def seconds_to_open(page: Page, button: str) -> float:
    """From the tap to the frame that shows all the rows."""
    began = time.perf_counter()
    page.locator(button).first.dispatch_event("click")
    page.wait_for_function(f"() => document.querySelectorAll('[data-pupil]').length == {PUPILS}")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    return time.perf_counter() - began


def measure(page: Page, what: str, address: str, button: str, most: float | None) -> None:
    """Each run is a fresh page, in which nothing has been worked out yet."""
    runs = []
    for _ in range(RUNS):
        page.goto("about:blank")
        page.goto(address)
        wait_until_ready(page)
        page.wait_for_selector(button)
        page.wait_for_timeout(3000)
        runs.append(seconds_to_open(page, button))
    report(what, median(runs), "s", most)


def tap(page: Page, button: str) -> float:
    """Return the seconds from a tap to the frame that shows its result."""
    return float(page.locator(button).evaluate(_TIMED_CLICK))


def paper() -> None:
    """Enter 28 sheets, of which half have a planted mistake, and all have slips."""
    lesson, names, waits = LESSONS["slant-5"], [f"Pupil {n}" for n in range(28)], list[float]()
    with serving() as site, sync_playwright() as playwright, new_tablet(playwright) as tablet:
        page = slow_page(tablet)
        page.goto(f"{site}?screen=from-paper&lesson={lesson.name}")
        wait_until_ready(page)
        page.locator("[data-typed=names]").fill("\n".join(names))
        tap(page, "[data-do=submit]")
        for number, name in enumerate(names):
            letter, mistake = "AB"[number % 2], (*PLANTED, *[None] * 6)[number % 12]
            sheet = copied(lesson, letter, written_on(lesson, letter, mistake, slips=0.1))
            waits.append(tap(page, f"[aria-label='{name}: {letter}']"))
            waits += (tap(page, f"[data-with*='\"{one}\"']") for one in sheet.answers)
        page.wait_for_selector(".papers")
        assert page.locator(".papers [aria-pressed=true]").count() == len(names)
    reading = len(names) * FINDING_A_NAME + (len(waits) - len(names)) * COPYING_AN_ANSWER
    report("taps for a class of 28", len(waits), "taps")
    report("the page answers a tap: median", median(waits) * 1000, "ms")
    report("the page answers a tap: 95th percentile", percentile(waits, 0.95) * 1000, "ms")
    report("the page's share of the time", sum(waits), "s")
    report("with the teacher's assumed pace", reading + sum(waits), "s", 180)


def main() -> None:
    lessons = a_years_lessons()
    stored = handed_in(lessons)
    report("hand-ins in the teacher's browser", sum(map(len, stored.values())) / 1e6, "MB")
    with tempfile.TemporaryDirectory() as data:
        asyncio.run(store_a_class(Path(data), lessons))
        with (
            contextlib.closing(Server(Path(data))) as server,
            sync_playwright() as playwright,
            new_tablet(playwright) as tablet,
        ):
            page, site = tablet.new_page(), server.address
            home, opens = f"{site}?room={ROOM}#teacher={TOKEN}", "[data-do=report]"
            measure(page, "a class: all 40 lessons", home, opens, 2)
            measure(page, "a class: one lesson", home, f".assignment {opens}", None)
            page.evaluate("(all) => Object.assign(localStorage, all)", stored)
            measure(page, "hand-in codes: all 40 lessons", f"{site}?screen=lessons", opens, 2)
            notes = f"{site}?screen=lesson-notes&lesson=own#{lessons[0].code}"
            measure(page, "hand-in codes: one lesson", notes, opens, None)


if __name__ == "__main__":
    (paper if sys.argv[1:] == ["paper"] else main)()
