"""This package implements each of the platform's interfaces in a browser."""

from pyscript import document, window

from dothall.core.safe_json import read_json_object
from dothall_page.platform.browser.clock import BrowserClock
from dothall_page.platform.browser.connection import SocketConnection
from dothall_page.platform.browser.display import BrowserDisplay
from dothall_page.platform.browser.downloads import BrowserDownloads
from dothall_page.platform.browser.history import BrowserHistory
from dothall_page.platform.browser.speaker import BrowserSpeaker
from dothall_page.platform.browser.storage import browser_storage
from dothall_page.platform.device import Device
from dothall_page.platform.packaging import Packaging
from dothall_page.platform.scorm import ScormRuntime


class BrowserScormRuntime(ScormRuntime):
    def call(self, function: str, *arguments: str) -> str:
        # The runtime is in another window, which the loader finds: see static/scorm.js.
        return str(window.dothall.scorm.call(function, *arguments))

    def written_to(self) -> bool:
        return bool(window.dothall.scorm.writtenTo())

    def offline(self) -> bool:
        return not window.navigator.onLine


def browser_device() -> Device:
    clock = BrowserClock()
    return Device(
        browser_storage(),
        clock,
        BrowserDisplay(),
        BrowserHistory(),
        SocketConnection(clock),
        BrowserDownloads(clock),
        BrowserSpeaker(),
        Packaging(**read_json_object(document.querySelector("meta[name=edition]").content)),
        BrowserScormRuntime(),
    )
