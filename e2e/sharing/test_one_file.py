"""The one file in Chromium. test_other_browsers.py has the other two."""

import html
import re
import zipfile

import pytest
from playwright.sync_api import expect

from e2e.support.launch import hosting
from tests.page.features.sharing.test_bundles import edition_in
from tests.support.paths import SAVES


def download(child, label, folder):
    with child.page.expect_download(timeout=90_000) as arriving:
        child.press(label)
    arriving.value.save_as(path := folder / arriving.value.suggested_filename)
    return path


def test_from_disk_with_no_network_everything_but_rooms_works(new_child, one_file):
    child, asked = new_child(offline=True), []
    child.page.on("request", lambda request: asked.append(request.url))
    child.site = one_file.as_uri()
    child.open("?rival=daedalus#ariadne:5x5").tap("c3")
    expect(child.line).not_to_contain_text("thinking")
    code = child.code
    assert code.startswith("ariadne:5x5:c3,")
    child.reload()
    child.sees(code)
    assert child.page.evaluate("document.fonts.ready.then((all) => all.check('800 9px Nunito'))")
    for steps, screen in {
        "games pit-menu pit-puzzle=1": "pit",
        "back back lab": "lab",
        "back puzzle": "puzzle",
        "print": "print",
        "back games lessons lesson-notes=longer try-lesson": "lab",
        "back back back more share": "share",
        "back privacy": "privacy",
    }.items():
        child.do(*steps.split()).is_on(screen)
        assert "file:" not in child.page.inner_html("#app")
    with child.page.context.expect_page() as opened:
        child.touch(child.page.get_by_role("link", name="Licences"))
    expect(opened.value.locator("body")).to_contain_text("PYTHON SOFTWARE FOUNDATION")
    assert [url for url in asked if not url.startswith((child.site, "blob:", "data:"))] == []


def test_it_shows_a_classs_report_from_a_teachers_copy(new_child, one_file):
    teacher = new_child(offline=True)
    teacher.site = one_file.as_uri()
    opened = teacher.open("?screen=backup").open_file(SAVES / "copy-3-teacher.json")
    expect(opened).to_contain_text("Added")
    teacher.open("?screen=report&lesson=longer")
    expect(teacher.page.locator("[data-pupil]").first).to_contain_text("Ana López Tasks: 7/7")
    expect(teacher.page.locator(".prompt")).to_contain_text("marks that this browser kept")


@pytest.mark.parametrize("inline", [False, True], ids=["src", "srcdoc"])
def test_it_plays_in_a_sandbox_whose_host_sends_no_cors_header(child, embed, one_file, inline):
    frame = 'width="600" height="450" sandbox="allow-scripts"'
    if inline:
        frame += f' srcdoc="{html.escape(one_file.read_text())}"'
    with hosting(one_file.parent) as files:
        embed(child, files + one_file.name, frame).ready().press("Skip")
    child.tap("c3")
    expect(child.board).to_have_attribute("data-code", re.compile("ariadne:7x7:b2,c3,"))


def test_the_site_makes_a_file_and_that_file_makes_a_package(child, tmp_path):
    child.open().do("teachers", "files")
    all_the_games = download(child, "Download: One file", tmp_path)
    child.do("back", "lesson-notes=snake-numbers", "files")
    file = download(child, "Download: One file", tmp_path)
    assert file.stat().st_size <= 10_000_000
    child.page.goto(file.as_uri())
    expect(child.ready().is_on("lesson").frame.locator("h1")).to_have_text("Snake numbers")

    # As a Windows editor, or a platform's upload, might pass it on.
    all_the_games.write_bytes(b"\xef\xbb\xbf" + all_the_games.read_bytes().replace(b"\n", b"\r\n"))
    child.page.goto(all_the_games.as_uri())
    child.ready().do("teachers", "files=slant")
    zipfile.ZipFile(download(child, "Download: SCORM package", tmp_path)).extractall(tmp_path)
    assert edition_in((tmp_path / "index.html").read_bytes()).scorm
    child.page.goto((tmp_path / "index.html").as_uri())
    expect(child.ready().is_on("lesson").frame.locator("h1")).to_contain_text("Day 1")


def test_a_file_that_was_cut_off_says_so(child, one_file, tmp_path):
    (tmp_path / "half.html").write_bytes(one_file.read_bytes()[:-500_000])
    child.page.goto((tmp_path / "half.html").as_uri())
    expect(child.page.locator("#loading")).to_contain_text("not whole")
    with child.page.expect_download() as sheet:
        child.page.get_by_role("link").click()
    assert sheet.value.path().read_bytes().startswith(b"%PDF")
    child.forgive_errors("cut off")


def test_a_preview_that_runs_no_script_says_that_an_ipad_needs_a_link(new_child, one_file):
    child = new_child(java_script_enabled=False)
    child.page.goto(one_file.as_uri())
    words = child.page.locator("noscript p")
    expect(words).to_be_in_viewport()
    assert "An iPad cannot run it" in words.inner_html()
