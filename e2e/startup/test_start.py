import re

import pytest
from playwright.sync_api import expect


def share_with_another_child(child):
    """Add a second learner, and forget who is at this tab."""
    child.open("?screen=who").do("open-panel=new", "take-picture=key")
    child.page.evaluate("sessionStorage.clear()")
    return child


@pytest.mark.parametrize(
    ("link", "pillar", "code"), [("", "a1", "c3,a1,b5"), ("?rival=strider", "c3", "c3,[ae][15]")]
)
def test_the_first_screen_shows_before_python_and_keeps_a_tap(child, link, pillar, code):
    held = []
    child.page.route("**/python.*.wasm", lambda route: held.append(route))
    child.page.goto(child.site + link)
    child.tap(pillar)
    child.page.wait_for_function("() => document.querySelector('progress').value > 10")
    assert child.page.locator("progress").evaluate("bar => bar.value") < 70
    assert child.page.locator("html").get_attribute("data-ready") is None
    held[0].continue_()
    child.ready()
    expect(child.board).to_have_attribute("data-code", re.compile(f"ariadne:5x5:{code}"))


def test_on_a_first_visit_the_rules_play_in_the_childs_language(new_child):
    child = new_child(locale="es-ES")
    carry_on = child.before_python()
    expect(child.line).to_contain_text("Minotauro")
    first, second, _ = child.page.locator("#film li b").element_handles()
    assert first.text_content() == "Pasos más largos"
    child.page.wait_for_function(
        """(title) => {
          const frame = title.closest(".captions").getBoundingClientRect();
          return title.getBoundingClientRect().bottom <= frame.bottom;
        }""",
        arg=second,
    )
    carry_on()
    expect(child.page.locator("#film")).to_have_count(0)


def test_a_later_visit_shows_the_childs_own_board_in_their_language_and_keeps_a_tap(child):
    child.open("#ariadne:6x6").tap("c3", "b2")
    child.do("more", "choose=fr").page.wait_for_timeout(200)
    carry_on = child.before_python()
    child.sees("ariadne:6x6:c3,b2")
    expect(child.button("Jeux")).to_be_visible()
    expect(child.page.locator("#loading")).to_contain_text("torches")
    expect(child.page.locator("html")).to_have_attribute("lang", "fr")
    child.tap("c4")
    carry_on()
    child.sees("ariadne:6x6:c3,b2,c4")

    # On a tablet that is shared, a new tab first asks who it is.
    share_with_another_child(child).before_python()
    expect(child.page.locator("#loading")).to_contain_text("arrive…")


def test_in_the_smallest_frame_the_progress_bar_covers_no_words(new_child):
    child = new_child(viewport={"width": 320, "height": 300})
    child.open("#snake:4x4").tap("a1-a2")
    child.before_python()
    bar = child.page.locator("progress").bounding_box()
    assert 0 < bar["y"] + bar["height"] <= child.line.bounding_box()["y"]


def test_a_damaged_still_is_not_shown(child):
    child.open("#snake:4x4").tap("a1-b2")
    child.before_python()
    child.sees("snake:4x4:a1-b2")
    key = "dothall.local/learner-/first-screen.1/"
    for damaged in "{oops", "null", '{"still":[1,{"links":["#"],"markup":"<p>no board"}]}':
        child.page.evaluate("([key, text]) => localStorage[key] = text", [key, damaged])
        carry_on = child.before_python()
        expect(child.page.get_by_text("Your game is on its way")).to_be_visible()
    carry_on()
    child.sees("snake:4x4:a1-b2")


def test_a_link_to_something_else_says_that_it_is_on_its_way(child):
    child.open("#ariadne:6x6").tap("c3")
    links = {
        "#snake:4x4": "game",
        "?only=snake": "game",
        "?lesson=longer": "lesson",
        "?room=CDFGHJ": "room",
    }
    for link, what in links.items():
        child.before_python(link)
        expect(child.page.get_by_text(f"Your {what} is on its way")).to_be_visible()
        expect(child.line).to_be_hidden()


def test_a_bad_link_stays_text_and_a_damaged_save_is_set_aside(child):
    child.open("#Ariadne: 5 × 5: C3, B2,")
    child.sees("ariadne:5x5:c3,b2")
    child.page.goto(child.site + "#<img/src=x>:5x5")
    expect(child.page.get_by_role("alert")).to_contain_text("no game called “<img/src=x>”")
    child.sees("ariadne:5x5:c3,b2")
    child.page.evaluate("localStorage['dothall.save'] = '{oops'")
    child.reload()
    expect(child.page.get_by_role("alert")).to_contain_text("set aside")
    assert [one["text"][1] for one in child.records("set-aside")] == [["learner", "{oops"]]


def test_a_shared_tablet_offers_no_board_until_it_can_say_who_is_playing(child):
    child.open("#ariadne:6x6").tap("c3")
    share_with_another_child(child)
    for link in "?rival=strider", "#ariadne:5x5", "?screen=tutorial":
        child.before_python(link)
        expect(child.page.locator("html")).to_have_attribute("data-waiting", "elsewhere")
