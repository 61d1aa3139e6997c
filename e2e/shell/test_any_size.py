"""Every control on every screen can be reached, however far the page is zoomed."""

from pathlib import Path

from playwright.sync_api import expect

from e2e.support.child import middle_of
from tests.support.every_screen import every_screen

# Each is a window's width and height in CSS pixels, and then the browser's own font size.
WHOLE = (768, 1024, 16), (1366, 650, 16), (320, 568, 16), (600, 450, 16), (462, 400, 16)
WHOLE += ((320, 320, 16),)
ENLARGED = (1366, 650, 24), (768, 1024, 32)
# These are a laptop at 200%, 300% and 400%, and an upright tablet at 400%.
ZOOMED = (683, 325, 16), (455, 217, 16), (342, 163, 16), (192, 256, 16)

FAULTS = Path(__file__).with_name("layout_faults.js").read_text()


def resize(page, width, height, font):
    session = page.context.new_cdp_session(page)
    session.send("Page.enable")
    session.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function(f"() => matchMedia('(width: {width / font}em)').matches")


def test_every_control_on_every_screen_is_within_reach_at_any_size(new_child):
    screens, missed = every_screen()
    assert not missed, "say how to open these routes in tests/support/every_screen.py"
    child, faults = new_child(reduced_motion="reduce"), []
    # This screen never redraws, so the others can take its place.
    child.open("?screen=privacy").page.evaluate("document.fonts.ready.then(() => null)")
    for size in *WHOLE, *ENLARGED, *ZOOMED:
        resize(child.page, *size)
        found = child.page.evaluate(FAULTS, [screens, size in ZOOMED])
        faults += [f"{size} {fault}" for fault in found]
        letters = child.page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)")
        assert letters >= size[2] * 15 / 16
    assert not faults, "\n".join(faults)


def test_at_400_percent_a_finger_scrolls_to_the_last_key_and_still_drags_a_thread(new_child):
    zoomed = new_child(viewport={"width": 342, "height": 163})
    zoomed.open("?sums=asked#ariadne:5x5:a5,e2")
    stage, start, end = zoomed.page.locator(".stage"), zoomed.centre("a5"), zoomed.centre("c4")
    zoomed.touches([start], [(start[0] + 20, start[1] - 30)], [end], [])
    expect(zoomed.line).to_contain_text("= ?")
    assert stage.evaluate("stage => stage.scrollTop") == 0
    expect(zoomed.button("OK")).not_to_be_in_viewport()
    x, _ = middle_of(zoomed.button("2"))
    zoomed.touches(*([(x, y)] for y in range(160, 0, -15)), 200, [])
    expect(zoomed.button("OK")).to_be_in_viewport(ratio=0.5)
    expect(zoomed.board).to_be_in_viewport(ratio=0.9)


def test_more_works_by_keyboard_and_a_tap_beside_it_makes_no_move(child):
    child.open("#ariadne:5x5:a1,e4")
    keys, panel, place = child.page.keyboard, child.page.get_by_role("dialog"), child.centre("b3")
    child.button("More").press("Enter")
    expect(panel.locator("button:enabled").first).to_be_focused()
    assert child.centre("b3") == place
    child.button("Sound").press("Space")
    expect(child.button("Sound")).to_be_focused()
    keys.press("Escape")
    expect(child.button("More")).to_be_focused()
    child.press("More")
    child.page.touchscreen.tap(*place)
    expect(panel).to_have_count(0)
    assert child.code == "ariadne:5x5:a1,e4"
