"""A device has one of each of the platform's interfaces."""

from typing import NamedTuple

from dothall_page.platform.clock import Clock
from dothall_page.platform.connection import Connection
from dothall_page.platform.display import Display
from dothall_page.platform.downloads import Downloads
from dothall_page.platform.history import History
from dothall_page.platform.packaging import Packaging
from dothall_page.platform.scorm import ScormRuntime
from dothall_page.platform.speaker import Speaker
from dothall_page.platform.storage import BrowserStorage, Database, Storage


class Device(NamedTuple):
    storage: BrowserStorage
    clock: Clock
    display: Display
    history: History
    connection: Connection
    downloads: Downloads
    speaker: Speaker
    packaging: Packaging
    scorm_runtime: ScormRuntime


def blank_device() -> Device:
    return Device(
        BrowserStorage(Database(), Storage(), Storage(), Storage()),
        Clock(),
        Display(),
        History(),
        Connection(),
        Downloads(),
        Speaker(),
        Packaging(),
        ScormRuntime(),
    )
