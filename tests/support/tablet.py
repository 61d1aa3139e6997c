"""The page without a browser: a device that the test controls, and a hand to work it.

After every step it checks what must always hold: no exception, a page that is just what the views
say, views that change nothing, and a screen whose archives have been fetched.
"""

import json
import pickle
import re
from copy import copy

from dothall.core.grid import move_points
from dothall.core.words import language_in_use, use_language
from dothall_page.actions import CloseMore, OpenFile, OpenMore, Submit, Tap, Typed, read_action
from dothall_page.archives import archive_of
from dothall_page.platform.device import Device
from dothall_page.platform.packaging import Packaging
from dothall_page.platform.scorm import ScormRuntime
from dothall_page.platform.storage import BrowserStorage
from dothall_page.routing.regions import markup_of
from dothall_page.routing.route import Route
from dothall_page.shell.app import App
from dothall_page.storage.store import SET_ASIDE
from tests.support import fake_platform as fakes
from tests.support.dom import as_written, parse
from tests.support.fake_network import FakeConnection

SITE = "http://localhost/"
_NEW, _SITE_EDITION = object(), Packaging()


class AppInItsOwnLanguage(App):
    """A page has its language to itself, but these pages share one process."""

    def run(self, change, board_first=False):
        self._use_own_language()
        super().run(change, board_first)

    def view(self):
        self._use_own_language()
        return super().view()

    def view_behind_more(self):
        """Return the stage as More would show it, and leave the page as it is."""
        panel, self._more = self._more, copy(self._more)
        try:
            self._more.hear(OpenMore())
            return self.view()[1]
        finally:
            self._more = panel

    def _use_own_language(self):
        if (own := self.settings.current["lang"]) != language_in_use():
            use_language(own)


def _is_panel(piece):
    return getattr(piece, "key", "") == "more-panel"


def _action_of(button):
    return read_action(button.attributes["data-do"], button.attributes.get("data-with"))


class Tablet:
    def __init__(
        self,
        address="",
        stored=_NEW,
        *,
        wifi="good",
        server=None,
        frame=None,
        tab=None,
        past=None,
        locale="en",
        site=SITE,
        packaging=_SITE_EDITION,
        course=None,
        full=False,
    ):
        """`stored` is the database and `localStorage` together, which other tabs share.

        It is None where storage is denied.
        """
        self.stored = {} if stored is _NEW else stored
        self.tab = {} if tab is None else tab
        self.server, self.site, self.packaging = server, site, packaging
        self.storage, self.window_name = fakes.FakeStorage(self.stored), fakes.FakeStorage({})
        self.storage.full = full
        self.database = fakes.FakeDatabase(self.storage)
        self.clock, self.display = fakes.FakeClock(), fakes.FakeDisplay(frame is not None)
        self.display.locale = locale
        entries, at = past or ([(site + address, "")], 0)
        self.history = fakes.FakeHistory(entries, at, frame)
        self.connection, self.downloads = (
            FakeConnection(server, self.clock),
            fakes.FakeDownloads(wifi),
        )
        self.speaker = fakes.FakeSpeaker()
        self.app = AppInItsOwnLanguage(
            Device(
                BrowserStorage(
                    self.database,
                    self.storage,
                    fakes.FakeStorage(None if self.stored is None else self.tab),
                    self.window_name,
                ),
                self.clock,
                self.display,
                self.history,
                self.connection,
                self.downloads,
                self.speaker,
                packaging,
                course or ScormRuntime(),
            )
        )
        self._checked = None
        self.app.start()
        self.settle()

    def settle(self):
        while (
            self.database.settle()
            or self.history.asked_back
            or (self.server and self.server.settle())
        ):
            if self.history.asked_back:
                self.history.asked_back -= 1
                self._travel(-1)
        self.clock.draw_frame()
        while self.database.settle() or (self.server and self.server.settle()):
            self.clock.draw_frame()
        assert self.screen != "trouble", "the page raised an exception: see the captured stderr"
        before = pickle.dumps((self.stored, self.history.entries, len(self.clock.timers)))
        drawn = [markup_of(piece) for piece in self.app.view()]
        assert before == pickle.dumps((self.stored, self.history.entries, len(self.clock.timers)))
        if self._checked != (drawn, self.display.patches):
            # The page was drawn from an earlier call, so a view that is not steady fails here too.
            assert self.html == as_written("".join(drawn))
            self._checked = drawn, self.display.patches
        assert not self.downloads.missing((archive_of(type(self.app.router.screen).__module__),))
        return self

    def act(self, action):
        self.database.catch_up()
        self.app.dispatch(action)
        return self.settle()

    def wait(self, milliseconds=3000):
        self.database.catch_up()
        self.clock.run_for(milliseconds)
        return self.settle()

    def tap(self, *moves):
        for point in (point for move in moves for point in move_points(move)):
            self.act(Tap(point))
        return self

    def answer(self, *numbers):
        for number in numbers:
            self.press(*str(number), "OK")
        return self

    def find(self, **attributes):
        wanted = {name.replace("_", "-"): value for name, value in attributes.items()}
        return [e for e in self.display.root.walk() if wanted.items() <= e.attributes.items()]

    def buttons_that_send(self, command):
        senders = self.find(data_do="send-command")
        return [e for e in senders if json.loads(e.attributes["data-with"])["command"] == command]

    def select(self, classes):
        return self.display.root.select(classes)

    def _behind_more(self):
        """Return the buttons that the More panel would show, while it is closed."""
        if self.select(".more-panel") or not self.find(data_do="open-more"):
            return []
        (panel,) = (one for one in self.app.view_behind_more().contents[-2:] if _is_panel(one))
        return [e for e in parse(markup_of(panel)).walk() if e.name == "button"]

    def _pressable(self):
        """Return what a screen offers, whether or not it is behind More."""
        found = (*self.find(type="button"), *self._behind_more())
        own = (e for e in found if e.attributes.get("data-do") not in ("open-more", "close-more"))
        return [e for e in own if "disabled" not in e.attributes]

    def buttons(self):
        """The label of every button that can be pressed, with those behind More."""
        return [button.label for button in self._pressable()]

    def actions(self):
        return [_action_of(button) for button in self._pressable()]

    def routes(self):
        """Where each button that can be pressed leads, for those that lead anywhere."""
        return [action for action in self.actions() if isinstance(action, Route)]

    def press(self, *labels):
        """Each by its label or, failing that, by how its label starts. This opens More too."""
        for label in labels:
            found = (*self._pressable(), *self.find(data_do="open-more"))
            found = sorted(found, key=lambda button: button.label != label)
            button = next((b for b in found if b.label.startswith(label)), None)
            assert button, f"no {label!r} among {self.buttons()}"
            if button not in self.find(type="button"):
                self.act(OpenMore())
            elif (panel := self.select(".more-panel")) and button not in panel[0].walk():
                self.act(CloseMore())
            self.act(_action_of(button))
        return self

    def act_on(self, verb, fields=None):
        """As a button would, in any language."""
        return self.act(read_action(verb, fields))

    def boxes(self):
        return [e for e in self.display.root.walk() if "data-typed" in e.attributes]

    def type(self, text, box=0, enter=False):
        self.act(Typed(self.boxes()[box].attributes["data-typed"], text))
        return self.act(Submit()) if enter else self

    def pick(self, label, option):
        """Choose from a menu."""
        (menu,) = (e for e in self.boxes() if e.attributes.get("aria-label") == label)
        (chosen,) = (e for e in menu.children if e.text == option)
        return self.act(Typed(menu.attributes["data-typed"], chosen.attributes["value"]))

    def grid(self):
        """The names that are ticked in a list's grid, each with any remark in brackets."""
        cells = (
            row.children[1].children[0] for row in self.find() if "data-ticked" in row.attributes
        )
        named = ((cell.children[0].attributes["value"], cell.text) for cell in cells)
        return [f"{name} ({remark})" if remark else name for name, remark in named]

    def rename(self, old, new):
        """Edit a name in a list's grid."""
        box = next(e for e in self.boxes() if e.attributes.get("value") == old)
        return self.act(Typed(box.attributes["data-typed"], new))

    def open_file(self, content):
        assert self.find(type="file")
        self.act(OpenFile(content))
        while self.find(aria_busy="true", **{"class": "opened"}):
            self.wait(50)
        return self

    def go(self, address):
        """Follow a link that loads no new page."""
        self.database.catch_up()
        self.history.push(self.site + address, "")
        self.app.address_changed()
        return self.settle()

    def _travel(self, steps):
        self.database.catch_up()
        self.history.at += steps
        assert 0 <= self.history.at < len(self.history.entries), "it left the site"
        self.app.address_changed()

    def back(self):
        """The browser's own button."""
        self._travel(-1)
        return self.settle()

    def forward(self):
        self._travel(1)
        return self.settle()

    def reloaded(self, address=None, **changes):
        """The same page again or, given an address, a new page in the same tab."""
        if self.connection.caller:
            self.connection.close()
        past = (list(self.history.entries), self.history.at) if address is None else None
        same = {"server": self.server, "frame": self.history.frame, "tab": self.tab}
        same |= {"site": self.site, "packaging": self.packaging}
        return Tablet(address or "", self.stored, past=past, **same | changes)

    def another_tab(self, address=""):
        return Tablet(address, self.stored, server=self.server)

    @property
    def address(self):
        return self.history.address().removeprefix(self.site)

    @property
    def screen(self):
        return self.display.root.children[1].attributes["id"]

    @property
    def html(self):
        return str(self.display.root)

    @property
    def code(self):
        return re.search(r'data-code="([^"]*)"', self.html)[1]

    @property
    def text(self):
        return self.display.root.text

    @property
    def line(self):
        """The words over the board."""
        return self.find(role="status")[0].text

    @property
    def store(self):
        return self.app.saves.store

    @property
    def set_aside(self):
        return [self.store.contents(SET_ASIDE, n)["text"][1] for n in self.store.names(SET_ASIDE)]

    @property
    def notice(self):
        return self.display.root.children[0].text

    @property
    def problems(self):
        return [e.text for e in self.find(**{"class": "problem"}) if e.text]

    @property
    def progress(self):
        return self.app.saves.progress

    @property
    def game(self):
        return self.app.games.now

    def play_out(self, choose):
        """Play the person's moves with `choose` until the game is over."""
        self.wait()
        while not (position := self.game.position).over:
            self.tap(choose(position))
            self.wait()
        return position
