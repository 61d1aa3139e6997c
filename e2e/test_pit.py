import time
from datetime import datetime

from playwright.sync_api import expect

from dothall.games.pit.puzzles import PUZZLES


def test_a_map_of_your_own_is_opened_shared_and_played_to_the_end(child):
    child.open().do("games", "pit-menu")
    content = "My pit\r\n>..X..\r\n.#....\r\n..x..<\r\n".encode("utf-16")
    file = {"name": "pit.txt", "mimeType": "text/plain", "buffer": content}
    child.page.locator("[type=file]").set_input_files(file)
    expect(child.page.locator("#map-link")).to_have_value(
        child.site + "?pit=menu#1-rooxoo-owoooo-ooxool"
    )
    child.reload()
    child.press("Hunter", "Play!", "B: bump", "Rub out")
    child.page.keyboard.press("j")
    expect(child.page.get_by_label("Your pending moves")).to_have_value("J")
    expect(child.page.locator(".forecast text")).to_have_text("J")
    child.press("Tick")
    expect(child.line).to_contain_text("Column 2, row 1, facing right")
    child.press("Go")
    expect(child.line).to_contain_text("Winner")
    expect(child.page.locator(".strip")).to_contain_text("+100")


def test_zoom_finds_a_head_and_the_clock_counts_down(child):
    child.open("?pit=menu").press("5 s", "36 snakes", "Zoom")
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
    pupil.page.get_by_label("Your pending moves").fill(PUZZLES[0].answer)
    pupil.press("Enter the contest", "J: jump")
    expect(teacher.page.locator(".contest")).to_contain_text("Entered: 1 of 4")
    teacher.press("Start now")
    expect(pupil.line).to_contain_text("Winner: 1 You", timeout=60_000)
    pupil.reload()
    pupil.page.get_by_label("Replay").fill("3")
    expect(pupil.line).to_contain_text("Tick 3.")
    expect(teacher.page.locator("table")).to_contain_text("100")


def test_a_wall_fills_one_cell(child):
    walls = child.open("?pit=puzzle-3").page.locator(".walls")
    expect(walls).to_have_css("stroke", "none")
