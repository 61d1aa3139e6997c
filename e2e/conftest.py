import pytest
from playwright.sync_api import sync_playwright

from dothall_host.cli import main
from e2e.child import Child
from e2e.launch import hosting, launch_lean_chromium, serving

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
def browser(playwright):
    browser = launch_lean_chromium(playwright)
    yield browser
    browser.close()


@pytest.fixture
def new_child(browser, site):
    """Makes children, each with a tablet of their own. Any error on a page fails the test."""
    children = []

    def make(browser=browser, **settings):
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
