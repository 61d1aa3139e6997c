import re

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("link", "pillar", "code"), [("", "a1", "c3,a1,b5"), ("?rival=strider", "c3", "c3,[ae][15]")]
)
def test_the_first_screen_shows_before_python_and_keeps_a_tap(child, link, pillar, code):
    held = []
    child.page.route("**/python.*.wasm", lambda route: held.append(route))
    child.page.goto(child.site + link)
    child.tap(pillar)
    child.page.wait_for_function("() => document.querySelector('progress').value > 10")
    assert child.page.locator("progress").evaluate("bar => bar.value") < 50
    assert child.page.locator("html").get_attribute("data-ready") is None
    held[0].continue_()
    child.ready()
    expect(child.board).to_have_attribute("data-code", re.compile(f"ariadne:5x5:{code}"))


def test_a_bad_link_stays_text_and_a_damaged_save_is_set_aside(child):
    child.open("#Ariadne: 5 × 5: C3, B2,")
    child.sees("ariadne:5x5:c3,b2")
    child.page.goto(child.site + "#<img/src=x>:5x5")
    expect(child.page.get_by_role("alert")).to_contain_text("no game called “<img/src=x>”")
    child.sees("ariadne:5x5:c3,b2")
    child.page.evaluate("localStorage['dothall.save'] = '{oops'")
    child.reload()
    expect(child.page.get_by_role("alert")).to_contain_text("set aside")
    assert child.page.evaluate("localStorage['dothall.aside.1']") == "{oops"
