"""The page begins here."""

import gc
import random

from pyscript import window

from dothall_page.platform.browser import browser_device
from dothall_page.shell.app import App
from dothall_page.shell.listener import Listener


def main() -> None:
    # Every start from one snapshot has the same state.
    random.seed()
    device, loader = browser_device(), window.dothall
    app = App(device)
    app.start()
    listener = Listener(app, loader.framed)
    if record := loader.takeEarlyTaps():
        listener.catch_up(record)
    loader.ready(app.failed)
    gc.freeze()
    gc.enable()
