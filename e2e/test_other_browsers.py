"""Safari's engine, as WebKitGTK, and Firefox. Playwright cannot drive Debian's builds of either."""

import base64
import os
import queue
import shutil
import signal
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.ui import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from dothall_host.static_site import copy_site
from e2e.launch import PlainHost, hosting
from tests.test_sheets import Printed, codes_on


@pytest.fixture
def webkit():
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1100x1100x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            display = {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            service = Service(shutil.which("WebKitWebDriver"), env=os.environ | display)
            with webdriver.WebKitGTK(
                options=webdriver.WebKitGTKOptions(), service=service
            ) as driver:
                yield driver
        finally:
            xvfb.terminate()


def test_webkit_plays_a_game_reloads_it_and_makes_a_pdf(webkit, site, tmp_path):
    def find(selector):
        return WebDriverWait(webkit, 90).until(
            lambda _: webkit.find_element("css selector", selector)
        )

    def click(selector):
        box = webkit.execute_script("return arguments[0].getBoundingClientRect()", find(selector))
        mouse = ActionBuilder(webkit, duration=0)
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        mouse.pointer_action.move_to_location(x, y).click()
        mouse.perform()

    webkit.get(site + "#ariadne:5x5")
    find("html[data-ready]")
    moves = ["b3", "c1", "a4", "b5", "b2", "e2"]
    for move in moves:
        click(f'[data-point="{move}"]')
    find('[data-refusal="game-over"]')
    webkit.get(site + "?")
    find(f'html[data-ready] svg[data-code="ariadne:5x5:{",".join(moves)}"]')

    webkit.execute_script("""
      URL.createObjectURL = (blob) => {
        const reader = new FileReader();
        reader.onload = () => document.body.dataset.pdf = reader.result;
        reader.readAsDataURL(blob);
        return "";
      };
      HTMLAnchorElement.prototype.click = () => {};""")
    click('[data-do="print-position"]')
    click('[data-do="download"]')
    pdf = find("[data-pdf]").get_attribute("data-pdf").partition(",")[2]
    (tmp_path / "sheet.pdf").write_bytes(base64.b64decode(pdf))
    assert codes_on(*Printed(tmp_path / "sheet.pdf").images()) == [site + "#ariadne:5x5"]


# With no driver for Firefox in Debian, a page of our own plays the game and reports back.
FIREFOX_PLAYER = """
<iframe src="game/?rival=saver#ariadne:5x5" width="700" height="700"></iframe><script>
const watch = setInterval(() => {
  const page = frames[0].document, code = page.querySelector("[data-code]")?.dataset.code;
  if (page.querySelector("[data-failed]") || code?.includes(",")) {
    clearInterval(watch);
    fetch("report/" + code);
  } else if (page.querySelector("[data-ready]") && code === "ariadne:5x5") {
    const point = page.querySelector("[data-point=c3]"), box = point.getBoundingClientRect();
    const how = {bubbles: true, isPrimary: true, clientX: box.x + 20, clientY: box.y + 20};
    for (const kind of ["pointerdown", "pointerup"]) {
      point.dispatchEvent(new PointerEvent(kind, how));
    }
  }
}, 500);
</script>"""


def test_firefox_starts_takes_a_tap_and_answers_it(tmp_path):
    reports = queue.Queue()

    class Host(PlainHost):
        def log_request(self, *_):
            if self.path.startswith("/report/"):
                reports.put(self.path)

    copy_site(tmp_path / "game")
    (tmp_path / "index.html").write_text(FIREFOX_PLAYER)
    (tmp_path / "profile").mkdir()
    # Keeps Firefox from calling home: it may reach only this machine.
    (tmp_path / "profile/user.js").write_text('user_pref("network.dns.forceResolve", "127.0.0.1");')
    with hosting(tmp_path, Host) as address:
        firefox = shutil.which("firefox-esr") or "firefox"
        command = [firefox, "--headless", "--no-remote", "--profile", tmp_path / "profile", address]
        with subprocess.Popen(command, start_new_session=True) as browser:
            try:
                assert reports.get(timeout=120).startswith("/report/ariadne:5x5:c3,")
            finally:
                os.killpg(browser.pid, signal.SIGKILL)
