"""The one file's size, and how soon it starts, beside the site on loopback."""

import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

from bench.support.slow_tablet import new_tablet, report, wait_until_ready
from dothall_host.cli import main as dothall
from e2e.support.launch import serving

ROUNDS = 5


def seconds_to_start(playwright: Playwright, address: str) -> float:
    with new_tablet(playwright) as tablet:
        page, began = tablet.new_page(), time.perf_counter()
        page.goto(address)
        wait_until_ready(page)
        return time.perf_counter() - began


def seconds_to_make(playwright: Playwright, site: str, name: str) -> float:
    with new_tablet(playwright) as tablet:
        page = tablet.new_page()
        page.goto(f"{site}?lang=en&screen=files&lesson=longer")
        wait_until_ready(page)
        button = page.get_by_label(f"Download: {name}")
        button.wait_for()
        began = time.perf_counter()
        with page.expect_download(timeout=120_000):
            button.click()
        return time.perf_counter() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as pw, serving() as site:
        file, package = Path(folder, "dothall.html"), Path(folder, "lesson.zip")
        dothall(["bundle", "-o", str(file)])
        dothall(["bundle", "-o", str(package), "--scorm", "--lesson", "longer"])
        report("the one file", file.stat().st_size / 1e6, "MB", 10)
        report("a SCORM package", package.stat().st_size / 1e6, "MB")
        small = "--scorm --small --lesson longer --site https://example.org/"
        dothall(["bundle", "-o", str(package), *small.split()])
        report("a small SCORM package", package.stat().st_size / 1e3, "kB")
        starts = [[seconds_to_start(pw, a) for a in (file.as_uri(), site)] for _ in range(ROUNDS)]
        report("ready, the file from disk", median(times[0] for times in starts), "s")
        report("ready, the site on loopback", median(times[1] for times in starts), "s")
        for name in "One file", "SCORM package":
            made = median(seconds_to_make(pw, site, name) for _ in range(ROUNDS))
            report(f"made on the page: {name}", made, "s")


if __name__ == "__main__":
    main()
