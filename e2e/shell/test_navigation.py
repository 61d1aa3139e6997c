"""Back, Forward, reload, late downloads and notices, in the real browser."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from e2e.support.child import Child
from e2e.support.launch import PARTITIONED_STORAGE, launch_chromium

OVER = "ariadne:5x5:b3,c1,a4,b5,b2,e2"

COVERED = """() => [...document.querySelectorAll("header button, .tools button, .line")]
  .filter((e) => e.offsetParent).filter((e) => {
    const box = e.getBoundingClientRect();
    return !e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
  }).map((e) => e.textContent)"""


def test_back_forward_and_reload_do_what_they_do_elsewhere(child):
    child.open("#ariadne:6x6").tap("c3")
    for label, screen in ("Rules", "rules"), ("Print", "print"):
        child.press(label)
        child.is_on(screen).page.go_back()
        child.sees("ariadne:6x6:c3")
        child.page.go_forward()
        child.is_on(screen).reload()
        child.is_on(screen).press("Back")
        child.sees("ariadne:6x6:c3")
    child.choose_game("ariadne").reload()
    child.is_on("map").press("Puzzles", "Puzzles, Grade 2: 0 solved")
    child.sees("ariadne:5x5:e3,d3,d4,b3,b4")
    child.press("Print")
    child.is_on("print").press("Back")
    child.sees("ariadne:5x5:e3,d3,d4,b3,b4")


def test_back_returns_to_where_a_page_was_scrolled(new_child):
    child = new_child(viewport={"width": 360, "height": 640})
    child.open("?screen=games").press("Share and settings")
    child.is_on("more").page.go_back()
    expect(child.button("Share and settings")).to_be_in_viewport()


def test_an_embed_keeps_its_history_inside_even_with_no_storage(child, embed):
    embed(child, child.site + "#ariadne:5x5")
    entries = child.page.evaluate("history.length")
    expect(child.ready().frame.get_by_role("alert")).to_contain_text("not saving")
    child.tap("c3", "b2")
    child.press("Games", "Share and settings", "Back")
    reload_the_frame(child).is_on("home").press("Back")
    child.sees("ariadne:5x5:c3,b2")
    assert child.page.evaluate("history.length") == entries


def test_a_sandboxed_embed_goes_back_to_its_game_and_reloads_it(child, embed):
    embed(child, child.site + "#ariadne:5x5", 'width="600" height="450" sandbox="allow-scripts"')
    entries = child.page.evaluate("history.length")
    child.ready().tap("c3", "b2")
    child.press("Games", "Share and settings", "Back", "Back")
    child.sees("ariadne:5x5:c3,b2")
    reload_the_frame(child).sees("ariadne:5x5:c3,b2")
    assert child.page.evaluate("history.length") == entries


def reload_the_frame(child):
    with child.frame.expect_navigation():
        child.frame.evaluate("location.reload()")
    return child.ready()


@pytest.fixture(scope="module")
def partitioned_browser(playwright):
    with closing(launch_chromium(playwright, PARTITIONED_STORAGE)) as browser:
        yield browser


def test_an_embed_shows_its_game_when_its_host_is_reloaded_or_visited_again(
    new_child, partitioned_browser, site, embed
):
    address = site + "?only=ariadne#ariadne:5x5"
    child = embed(new_child(partitioned_browser), address)
    child.ready().tap("c3", "b2")
    child.sees("ariadne:5x5:c3,b2")
    child.press("Rules")
    child.is_on("rules").page.reload()
    child.frame = child.page.frames[1]
    child.ready().is_on("rules").press("Back")
    child.sees("ariadne:5x5:c3,b2")
    child.page.close()
    embed(Child(child.page.context.new_page(), site), address).ready().sees("ariadne:5x5:c3,b2")


def test_a_late_download_is_dropped_and_a_failed_one_can_be_tried_again(child):
    held = []
    child.page.route("**/search.*.wasm", lambda route: held.append(route))
    child.open(f"?rival=daedalus#{OVER}").press("Where did it turn?", "Rematch")
    child.tap("c3")
    expect(child.line).to_contain_text("thinking")
    child.page.route("**/search.*.wasm", lambda route: route.abort())
    held[0].abort()
    expect(child.line).to_contain_text("did not arrive")
    child.page.unroute("**/search.*.wasm")
    child.press("Try again")
    child.sees(re.compile("ariadne:5x5:c3,.."))
    child.forgive_errors("ERR_FAILED")


def test_a_room_for_two_fetches_no_pdf_writer(child):
    asked = []
    child.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    child.open("?room=new#snake:4x4").press("Invite")
    expect(child.page.locator(".qr")).to_be_visible()
    archives = {name.partition(".")[0] for name in asked if name.endswith(".wasm")} - {
        "python",
        "memory",
    }
    assert archives == {"stdlib", "page", "online", "qr"}


def test_a_save_nested_20000_deep_does_not_stop_the_page(child):
    child.page.goto(child.site + "manifest.json")
    child.page.evaluate("""for (const key of ["save", "games.0", "seats.1"]) {
      localStorage["dothall." + key] = "[".repeat(20000);
    }""")
    child.open("?room=new#snake:4x4").sees("snake:4x4")
    expect(child.page.get_by_role("alert")).to_contain_text("set aside")
    child.forgive_errors("404")


def test_a_reset_reaches_another_tab(child):
    child.open("#ariadne:6x6").tap("c3")
    Child(child.page.context.new_page(), child.site).open("?screen=more").press(
        "Reset", "Yes, remove them"
    )
    child.sees("ariadne:7x7:b2")
    # Each tab's journal holds what it is removing, until that removal has been stored.
    child.page.wait_for_function("() => !JSON.stringify(localStorage).includes('ariadne:6x6')")
    assert "ariadne:6x6" not in str(child.records())


@pytest.mark.parametrize("size", [(768, 1024), (600, 450), (320, 320)])
def test_a_notice_covers_nothing_and_a_fields_error_is_in_view(new_child, size):
    child = new_child(viewport={"width": size[0], "height": size[1]})
    for address in "#ariadne:5x5:b2,d4", "?pit=play#2-x", "?screen=share":
        child.open(address)
        if "share" in address:
            child.press("Copy: Link")
        expect(child.page.locator(".notice")).to_be_in_viewport(ratio=1)
        assert child.page.evaluate(COVERED) == []
    child.open("?sheet=blank").page.get_by_label("Copies").fill("999")
    expect(child.page.get_by_text("1–200")).to_be_in_viewport()
    expect(child.page.get_by_label("Copies")).to_be_in_viewport()
