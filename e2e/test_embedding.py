import pytest
from playwright.sync_api import expect

from e2e.launch import hosting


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


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'])
def test_it_plays_in_another_sites_frame(child, embed, sandbox):
    embed(child, child.site + "#ariadne:5x5", f'width="600" height="450" {sandbox}').ready()
    child.tap("c3", "b2", "c4")
    child.sees("ariadne:5x5:c3,b2,c4")
    if sandbox:
        expect(child.frame.get_by_role("alert")).to_contain_text("not saving")


def test_in_a_frame_a_dot_drags_and_the_floor_scrolls_the_host(child, embed):
    embed(child, child.site + "#snake:4x4").ready()
    a1, a2, a3, b2 = map(child.centre, ("a1", "a2", "a3", "b2"))
    child.touches([a1], [a2], [a3], [])
    child.sees("snake:4x4:a1-a3")
    x, y = (a1[0] + b2[0]) / 2, (a1[1] + b2[1]) / 2
    child.touches([(x, y)], [(x, y - 50)], [(x, y - 150)], [])
    child.page.wait_for_function("() => scrollY > 50")
    child.sees("snake:4x4:a1-a3")


@pytest.mark.parametrize("tabs", ["", "allow-popups allow-popups-to-escape-sandbox"])
def test_where_downloads_are_forbidden_the_sheet_gets_a_tab_or_an_address(child, embed, tabs):
    frame = f'width="700" height="900" sandbox="allow-scripts allow-same-origin {tabs}"'
    embed(child, child.site + "#snake:4x4", frame).ready().press("Print", "Download PDF")
    if tabs:
        with child.page.context.expect_page() as opened:
            child.press("Open in a new tab")
        expect(opened.value.locator(".paper")).to_contain_text("Snake 4×4", timeout=60_000)
    else:
        child.press("Open in a new tab")
        expect(child.frame.locator("textarea")).to_have_value(
            f"{child.site}?sheet=blank&paper=a4#snake:4x4"
        )
    child.errors[:] = [error for error in child.errors if "sandboxed" not in error]
