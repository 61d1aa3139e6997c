"""Safari's engine, as WebKitGTK, and Firefox. Playwright cannot drive Debian's builds of either."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import websocket
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.webkitgtk.service import Service


class Driven:
    """A subclass gives `go`, `run` and `_click_at`. A frame has to lie at its page's corner."""

    def wait_for(self, script, seconds=90):
        deadline = time.monotonic() + seconds
        while not (result := self.run(script)):
            assert time.monotonic() < deadline, f"{script}: {self.run('document.body.innerText')}"
            time.sleep(0.1)
        return result

    def find(self, selector, asked="outerHTML.length"):
        return self.wait_for(f"document.querySelector({json.dumps(selector)})?.{asked}")

    def ready(self):
        self.find("html[data-ready], html[data-failed]", "tagName")
        assert self.run("document.documentElement.dataset.failed") is None

    def click(self, selector):
        box = self.find(selector, "getBoundingClientRect().toJSON()")
        self._click_at(round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2))


class WebKit(Driven):
    def __init__(self, driver):
        self._driver = driver

    def go(self, address, framed=False):
        self._driver.switch_to.default_content()
        self._driver.get(address)
        if framed:
            self._driver.switch_to.frame(0)

    def run(self, script):
        return self._driver.execute_script(f"return {script}")

    def _click_at(self, x, y):
        mouse = ActionBuilder(self._driver, duration=0)
        mouse.pointer_action.move_to_location(x, y).click()
        mouse.perform()


class Firefox(Driven):
    """By WebDriver BiDi, since Debian has no geckodriver."""

    def __init__(self, socket):
        self._socket = socket
        self._send("session.new", capabilities={})

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def _tab(self):
        return self._send("browsingContext.getTree")["contexts"][0]

    def go(self, address, framed=False):
        self._top = self._tab()["context"]
        self._send("browsingContext.navigate", context=self._top, url=address, wait="complete")
        self._context = self._tab()["children"][0]["context"] if framed else self._top

    def run(self, script):
        expression, target = f"JSON.stringify(({script}) ?? null)", {"context": self._context}
        done = self._send(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        return json.loads(done["result"]["value"])

    def _click_at(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._send("input.performActions", context=self._context, actions=[mouse])


@contextlib.contextmanager
def webkit():
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1100x1100x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            display = {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            service = Service(shutil.which("WebKitWebDriver"), env=os.environ | display)
            options = webdriver.WebKitGTKOptions()
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield WebKit(driver)
        finally:
            xvfb.terminate()


@contextlib.contextmanager
def firefox():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # Keeps Firefox from calling home: it may reach only this machine.
        Path(folder, "user.js").write_text('user_pref("network.dns.forceResolve", "127.0.0.1");')
        command = [shutil.which("firefox-esr") or "firefox", "--headless", "--no-remote"]
        command += "--profile", folder, "--remote-debugging-port", "0"
        pipe = {"stderr": subprocess.PIPE, "text": True, "start_new_session": True}
        with subprocess.Popen(command, **pipe) as browser:
            try:
                address = next(line.split()[-1] for line in browser.stderr if "ws://" in line)
                socket = websocket.create_connection(f"{address}/session", 90, suppress_origin=True)
                with contextlib.closing(socket):
                    yield Firefox(socket)
            finally:
                os.killpg(browser.pid, signal.SIGKILL)
