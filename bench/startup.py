"""Start-up on the slow profile, beside a PyScript page as shipped."""

import contextlib
import gzip
import shutil
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

import uvicorn
from playwright.sync_api import Playwright, sync_playwright

from bench.slow_tablet import new_tablet, report, slow_page, wait_until_ready
from dothall_host.builder.toolchain import NPM
from dothall_host.server import listen
from dothall_host.static_files import PrecompressedFiles
from dothall_host.static_site import SITE
from e2e.launch import serving

ROUNDS = 3

UNTUNED = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="static/pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./static/pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""

WATCH = """
new MutationObserver(() => window.readyAt ??= performance.now())
  .observe(document, {subtree: true, attributeFilter: ["data-ready"]});
"""

FACTS = """() => {
  const files = ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
    .filter((file) => file.startTime < readyAt);
  return {
    ready: readyAt / 1000,
    painted: (performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0) / 1000,
    files: [...new Set(files.map((file) => new URL(file.name).pathname))],
    sent: files.reduce((sum, file) => sum + file.transferSize, 0),
  };
}"""


@contextlib.contextmanager
def untuned_site() -> Iterator[str]:
    """The same server code and cache headers, with the npm packages as they come, gzipped."""
    with tempfile.TemporaryDirectory() as scratch, listen("127.0.0.1", 0) as listener:
        folder = Path(scratch)
        shutil.copytree(NPM / "pyodide", folder / "static/pyodide")
        shutil.copytree(NPM / "@pyscript/core/dist", folder / "static/pyscript")
        (folder / "index.html").write_text(UNTUNED)
        for file in [path for path in folder.rglob("*.*") if path.suffix != ".map"]:
            Path(f"{file}.gz").write_bytes(gzip.compress(file.read_bytes()))
        files = PrecompressedFiles(directory=folder, html=True)
        server = uvicorn.Server(uvicorn.Config(files, log_level="error", lifespan="off"))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        server.should_exit = True
        thread.join()


def cold_then_warm(playwright: Playwright, address: str) -> list[dict[str, Any]]:
    visits = []
    with new_tablet(playwright) as tablet:
        tablet.add_init_script(WATCH)
        for _ in range(2):
            page = slow_page(tablet)
            page.goto(address)
            wait_until_ready(page)
            visits.append(page.evaluate(FACTS))
            page.wait_for_timeout(3000)
            page.close()
    return visits


def size_on_disk(paths: list[str], suffix: str) -> int:
    files = [SITE / (path.lstrip("/") or "index.html") for path in paths]
    packed = [Path(f"{file}{suffix}") for file in files]
    return sum((b if b.exists() else a).stat().st_size for a, b in zip(files, packed, strict=True))


def main() -> None:
    with sync_playwright() as playwright, serving() as ours, untuned_site() as untuned:
        rounds = [[cold_then_warm(playwright, a) for a in (ours, untuned)] for _ in range(ROUNDS)]
    files = rounds[0][0][0]["files"]
    first = [path for path in files if path == "/" or path.endswith(".woff2")]
    report("first screen with its fonts, gzip", size_on_disk(first, ".gz") / 1e3, "KB", 100)
    report("first screen painted", median(r[0][0]["painted"] for r in rounds), "s", 1)
    report("to ready, gzip", size_on_disk(files, ".gz") / 1e6, "MB", 5.5)
    report("to ready, Brotli", size_on_disk(files, ".br") / 1e6, "MB", 4.5)
    report("untuned, gzip", rounds[0][1][0]["sent"] / 1e6, "MB")
    for visit, (name, most) in enumerate((("cold", 0.6), ("warm", 0.4))):
        tuned, plain = (median(r[site][visit]["ready"] for r in rounds) for site in (0, 1))
        report(f"ready, {name}", tuned, "s")
        report(f"untuned, {name}", plain, "s")
        report(f"ratio, {name}", tuned / plain, "×", most)


if __name__ == "__main__":
    main()
