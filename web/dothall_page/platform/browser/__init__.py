"""Each interface as a browser has it."""

from pyscript import document

from dothall_page.platform.browser.clock import BrowserClock
from dothall_page.platform.browser.connection import SocketConnection
from dothall_page.platform.browser.display import BrowserDisplay
from dothall_page.platform.browser.downloads import BrowserDownloads
from dothall_page.platform.browser.history import BrowserHistory
from dothall_page.platform.browser.scorm import BrowserScormRuntime
from dothall_page.platform.browser.speaker import BrowserSpeaker
from dothall_page.platform.browser.storage import browser_storage
from dothall_page.platform.device import Device
from dothall_page.platform.edition import Edition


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
        Edition.read(document.querySelector("meta[name=edition]").content),
        BrowserScormRuntime(),
    )
