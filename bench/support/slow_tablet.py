"""The "slow" profile, and what the browser benchmarks share."""

import contextlib
import tempfile
from collections.abc import Iterator, Sequence

from playwright.sync_api import BrowserContext, Page, Playwright

from e2e.support.launch import chromium_path

CPU_SLOWDOWN = 4
NETWORK = {"latency": 40, "downloadThroughput": 1_250_000, "uploadThroughput": 1_250_000}

FOLLOW_A_LINK = """(link) => {
  history.pushState(null, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}"""

#: Promises of the times, since polling from outside would take the page's own thread.
WATCH_START = """
const when = (selector, how) => new Promise((done) => {
  const watch = new MutationObserver(() => {
    if (document.querySelector(selector)) done(watch.disconnect());
  });
  watch.observe(document, {subtree: true, ...how});
});
window.readyAt = when("[data-ready]", {attributeFilter: ["data-ready"]})
  .then(() => performance.now());
window.boardAt = when("svg[data-code]", {childList: true})
  .then(() => new Promise(requestAnimationFrame))
  .then(() => scheduler.postTask(() => performance.now(), {priority: "user-blocking"}));
"""


@contextlib.contextmanager
def new_tablet(playwright: Playwright) -> Iterator[BrowserContext]:
    """A browser that has never seen the site, with its cache on disk as a real one has."""
    with tempfile.TemporaryDirectory() as profile:
        tablet = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium_path(),
            viewport={"width": 768, "height": 1024},
            has_touch=True,
        )
        with contextlib.closing(tablet):
            yield tablet


def slow_page(tablet: BrowserContext) -> Page:
    page = tablet.new_page()
    session = tablet.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
    session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    return page


def wait_until_ready(page: Page) -> None:
    page.wait_for_selector("html[data-ready]", state="attached", timeout=180_000)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def report(what: str, value: float, unit: str, most: float | None = None) -> None:
    verdict = (
        "" if most is None else f"  (at most {most:g}: {'met' if value <= most else 'MISSED'})"
    )
    print(f"{what:<58}{value:9.2f} {unit}{verdict}", flush=True)
