"""What the store costs on the slow profile: start-up and a tap, and ten years of a teacher's work.

The baselines are the last release that kept work in `localStorage`, built from git, and an empty
browser. They take turns with what they are compared to, so that both meet the same noise.
"""

import contextlib
import json
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from bench import taps
from bench.released import released_site
from bench.slow_tablet import (
    CPU_SLOWDOWN,
    FOLLOW_A_LINK,
    WATCH_START,
    new_tablet,
    percentile,
    report,
    slow_page,
    wait_until_ready,
)
from dothall.core.slices import finish
from dothall.importing.named_code import Slip
from dothall.lessons.built_in import LESSONS
from dothall.reports.markbook import with_slips
from dothall_page.state.old_formats import Converter
from dothall_page.storage.copies import Copy, write_copy
from dothall_page.storage.kinds import Owner
from e2e.support.launch import serving
from tests.support.simulated_pupils import Simulated

ROUNDS, TAP_GAMES = 9, 10
YEARS, LESSONS_A_YEAR, CLASSES_A_YEAR, CLASS_SIZE = 10, 40, 3, 30
TEACHERS = "?screen=teachers"


def ten_years() -> bytes:
    """A teacher's copy. Every report holds the same 90 hand-ins, which makes it no smaller."""
    longer, pupils = LESSONS["longer"], range(CLASSES_A_YEAR * CLASS_SIZE)
    slips = (Slip(f"Pupil Number {n}", Simulated(n + 1).code(longer)) for n in pupils)
    entries = json.dumps(finish(with_slips(longer, [], slips)))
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


def start_up(playwright: Playwright, site: str, release: str, rounds: int) -> None:
    first, later = defaultdict[str, list[float]](list), defaultdict[str, list[float]](list)
    for number in range(rounds):
        for address in (site, release)[:: 1 if number % 2 else -1]:
            with contextlib.ExitStack() as tablets:
                tablet = watched_tablet(playwright, tablets)
                first[address].append(visit(tablet, address, first=True))
                later[address] += (visit(tablet, address) for _ in range(2))
    compare("first visit", first[site], first[release], "s", 1)
    compare("later visit", later[site], later[release], "s", 1)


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


def a_tap(playwright: Playwright, site: str, release: str) -> None:
    times: dict[str, list[float]] = {site: [], release: []}
    with new_tablet(playwright) as one, new_tablet(playwright) as other:
        pages = {site: taps.tappable_page(one, site), release: taps.tappable_page(other, release)}
        for seed in range(TAP_GAMES):
            for number, (move, _) in enumerate(taps.game(seed), seed):
                for address in (site, release)[:: 1 if number % 2 else -1]:
                    page, touch = pages[address]
                    # A slowed page keeps a core busy even at rest, so only one is slowed at a time.
                    touch.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
                    times[address].append(taps.timed_tap(page, touch, move))
                    touch.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            for page, _ in pages.values():
                page.get_by_role("button", name="New game").click()
    compare(f"a tap, median of {len(times[site])}", times[site], times[release], "ms", 1)
    for name, address in ("", site), (", baseline", release):
        report(f"a tap, 95th percentile{name}", percentile(times[address], 0.95), "ms")


def main() -> None:
    """With `start-up`, `ten-years` or `tap`, it runs only that part."""
    parts = sys.argv[1:] or ["start-up", "ten-years", "tap"]
    with serving() as site, released_site() as release, sync_playwright() as playwright:
        if "start-up" in parts:
            start_up(playwright, site, release, ROUNDS)
        if "ten-years" in parts:
            after_ten_years(playwright, site, ROUNDS)
        if "tap" in parts:
            a_tap(playwright, site, release)


if __name__ == "__main__":
    main()
