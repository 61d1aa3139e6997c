"""The site and the one file, in WebKitGTK and Firefox."""

import base64

import pytest

from dothall_host.static_site import copy_site
from e2e.support.child import IN_SNAPSHOTS
from e2e.support.launch import PlainHost, hosting
from e2e.support.other_browsers import firefox, webkit
from tests.print.test_sheets import Printed, codes_on

CATCH_DOWNLOADS = """(URL.createObjectURL = (blob) => {
  const reader = new FileReader();
  reader.onload = () => document.body.dataset.file = reader.result;
  reader.readAsDataURL(blob);
  return "";
}, HTMLAnchorElement.prototype.click = () => {}, null)"""
MOVES = ["b3", "c1", "a4", "b5", "b2", "e2"]
PLAYED = f'svg[data-code="ariadne:5x5:{",".join(MOVES)}"]'


@pytest.fixture(params=[webkit, firefox], ids=["webkit", "firefox"])
def other(request):
    with request.param() as browser:
        yield browser


def play(browser):
    browser.ready()
    for move in MOVES:
        browser.click(f'[data-point="{move}"]')
    browser.find(PLAYED)


def leave_only_the_database(browser):
    browser.wait_for("!Object.keys(localStorage).some((key) => key.includes('journal'))")
    assert browser.run("document.querySelector('#notices').textContent") == ""
    browser.run("localStorage.clear()")


def play_in_a_sandbox(browser, address, folder):
    style = 'style="position:fixed;left:0;top:0;border:0" width="700" height="520"'
    frame = f'<iframe src="{address}" sandbox="allow-scripts" {style}></iframe>'
    (folder / "index.html").write_text(frame)
    with hosting(folder) as school:
        browser.go(school, framed=True)
        play(browser)


def print_a_sheet(browser, folder):
    browser.run(CATCH_DOWNLOADS)
    browser.click('[data-do="open-more"]')
    browser.click('[data-do="print-position"]')
    browser.click('[data-do="download"]')
    pdf = browser.find("[data-file]:not(script)", "dataset.file").partition(",")[2]
    (folder / "sheet.pdf").write_bytes(base64.b64decode(pdf))
    return Printed(folder / "sheet.pdf")


def test_the_site_plays_a_game_reloads_it_and_makes_a_pdf(other, site, tmp_path):
    other.go(site + "#ariadne:5x5")
    play(other)
    other.wait_for(
        f"(({IN_SNAPSHOTS})((s) => s.count()).then((n) => window.kept = n), window.kept)"
    )
    leave_only_the_database(other)
    other.go(site + "?")
    other.find(f"html[data-ready] {PLAYED}")
    assert other.run("dothall.snapshots.resumed")
    assert codes_on(*print_a_sheet(other, tmp_path).images()) == [site + "#ariadne:5x5"]


def test_the_one_file_plays_from_disk_and_in_a_sandbox_with_no_cors(other, one_file, tmp_path):
    other.go(one_file.as_uri() + "#ariadne:5x5")
    play(other)
    sheet = print_a_sheet(other, tmp_path)
    assert ("Ariadne" in sheet.texts[0], codes_on(*sheet.images())) == (True, [])
    leave_only_the_database(other)
    other.go(one_file.as_uri() + "?")
    other.find(f"html[data-ready] {PLAYED}")

    with hosting(one_file.parent) as files:
        play_in_a_sandbox(other, f"{files}{one_file.name}#ariadne:5x5", tmp_path)


def test_the_server_plays_in_the_sandbox_that_wordpress_puts_round_a_link(other, site, tmp_path):
    play_in_a_sandbox(other, site + "#ariadne:5x5#?secret=AbC123", tmp_path)


def test_a_static_site_plays_in_a_sandbox_if_it_sends_the_cors_header(other, tmp_path):
    class Host(PlainHost):
        def end_headers(self):
            self.send_header("Access-Control-Allow-Origin", "*")
            super().end_headers()

    copy_site(tmp_path / "site")
    with hosting(tmp_path / "site", Host) as static:
        play_in_a_sandbox(other, static + "#ariadne:5x5", tmp_path)
        policies = other.run("[...document.querySelectorAll('[http-equiv]')].map((m) => m.content)")
    assert [f"connect-src 'self' {static[:-1]};" in policy for policy in policies] == [True]
