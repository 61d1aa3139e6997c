import re
import time
from datetime import datetime

import pytest
from playwright.sync_api import expect

from dothall.games.pit.arenas import arena
from dothall.games.pit.maps import link_of
from e2e.support.child import middle_of


def test_a_map_of_your_own_is_opened_shared_and_played_to_the_end(child):
    child.open().do("games", "pit-menu", "pit-map")
    content = "My pit\r\n>..X..\r\n.#…. \r\n..x..<\r\n".encode("utf-16")
    file = {"name": "pit.txt", "mimeType": "text/plain", "buffer": content}
    child.page.locator("[type=file]").set_input_files(file)
    link = "?pit=menu#2-7d12ce15-rooxoo-owoooo-ooxool"
    expect(child.page.locator("#map-link")).to_have_value(child.site + link)
    child.page.set_viewport_size({"width": 360, "height": 640})
    child.open(link)
    for shown in child.page.locator(".pit"), child.button("Play"):
        expect(shown).to_be_in_viewport(ratio=1)
    child.press("Hunter", "Play", "Bump", "Rub out")
    child.page.keyboard.press("j")
    expect(child.button("1. Jump")).to_be_visible()
    expect(child.page.locator(".forecast .jump text")).to_have_text("1")
    child.press("One tick")
    expect(child.line).to_contain_text("Column 2, row 1, facing right")
    child.reload()
    expect(child.line).to_contain_text("Tick 1.")
    child.press("Go")
    expect(child.page.locator(".podium")).to_contain_text("100 points")


def test_a_map_is_drawn_by_finger_and_typed_with_a_blank_first_line(child):
    page = child.open("?pit=map").page
    box = page.locator("textarea.map")
    box.fill(">" + "." * 14 + "\n" + "." * 15)
    picture = page.locator(".pit .sand")
    area = picture.bounding_box()
    page.touchscreen.tap(area["x"] + area["width"] * 13.5 / 15, area["y"] + area["height"] * 0.75)
    drawn = ">..............\n.............x."
    expect(box).to_have_value(drawn)
    box.press("Control+Home")
    page.keyboard.type("\n\n?")
    expect(box).to_have_value("\n\n?" + drawn)
    child.reload()
    expect(box).to_have_value("\n\n?" + drawn)
    expect(page.locator(".problem")).to_contain_text("Line 3, column 1")


def test_a_slip_far_down_a_pasted_map_is_selected_and_in_sight(child):
    box = child.open("?pit=map").page.locator("textarea.map")
    before = "My pit 🐍\n>" + ("." * 59 + "\n.") * 50 + "." * 55
    box.fill(before + "?...")
    scrolled = "(box) => [box.scrollLeft > 0, box.scrollTop > box.scrollHeight / 2]"
    expect(child.page.locator(".problem")).to_contain_text("Line 52, column 57")
    assert box.evaluate(scrolled) == [True, True]
    box.press("Control+Home")
    child.press("Show me where")
    expect(box).to_be_focused()
    child.page.keyboard.type("x")
    expect(box).to_have_value(before + "x...")


@pytest.mark.parametrize("size", [(768, 1024), (1024, 768), (360, 640), (600, 450), (480, 360)])
def test_nothing_comes_under_a_finger_that_is_tapping_bump_as_the_snake_dies(new_child, size):
    child = new_child(viewport={"width": size[0], "height": size[1]}).open("?pit=puzzle-1")
    spots = [middle_of(child.button(name)) for name in ("Jump", "Bump", "Go", "One tick")]
    child.press("Go")
    expect(child.button("Try again")).to_be_visible()
    for spot in spots:
        child.page.touchscreen.tap(*spot)
        child.page.wait_for_timeout(450)
    expect(child.line).to_contain_text("Stuck!")


def test_a_head_slides_bumps_and_leaps_from_the_square_before(child):
    page = child.open("?pit=play#1-roxo-wowo-woww-wxww-woww").page
    child.press("Bump", "Jump")
    side = page.locator(".pit .sand").bounding_box()["width"] / 4
    # How far the head is from its new square as each animation starts.
    away = """(head) => {
      const [animation] = head.getAnimations();
      const middle = () => { const b = head.getBoundingClientRect(); return [b.x, b.y]; };
      animation.currentTime = 0;
      const from = middle();
      animation.finish();
      return [animation.animationName, ...middle().map((to, axis) => to - from[axis])];
    }"""
    page.evaluate("""() => {
      const sheet = new CSSStyleSheet();
      sheet.insertRule("#pit .pit-head { animation-play-state: paused }");
      sheet.insertRule("#pit use { animation: none }");
      document.adoptedStyleSheets = [sheet];
    }""")
    for count, move in enumerate(
        [("slide", 1, 0), ("bump", 0, 1), ("slide", 0, 1), ("slide", 0, 2)], 1
    ):
        child.do("tick")
        expect(child.line).to_contain_text(f"Tick {count}.")
        name, across, down = page.locator(".pit-head").evaluate(away)
        assert (name, round(across / side), round(down / side)) == move


def test_zoom_finds_a_head_and_the_clock_counts_down(child):
    child.open("?pit=menu").press("Choose your game", "5 s", "36 snakes", "Play", "Zoom")
    child.do("find-snake=20")
    expect(child.page.locator(".pit .found")).to_be_in_viewport()
    child.press("Go")
    expect(child.line).to_contain_text("Next in")
    expect(child.line).to_contain_text("Tick 1.")
    with child.page.expect_download():
        child.press("Back", "Print", "Download PDF")


def test_a_contest_from_its_schedule_to_its_replay(new_child):
    teacher, pupil = new_child(timezone_id="Asia/Tokyo"), new_child()
    teacher.open("?pit=menu").press("Open a class for contests", "New contest")
    teacher.press("At a set time")
    start = datetime.fromisoformat(teacher.page.get_by_label("Time").input_value() + "+09:00")
    assert 120 < start.timestamp() - time.time() < 300
    teacher.press("1 s", "Drifter", "Puzzle to qualify: more", "OK")
    pupil.open(f"?room={teacher.page.locator('.room-code').inner_text()}")
    pupil.press("Jump", "Enter the contest")
    pupil.is_on("pit").press("Jump")
    expect(teacher.page.locator(".contest")).to_contain_text("Entered: 1 of 4")
    teacher.press("Start now")
    expect(pupil.line).to_contain_text("You win!", timeout=60_000)
    pupil.reload()
    pupil.page.get_by_label("Replay").fill("3")
    expect(pupil.line).to_contain_text("Tick 3.")
    expect(teacher.page.locator("table")).to_contain_text("100")


def test_a_wall_fills_one_cell(child):
    walls = child.open("?pit=puzzle-3").page.locator(".pit .walls")
    expect(walls).to_have_css("stroke", "none")


def test_a_finger_drags_a_line_of_walls_and_a_turned_tablet_keeps_your_snake_in_view(child):
    page = child.open("?pit=map").page
    child.press("Wall")
    area = page.locator(".pit .sand").bounding_box()
    y = area["y"] + area["height"] / 2
    child.touches(*([(area["x"] + area["width"] * n / 16, y)] for n in range(3, 12)), [])
    expect(page.locator("textarea.map")).to_have_value(re.compile(r"\n\.#####\.\.\n"))
    child.open(f"?pit=play&snake=19#{link_of(arena('swarm', 1))}")
    for width, height in (600, 450), (1024, 768), (768, 1024):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".pit .found")).to_be_in_viewport()


def test_the_queue_opens_as_text_with_the_caret_at_its_end(child):
    box = child.open("?pit=puzzle-9").page.get_by_role("textbox", name="Your pending moves")
    child.press("Bump", "Type")
    expect(box).to_be_focused()
    child.page.keyboard.type("j?")
    expect(box).to_have_value("Bj?")
    expect(child.line).to_contain_text("Ticks: 0 of 25. “?” is left out")
