"""Start-up on the slow profile, beside a PyScript page as shipped."""

from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Playwright, sync_playwright

from bench.support.slow_tablet import FOLLOW_A_LINK, WATCH_START, new_tablet, report, slow_page
from bench.support.untuned import untuned_site
from dothall_host.static_site import SITE
from e2e.support.launch import serving

# One start can take half as long again as the next, and a median of three moves with it.
ROUNDS = 9
VISITS = ("first visit", 0.38), ("second visit", 0.18), ("third visit", 0.18)

FACTS = """async () => {
  const ready = await readyAt;
  const files = ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
    .filter((file) => file.startTime < ready);
  return {
    ready: ready / 1000,
    board: (await Promise.race([boardAt, 0])) / 1000,
    files: [...new Set(files.map((file) => new URL(file.name).pathname))],
    sent: files.reduce((sum, file) => sum + file.transferSize, 0),
  };
}"""


def three_visits(playwright: Playwright, address: str, ours: bool) -> list[dict[str, Any]]:
    """Ours leaves a game on its first visit, and has its service worker by the third."""
    visits = []
    with new_tablet(playwright) as tablet:
        tablet.add_init_script(WATCH_START)
        for number in range(len(VISITS)):
            page = slow_page(tablet)
            page.goto(address, wait_until="commit")
            visits.append(page.evaluate(FACTS))
            if ours and number == 0:
                page.evaluate(FOLLOW_A_LINK, "./#ariadne:7x7:d4,b2")
                page.tap('[data-grid="7x7"] [data-point="d5"]')
            if ours and number == 1:
                page.wait_for_selector("html[data-offline]", state="attached", timeout=60_000)
            page.wait_for_timeout(3000)
            page.close()
    return visits


def size_on_disk(paths: list[str], suffix: str) -> int:
    files = [SITE / (path.lstrip("/") or "index.html") for path in paths]
    packed = [Path(f"{file}{suffix}") for file in files]
    return sum((b if b.exists() else a).stat().st_size for a, b in zip(files, packed, strict=True))


def main() -> None:
    with sync_playwright() as playwright, serving() as site, untuned_site() as untuned_address:
        rounds = [
            [
                three_visits(playwright, address, address == site)
                for address in (site, untuned_address)
            ]
            for _ in range(ROUNDS)
        ]
    ours, untuned = zip(*rounds, strict=True)
    files = ours[0][0]["files"]
    first = [path for path in files if path == "/" or path.endswith(".woff2")]
    report("first screen with its fonts, gzip", size_on_disk(first, ".gz") / 1e3, "KB", 100)
    report("to ready, gzip", size_on_disk(files, ".gz") / 1e6, "MB")
    report("to ready, Brotli", size_on_disk(files, ".br") / 1e6, "MB", 4.1)
    report("untuned, gzip", untuned[0][0]["sent"] / 1e6, "MB")
    for number, (name, most) in enumerate(VISITS):
        tuned, plain = ([run[number]["ready"] for run in runs] for runs in (ours, untuned))
        report(f"{name}: board painted", median(run[number]["board"] for run in ours), "s", 1)
        report(f"{name}: ready ({min(tuned):.1f} to {max(tuned):.1f})", median(tuned), "s")
        report(f"{name}: untuned ({min(plain):.1f} to {max(plain):.1f})", median(plain), "s")
        report(f"{name}: ratio", median(tuned) / median(plain), "×", most)


if __name__ == "__main__":
    main()
