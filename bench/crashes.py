"""Does Chromium's renderer crash? Many starts, each with a room and a sheet, on a busy machine."""

import collections
import contextlib
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from playwright.sync_api import Browser, Error, sync_playwright

from bench.support.slow_tablet import FOLLOW_A_LINK
from e2e.support.launch import launch_chromium, launch_lean_chromium, serving

STARTS = 300
#: A profile lasts this many starts: one plain, and the rest from its snapshot.
STARTS_EACH = 3
#: Four browsers at once keep two cores busy. The tests run a lean Chromium, and children the usual.
LEAN = False, False, True, True


def one_profile(browser: Browser, site: str) -> list[str]:
    """How each of its starts ended."""
    endings = list[str]()
    with contextlib.closing(browser.new_context(has_touch=True)) as tablet:
        tablet.set_default_timeout(180_000)
        for _ in range(STARTS_EACH):
            page, crashes = tablet.new_page(), list[object]()
            page.on("crash", crashes.append)
            try:
                page.goto(f"{site}?sheet=puzzles#ariadne:5x5")
                with page.expect_download():
                    page.locator("[data-ready] [data-do=download]:enabled").dispatch_event("click")
                page.pdf()
                way = "a snapshot" if page.evaluate("dothall.snapshots.resumed") else "nothing"
                page.evaluate(FOLLOW_A_LINK, "./?room=new#ariadne:5x5")
                page.locator("[data-do=invite]").dispatch_event("click")
                page.wait_for_selector("#invite .qr")
                endings.append(f"whole, from {way}")
            except Error as error:
                endings.append("renderer crashed" if crashes else error.message.splitlines()[0])
            page.close()
    return endings


def in_one_browser(site: str, lean: bool) -> list[str]:
    launch, endings = launch_lean_chromium if lean else launch_chromium, list[str]()
    with sync_playwright() as playwright, contextlib.closing(launch(playwright)) as browser:
        while len(endings) < STARTS / len(LEAN):
            endings += one_profile(browser, site)
            print(len(endings), endings[-STARTS_EACH:], file=sys.stderr, flush=True)
    return endings


def main() -> None:
    with serving() as site, ProcessPoolExecutor(len(LEAN)) as pool:
        runs = list(pool.map(partial(in_one_browser, site), LEAN))
    for ending, count in collections.Counter(end for run in runs for end in run).most_common():
        print(f"{count:5} {ending}")


if __name__ == "__main__":
    main()
