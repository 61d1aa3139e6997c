import subprocess

import pytest
from playwright.sync_api import expect

from tests.print.test_sheets import Printed, codes_on, dots_on
from tests.support.paths import SAVES

# A page whose print dialog is open cannot be made into a PDF.
NO_DIALOG_IN_NEW_TABS = """() => {
  const open = window.open.bind(window);
  window.open = (...given) => {
    const tab = open(...given);
    try {
      tab.print = () => tab.document.documentElement.dataset.printed = "yes";
    } catch {}
    return tab;
  };
}"""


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


@pytest.mark.parametrize("tabs", ["allow-popups", "allow-popups allow-popups-to-escape-sandbox"])
def test_a_sandboxed_report_prints_from_a_tab_that_asks_no_server(child, embed, tabs, tmp_path):
    frame = f'width="700" height="900" sandbox="allow-scripts {tabs}"'
    embed(child, child.site + "?screen=backup", frame).ready()
    expect(child.open_file(SAVES / "copy-3-teacher.json")).to_contain_text("Added")
    child.do("back", "lesson-notes=longer", "report").is_on("report")
    child.frame.evaluate(NO_DIALOG_IN_NEW_TABS)
    asked = []
    child.page.context.on("request", lambda request: asked.append(request.url))
    with child.page.context.expect_page() as opened:
        child.press("Print", "Print from a new tab")
    expect(opened.value.locator("[data-pupil]").first).to_contain_text("Ana López")
    if "escape" in tabs:
        expect(opened.value.locator("html")).to_have_attribute("data-printed", "yes")
    opened.value.pdf(path=tmp_path / "report.pdf")
    text = " ".join(Printed(tmp_path / "report.pdf").texts)
    assert ("Ana López" in text, "browser’s menu" in text, "CSV" in text) == (True, False, False)
    assert [url for url in asked if not url.startswith(("blob:", child.site + "static/"))] == []
    child.forgive_errors("sandboxed")
