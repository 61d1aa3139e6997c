import html
import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from dothall.lessons.built_in import LESSONS
from e2e.support.child import Child
from e2e.support.launch import chromium_path
from e2e.support.lesson_driver import BrowserHands
from tests.print.test_sheets import codes_on


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'])
def test_it_plays_in_another_sites_frame(child, embed, sandbox):
    embed(child, child.site + "#ariadne:5x5", f'width="600" height="450" {sandbox}').ready()
    if sandbox:
        expect(child.frame.get_by_role("alert")).to_contain_text("not saving")
    child.tap("c3", "b2", "c4")
    child.sees("ariadne:5x5:c3,b2,c4")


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
    new_tab = child.frame.locator(".way-out").get_by_role("button", name="Open in a new tab")
    if tabs:
        with child.page.context.expect_page() as opened:
            new_tab.tap()
        expect(opened.value.locator(".paper")).to_contain_text("Snake 4×4", timeout=60_000)
    else:
        new_tab.tap()
        expect(child.frame.locator(".way-out textarea")).to_have_value(
            f"{child.site}?sheet=blank&paper=a4#snake:4x4"
        )
    child.forgive_errors("sandboxed")


def test_with_third_party_storage_blocked_it_offers_a_file(playwright, site, embed, tmp_path):
    (tmp_path / "profile/Default").mkdir(parents=True)
    (tmp_path / "profile/Default/Preferences").write_text(
        '{"profile": {"cookie_controls_mode": 1}}'
    )
    with playwright.chromium.launch_persistent_context(
        tmp_path / "profile", executable_path=chromium_path(), has_touch=True
    ) as blocked:
        play_unsaved(Child(blocked.new_page(), site), embed)


def play_unsaved(child, embed):
    embed(child, child.site + "#ariadne:5x5").ready()
    expect(child.button("Open in a new tab")).to_be_visible()
    child.tap("c3", "b2")
    child.sees("ariadne:5x5:c3,b2")
    expect(child.button("Save a file")).to_be_visible()


def test_a_lessons_snippet_takes_a_pupil_to_a_hand_in_code_even_in_a_sandbox(child, embed):
    lesson = LESSONS["longer"]._replace(name="", title="Friday", tasks=LESSONS["longer"].tasks[1:2])
    child.open(f"?view=projector&screen=share-lesson&lesson=own#{lesson.code}")
    snippet = child.page.locator("#snippet").input_value()
    address, attributes = re.fullmatch(r'<iframe src="([^"]*)"(.*)></iframe>', snippet).groups()
    embed(child, address, f'{attributes} sandbox="allow-scripts"').ready().press("Start")
    expect(child.frame.locator("html")).to_have_attribute("data-view", "tablet")
    BrowserHands(child).do_lesson()
    expect(child.button("Back")).to_have_count(0)
    child.touch(child.frame.get_by_role("alert").get_by_role("button", name="Hand in"))
    expect(child.frame.locator("#hand-in-code")).to_have_value(re.compile("DOT1-.*-END"))


def test_a_shared_snippet_works_twice_on_a_page_and_leaves_the_host_alone(child, embed):
    child.open("#snake:4x4").do("more", "share")
    child.page.evaluate("document.execCommand = () => false")
    child.press("Copy: Link")
    link = child.page.evaluate(
        "(e => e.value.slice(e.selectionStart, e.selectionEnd))(document.activeElement)"
    )
    settings = "notation=roots&help=off&sums=shown&view=tablet&lang=en"
    assert link == f"{child.site}?{settings}&only=snake&for=pupils#snake:4x4"
    assert codes_on(Image.open(io.BytesIO(child.page.locator(".qr").screenshot()))) == [link]
    assert html.escape(link) in child.page.locator("#snippet").input_value()

    embed(child, link, 'width="320" height="320"', frames=2)
    history = child.page.evaluate("history.length")
    for frame, move in zip(child.page.frames[1:], ("a1-b2", "d1-d4"), strict=True):
        child.frame = frame
        child.ready().tap(move)
        child.sees(f"snake:4x4:{move}")
        assert frame.evaluate("document.documentElement.scrollHeight") == 320
    child.press("Games")
    expect(child.frame.locator("[data-do=map], [data-do=show-variant]")).to_have_count(0)
    child.press("Back")
    child.page.mouse.move(*child.centre("b2"))
    child.page.mouse.wheel(0, 200)
    child.page.wait_for_function("() => scrollY > 100")
    assert child.page.evaluate("history.length") == history
