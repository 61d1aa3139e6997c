"""Thirty first visits at once through one 50 Mbit/s link, beside a PyScript page as shipped."""

import contextlib
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from playwright.sync_api import Playwright, sync_playwright

from bench.support.shared_link import shared_link
from bench.support.slow_tablet import WATCH_START, new_tablet, report, slow_page
from bench.support.untuned import untuned_site
from e2e.support.launch import launch_lean_chromium, serving

CHILDREN = 30
UNTIL_READY = """async () => {
  const ready = await readyAt;
  const files = performance.getEntriesByType("resource").filter((file) => file.startTime < ready);
  return [(performance.timeOrigin + ready) / 1000, files.map((file) => file.name)];
}"""


def thirty_browsers(playwright: Playwright, site: str, name: str) -> set[str]:
    """They share this machine's cores too. Returns the paths that a start needs."""
    with shared_link(site) as link, contextlib.closing(launch_lean_chromium(playwright)) as browser:
        pages = [browser.new_page() for _ in range(CHILDREN)]
        began = time.time() + 5
        for page in pages:
            page.add_init_script(WATCH_START)
            go = "([to, when]) => void setTimeout(() => location = to, when * 1000 - Date.now())"
            page.evaluate(go, [link.address, began])
        for page in pages:
            page.wait_for_url(f"{link.address}**", wait_until="commit", timeout=300_000)
        visits = [page.evaluate(UNTIL_READY) for page in pages]
    needed = {"/", *(urlsplit(file).path for _, files in visits for file in files)}
    done = max(sent.when for sent in link.log if sent.path in needed - {"/"})
    others = sum(sent.size for sent in link.log if sent.when < done and sent.path not in needed)
    report(f"{name}, 30 browsers: the last has its files", done - began, "s")
    report(f"{name}, 30 browsers: anything else sent by then", others / 1e3, "KB")
    report(f"{name}, 30 browsers: the last is ready", max(at for at, _ in visits) - began, "s")
    return needed


def one_among_thirty(playwright: Playwright, site: str, name: str, needed: set[str]) -> None:
    """One slow tablet has the cores to itself. The other children's files are only fetched."""
    with shared_link(site) as link, new_tablet(playwright) as tablet:

        def fetch(path: str) -> None:
            request = Request(link.address + path[1:], headers={"Accept-Encoding": "br, gzip"})
            with urlopen(request) as response:
                response.read()

        tablet.add_init_script(WATCH_START)
        page, others = slow_page(tablet), [*needed] * (CHILDREN - 1)
        with ThreadPoolExecutor(len(others)) as pool:
            began, fetched = time.time(), pool.map(fetch, others)
            page.goto(link.address, wait_until="commit", timeout=300_000)
            ready, _ = page.evaluate(UNTIL_READY)
            list(fetched)
    report(f"{name}, one slow tablet of 30: ready", ready - began, "s")


def main() -> None:
    with sync_playwright() as playwright, serving() as ours, untuned_site() as untuned:
        for name, site in ("Dot Hall", ours), ("untuned", untuned):
            one_among_thirty(playwright, site, name, thirty_browsers(playwright, site, name))


if __name__ == "__main__":
    main()
