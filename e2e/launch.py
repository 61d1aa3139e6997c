"""Starting the server and the browser, for the browser tests and the benchmarks."""

import contextlib
import functools
import http.server
import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright


def chromium_path() -> str | None:
    """The browser named by DOTHALL_CHROMIUM, or one on PATH. None means Playwright's own."""
    on_path = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("DOTHALL_CHROMIUM") or next(filter(None, on_path), None)


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=chromium_path(), args=list(flags))


@contextlib.contextmanager
def serving(*options: str) -> Iterator[str]:
    """Run `dothall serve` on a free port, and give its address."""
    command = [sys.executable, "-m", "dothall_host", "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.search(r"http://\S+", server.stdout.readline())
            assert address, "the server did not start"
            yield address[0]
        finally:
            server.terminate()


class PlainHost(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextlib.contextmanager
def hosting(folder: Path, handler: type[PlainHost] = PlainHost) -> Iterator[str]:
    """Serve a folder as a plain static host would. As localhost, it is another site."""
    bound = functools.partial(handler, directory=str(folder))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), bound) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()
