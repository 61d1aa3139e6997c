import subprocess

from playwright.sync_api import expect

import dothall


def counter(hall):
    return dothall.rival("counter").choose(hall, seed=1)


def test_a_whole_game_against_a_rival(child):
    child.open().choose_game("ariadne").press("Counter 0/6", "5×5 go first, Counter")
    won = child.play_out(counter).winners == (0,)
    expect(child.line).to_contain_text("You win!" if won else "Counter wins!")
    expect(child.page.locator('[data-refusal="game-over"] .no-circle')).to_be_visible()
    child.reload()
    child.choose_game("ariadne").do("open-way-to-play=2")
    expect(child.page.locator(".stop.won")).to_have_count(int(won))


def test_each_refusal_is_drawn_in_red_with_a_sentence(child):
    child.open("#ariadne:5x5")
    for code, move, reason, mark, words in [
        ("ariadne:5x5:b2", "d4", "opposite", "polyline.no-line", "opposite"),
        ("ariadne:5x5:c3", "c3", "taken", ".no-ring", "taken"),
        ("ariadne:5x5:a1,e4,b3,e5", "b5", "short", ".no-circle", "0² + 2² = 4"),
        ("ariadne:5x5:a1,c3", "e5", "touch", ".no-ring", "spool"),
        ("ariadne:5x5:c1,a3,c5", "e3", "touch", ".no-glow", "other thread"),
    ]:
        child.visit(code)
        child.tap(move)
        drawn = child.page.locator(f'[data-refusal="{reason}"] {mark}')
        red, green, blue = drawn.evaluate("e => getComputedStyle(e).stroke.match(/\\d+/g)")
        assert int(red) > 4 * max(int(green), int(blue))
        expect(child.line).to_contain_text(words)
        assert child.code == code


def test_help_rules_and_print(child, tmp_path):
    asked = []
    child.page.on("request", lambda request: asked.append(request.url))
    hall = dothall.load("ariadne:5x5:a1,e4,b3,e5")
    child.open(f"#{hall.code}").press("Help: in reach")
    expect(child.page.locator(".help-circle")).to_have_count(2)
    marks = child.page.locator(".help.p0 .reach").get_attribute("d")
    assert marks.count("M") == len(hall.legal_moves())
    child.press("Rules", "3. No touching")
    expect(child.page.locator('[data-refusal="touch"]')).to_be_attached()
    child.press("Next", "Play!")
    child.sees(hall.code)
    with child.page.expect_download() as download:
        child.press("Print", "Download PDF")
    text = subprocess.check_output(["pdftotext", download.value.path(), "-"], text=True)
    assert "Ariadne’s String" in text
    assert [url for url in asked if not url.startswith(child.site)] == []
