"""The page without a browser: a device whose clock the test turns, and a hand to work it."""

import heapq
import html
import itertools
import re

from dothall.grid import move_points
from dothall_page.platform.device import Device, StorageError
from dothall_page.shell.app import App


class Tablet(Device):
    def __init__(self, address="", stored=None):
        super().__init__()
        self.url += address
        self.stored = {} if stored is None else stored
        self.full = False
        self.clock = 0
        self.timers = []
        self.order = itertools.count()
        self.files = {}
        self.html = ""
        self.app = App(self)
        self.act(self.app.start)

    def write(self, key, text):
        if self.full:
            raise StorageError
        super().write(key, text)

    def now(self):
        self.clock += 0.05
        return self.clock

    def after(self, milliseconds, then):
        heapq.heappush(self.timers, (self.clock + milliseconds, next(self.order), then))

    def paint(self, view):
        self.html = view

    def download(self, name, content, kind):
        self.files[name] = content

    def act(self, change):
        self.app.act(change)
        assert "Oops" not in self.html

    def wait(self, milliseconds=3000):
        end = self.clock + milliseconds
        while self.timers and self.timers[0][0] <= end:
            due, _, then = heapq.heappop(self.timers)
            self.clock = max(self.clock, due)
            then()
            assert "Oops" not in self.html
        self.clock = max(self.clock, end)

    def tap(self, *moves):
        for point in (point for move in moves for point in move_points(move)):
            self.act(lambda point=point: self.app.screen.tap(point, echo=False))

    def buttons(self):
        """(action, value) of every button that can be pressed."""
        found = re.findall(r'data-do="(\w+)"(?: data-with="([^"]*)")?([^>]*)>', self.html)
        return [(do, html.unescape(value)) for do, value, rest in found if " disabled" not in rest]

    def press(self, action, value=""):
        assert (action, value) in self.buttons()
        self.act(lambda: self.app.do(action, value))

    def go(self, address):
        self.url = "http://localhost/" + address
        self.act(self.app.follow_address)

    def reloaded(self, address=None):
        same = self.url.removeprefix("http://localhost/")
        return Tablet(same if address is None else address, self.stored)

    @property
    def code(self):
        return re.search(r'data-code="([^"]*)"', self.html)[1]

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    @property
    def progress(self):
        return self.app.store.save.progress

    def play_out(self, choose):
        """Play the person's moves with `choose` until the game is over."""
        self.wait()
        while not (position := self.app.screen.position).over:
            self.tap(choose(position))
            self.wait()
        return position
