import contextlib
import shutil

import pytest
from playwright.sync_api import sync_playwright

from dothall_host.cli import main
from dothall_host.static_site import copy_site
from e2e.support.child import Child
from e2e.support.launch import (
    PlainHost,
    headless_shell_path,
    hosting,
    launch_headless_shell,
    launch_lean_chromium,
    serving,
)

# Installing the app is left to the tests that are about it.
TABLET = {
    "service_workers": "block",
    "viewport": {"width": 768, "height": 1024},
    "has_touch": True,
    "locale": "en-GB",
}


@pytest.fixture(scope="session")
def site():
    with serving() as address:
        yield address


@pytest.fixture(scope="session")
def one_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("memory stick") / "dothall.html"
    assert main(["bundle", "-o", str(path)]) == 0
    return path


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def whole_browser(playwright):
    with contextlib.closing(launch_lean_chromium(playwright)) as browser:
        yield browser


@pytest.fixture(scope="session")
def browser(playwright, request):
    if headless_shell_path():
        with contextlib.closing(launch_headless_shell(playwright)) as shell:
            yield shell
    else:
        yield request.getfixturevalue("whole_browser")


@pytest.fixture
def new_child(site, request):
    """Makes children, each with a tablet of their own. Any error on a page fails the test.

    Sharing and installing the app get the whole browser, since the headless shell has other rules
    for them. It lets another site's frame store things, for example.
    """
    children = []
    shares = request.path.parent.name == "sharing" or "embed" in request.fixturenames

    def make(browser=None, **settings):
        whole = shares or settings.get("service_workers") == "allow"
        browser = browser or request.getfixturevalue("whole_browser" if whole else "browser")
        children.append(Child(browser.new_context(**TABLET | settings).new_page(), site))
        return children[-1]

    yield make
    for child in children:
        child.page.context.close()
    assert [error for child in children for error in child.errors] == []


@pytest.fixture
def embed(tmp_path):
    """Shows a child another site's page, with the game in a frame."""
    with hosting(tmp_path) as school:

        def show(child, address, attributes='width="600" height="450"', frames=1):
            frame = f'<iframe title="Dot Hall" src="{address}" {attributes}></iframe>'
            page = f'<link rel="icon" href="data:,"><body style="height:3000px">{frame * frames}'
            (tmp_path / "index.html").write_text(page)
            child.page.goto(school)
            child.frame = child.page.frames[1]
            return child

        yield show


@pytest.fixture
def child(new_child):
    return new_child()


@pytest.fixture
def host(tmp_path):
    """A static host with the site under a sub-path, no compression, and a wrong type for .wasm."""
    copy_site(tmp_path / "maths/dots")

    class Host(PlainHost):
        asked = []  # noqa: RUF012
        folder = tmp_path / "maths/dots"
        down = False
        send_wasm = None
        #: Given a request, it may answer in the host's place, and then returns True.
        filter = None

        def guess_type(self, path):
            return "text/plain" if str(path).endswith(".wasm") else super().guess_type(path)

        def do_GET(self):
            self.asked.append(self.path)
            if not (self.down or (Host.filter and Host.filter(self))):
                super().do_GET()

        def answer(self, status, content=b"", **headers):
            self.send_response(status)
            for name, value in (headers | {"Content_Length": len(content)}).items():
                self.send_header(name.replace("_", "-"), str(value))
            self.end_headers()
            self.wfile.write(content)
            return True

        def copyfile(self, source, output):
            with contextlib.suppress(OSError):
                special = "/python." in self.path and Host.send_wasm
                (special or shutil.copyfileobj)(source, output)

    with hosting(tmp_path, Host) as address:
        Host.address = address + "maths/dots/"
        yield Host


def pytest_collection_modifyitems(items):
    """Begin with the tests of start-up, whose long waits the other tests can then fill."""
    items.sort(key=lambda item: not item.nodeid.startswith("e2e/startup/"))
