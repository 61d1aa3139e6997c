"""Thirty pages in Chromium, unthrottled, beside the same order in CPython."""

import time

from playwright.sync_api import sync_playwright

import dothall
from bench.support.slow_tablet import new_tablet, report, wait_until_ready
from dothall.core.pausable import finish
from dothall_print.order import Order
from dothall_print.pdf import to_pdf
from dothall_print.sheets import make
from e2e.support.launch import serving

CODE = "ariadne:7x7"
ORDERS = (
    {"sheet": "blank", "per-page": "12"},
    {"sheet": "steps"},
    {"sheet": "puzzles", "grade": "1"},
    {"sheet": "puzzles", "grade": "3"},
    {"sheet": "worksheet", "lesson": "longer"},
    {"sheet": "worksheet", "lesson": "slant-3"},
)


def main() -> None:
    with sync_playwright() as playwright, serving() as site, new_tablet(playwright) as tablet:
        page = tablet.new_page()
        for words in ORDERS:
            name = " ".join(words.values())
            page.goto(site + "?" + "&".join(f"{k}={v}" for k, v in words.items()) + f"#{CODE}")
            wait_until_ready(page)
            page.wait_for_selector(".paper")
            began = time.perf_counter()
            with page.expect_download():
                page.get_by_label("Copies").fill("30")
                page.locator("[data-do=download]").dispatch_event("click")
            report(
                f"{name}: Chromium, from the choice to the file",
                time.perf_counter() - began,
                "s",
                2,
            )
            began = time.perf_counter()
            to_pdf(
                finish(make(Order.read(dothall.load(CODE), words | {"pages": "30", "site": site})))
            )
            report(f"{name}: CPython", time.perf_counter() - began, "s")


if __name__ == "__main__":
    main()
