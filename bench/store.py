"""Start-up on the slow profile, in a browser that holds ten years of a teacher's work.

The baseline is an empty browser. The two take turns, so that both meet the same noise.
"""

import contextlib
import json
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from bench.support.slow_tablet import (
    FOLLOW_A_LINK,
    WATCH_START,
    new_tablet,
    report,
    slow_page,
    wait_until_ready,
)
from dothall.core.pausable import finish
from dothall.importing.pasted_codes import NamedCode
from dothall.lessons.built_in import LESSONS
from dothall.reports.markbook import with_codes
from dothall_page.state.old_formats import Converter
from dothall_page.storage.copies import Copy, write_copy
from dothall_page.storage.kinds import Owner
from e2e.support.launch import serving
from tests.support.simulated_pupils import Simulated

ROUNDS = 9
YEARS, LESSONS_A_YEAR, CLASSES_A_YEAR, CLASS_SIZE = 10, 40, 3, 30
TEACHERS = "?screen=teachers"


def ten_years() -> bytes:
    """A teacher's copy. Every report holds the same 90 hand-ins, which makes it no smaller."""
    longer, pupils = LESSONS["longer"], range(CLASSES_A_YEAR * CLASS_SIZE)
    slips = (NamedCode(f"Pupil Number {n}", Simulated(n + 1).code(longer)) for n in pupils)
    entries = json.dumps(finish(with_codes(longer, [], slips)))
    lessons = [longer._replace(name="", title=f"Week {n}") for n in range(YEARS * LESSONS_A_YEAR)]
    rooms = [f"CLASS{n}" for n in range(YEARS * CLASSES_A_YEAR)]
    names = {
        "title": "Class",
        "pupils": [f"Pupil Number {n}" for n in range(CLASS_SIZE)],
        "edits": 0,
    }
    keys = {
        "lessons.1": "\n".join(lesson.code for lesson in lessons),
        "seats.1": json.dumps(dict.fromkeys(rooms, "a" * 32)),
        "names.1": json.dumps(dict.fromkeys(rooms, names)),
        **{f"hand-ins.1.{one.fingerprint}": f"1 {one.code}\n{entries}" for one in lessons},
    }
    converter = Converter()
    for key in keys:
        converter.key(key, keys.get)
    hers = [one for one in converter.merged_records() if one.kind.owner is Owner.TEACHER]
    return write_copy(Copy(Owner.TEACHER, hers))


def visit(tablet: BrowserContext, address: str, first: bool = False) -> float:
    """Seconds until the screen is ready. A first visit leaves a game and a snapshot behind."""
    with contextlib.closing(slow_page(tablet)) as page:
        page.goto(address, wait_until="commit")
        ready = page.evaluate("Promise.all([readyAt, location.search && teachersAt])")
        if first:
            page.evaluate(FOLLOW_A_LINK, "./#ariadne:7x7:d4,b2")
            page.tap('[data-grid="7x7"] [data-point="d5"]')
        page.wait_for_timeout(3000 if first else 1000)
        return float(ready[1] or ready[0]) / 1000


def watched_tablet(playwright: Playwright, tablets: contextlib.ExitStack) -> BrowserContext:
    tablet = tablets.enter_context(new_tablet(playwright))
    teachers = (
        'window.teachersAt = when("#teachers", {childList: true}).then(() => performance.now());'
    )
    tablet.add_init_script(WATCH_START + teachers)
    return tablet


def open_the_copy(tablet: BrowserContext, site: str, copy: Path) -> None:
    """Also time the copy's opening and saving, and a report, all unthrottled."""
    with contextlib.closing(tablet.new_page()) as page:
        page.set_default_timeout(300_000)
        page.goto(site + "?screen=backup")
        chooser = page.wait_for_selector("[type=file]", state="attached")
        assert chooser
        began = time.perf_counter()
        chooser.set_input_files(copy)
        page.get_by_text(f"Added: {YEARS * CLASSES_A_YEAR} classes").wait_for()
        report("ten years: opening the copy, unthrottled", time.perf_counter() - began, "s")
        page.reload()
        wait_until_ready(page)
        button = page.wait_for_selector("[data-do=save-copy]")
        assert button
        began = time.perf_counter()
        with page.expect_download() as download:
            button.click()
        assert download.value.path().stat().st_size == copy.stat().st_size
        report("ten years: saving a copy, unthrottled", time.perf_counter() - began, "s")


def compare(what: str, ours: list[float], baseline: list[float], unit: str, most: float) -> None:
    for name, runs in ("", ours), (", baseline", baseline):
        report(f"{what}{name} ({min(runs):.1f} to {max(runs):.1f})", median(runs), unit)
    report(f"{what}: ratio", median(ours) / median(baseline), "×", most)


def after_ten_years(playwright: Playwright, site: str, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as tablets:
        copy = Path(folder, "copy.json")
        report("ten years: the copy", copy.write_bytes(ten_years()) / 1e6, "MB")
        full, empty = both = [watched_tablet(playwright, tablets) for _ in range(2)]
        for tablet in both:
            visit(tablet, site, first=True)
        open_the_copy(full, site, copy)
        for what, query in ("later visit", ""), ("later visit to Teachers", TEACHERS):
            times: dict[BrowserContext, list[float]] = {full: [], empty: []}
            for number in range(2 * rounds + 1):
                for tablet in both[:: 1 if number % 2 else -1]:
                    times[tablet].append(visit(tablet, site + query))
            # The first of each fills the browser's caches.
            compare(f"ten years: {what}", times[full][1:], times[empty][1:], "s", 1.1)


def main() -> None:
    with serving() as site, sync_playwright() as playwright:
        after_ten_years(playwright, site, ROUNDS)


if __name__ == "__main__":
    main()
