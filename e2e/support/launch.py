"""Starting the server and the browser, for the browser tests and the benchmarks."""

import contextlib
import functools
import http.server
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright

#: Chromium as shipped gives another site's frame a storage of its own, even in a private window.
#: Playwright turns that feature off, which leaves the frame none. This flag overrides its list.
PARTITIONED_STORAGE = "--disable-features="
_NO_OPTIMISING = "--js-flags=--liftoff-only"


def chromium_path() -> str | None:
    """The browser named by DOTHALL_CHROMIUM, or one on PATH. None means Playwright's own."""
    on_path = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("DOTHALL_CHROMIUM") or next(filter(None, on_path), None)


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=chromium_path(), args=list(flags))


def launch_lean_chromium(playwright: Playwright) -> Browser:
    """For short visits in many windows, each of which takes half the CPU time that it would.

    It does not optimise Python's WebAssembly in the background, so it is no use for benchmarks.
    Nor does it load two hidden pages for each window's address bar.
    """
    # A second list of features would replace Playwright's, so ours has to repeat it.
    with contextlib.closing(launch_chromium(playwright)) as plain:
        command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    theirs = re.findall(r"--disable-features=(\S+)", command)
    unwanted = ",".join([*theirs, "WebUIOmniboxPopup", "WebUIOmniboxAimPopup"])
    return launch_chromium(playwright, f"--disable-features={unwanted}", _NO_OPTIMISING)


def headless_shell_path() -> str | None:
    """Debian's chromium-headless-shell, unless DOTHALL_CHROMIUM names the browser to use."""
    return None if os.environ.get("DOTHALL_CHROMIUM") else shutil.which("chromium-headless-shell")


def launch_headless_shell(playwright: Playwright) -> Browser:
    """Start the lean Chromium's engine with no tabs or toolbars, which are costly to make.

    As in the whole browser, another site's frame gets a process of its own.
    """
    flags = [_NO_OPTIMISING, "--site-per-process"]
    return playwright.chromium.launch(executable_path=headless_shell_path(), args=flags)


class Server:
    """`dothall serve` on a free port, which it keeps if it is killed and started again."""

    def __init__(
        self, data: Path, *options: str, environment: dict[str, str] | None = None
    ) -> None:
        self._environment = environment
        self.options, self.port = ["--data", str(data), *options], "0"
        self.start()

    def start(self) -> None:
        command = [sys.executable, "-m", "dothall_host", "serve", "--port", self.port]
        self.process = subprocess.Popen(
            [*command, *self.options], stdout=subprocess.PIPE, text=True, env=self._environment
        )
        assert self.process.stdout
        found = re.search(r"http://\S+:(\d+)/", self.process.stdout.readline())
        assert found, "the server did not start"
        self.address, self.port = found[0], found[1]

    def close(self) -> None:
        """With no warning, as `kill -9` would."""
        with self.process:
            self.process.kill()


@contextlib.contextmanager
def serving() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as data, contextlib.closing(Server(Path(data))) as server:
        yield server.address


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
