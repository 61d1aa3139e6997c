import subprocess

from playwright.sync_api import expect

from tests.print.test_sheets import Printed, codes_on, dots_on


def test_a_sheet_is_two_taps_away_and_its_code_leads_back_here(new_child, tmp_path):
    child, asked = new_child(locale="en-US"), []
    child.page.on("request", lambda request: asked.append(request.url))
    child.open("#snakes:6x4")
    assert not any("print" in url for url in asked)
    with child.page.expect_download() as download:
        child.press("Print", "Download PDF")
    download.value.save_as(tmp_path / "sheet.pdf")
    sheet = Printed(tmp_path / "sheet.pdf")
    assert "612 x 792" in sheet.poppler("pdfinfo")
    assert codes_on(*sheet.images()) == [f"{child.site}#snakes:6x4"]

    child.page.context.set_offline(True)
    child.page.get_by_label("Title").press_sequentially("Zoë <b>")
    expect(child.page.locator(".paper")).to_contain_text("Zoë <b>")
    child.page.get_by_label("Title").fill("数")
    expect(child.page.locator(".problem")).to_contain_text("U+6570")


def test_the_browsers_own_print_gives_a_clean_board(child, tmp_path):
    child.open("#ariadne:5x5:a1,e4,b3")
    child.page.pdf(path=tmp_path / "page.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "page.pdf", "-"], text=True)
    assert text.count("\f") == 1
    assert "√5" in text.replace(" ", "")
    assert "Undo" not in text


def test_the_browsers_own_print_on_the_print_screen_gives_the_sheets(child, tmp_path):
    child.open("?sheet=blank&per-page=4&pages=3&title=Room+12#ariadne:7x5")
    expect(child.page.locator(".paper")).to_be_visible()
    child.page.pdf(path=tmp_path / "page.pdf", prefer_css_page_size=True)
    printed = Printed(tmp_path / "page.pdf")
    assert [("Room 12" in text, "Copies" in text) for text in printed.texts] == [(True, False)] * 3
    first = printed.images()[0]
    assert first.width > first.height
    assert len([dot for dot in dots_on(first) if 35 < dot[1] < 192]) == 4 * 35
    expect(child.page.locator("#sheets")).to_have_count(0)
