"""The page as a whole: which screen is up, and what is common to all of them."""

import traceback
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from dothall.grid import point_named
from dothall.markup import Markup, join, tag
from dothall.pictures.shapes import DrawOptions
from dothall.words import say
from dothall_page.address import Address
from dothall_page.platform.device import Device
from dothall_page.screens.on_the_way import OnTheWayScreen
from dothall_page.screens.play.play import PlayScreen
from dothall_page.screens.screen import Screen
from dothall_page.shell.gestures import Gestures
from dothall_page.state.local_games import Table
from dothall_page.state.saves import Saves
from dothall_page.state.settings import Settings
from dothall_page.state.tasks import Tasks
from dothall_page.widgets.controls import button
from dothall_page.widgets.way_out import own_tab

if TYPE_CHECKING:
    from dothall_page.screens.online.session import Session


class App:
    def __init__(self, device: Device) -> None:
        self.device = device
        #: Each sentence, with what it offers besides OK.
        self.notices: dict[str, Callable[[], Markup] | None] = {}
        self.tabs_forbidden = False
        self.room: Session | None = None
        self.fetching = 0
        self.jobs = Tasks(device, self.act)
        self.store = Saves(device, self.tell, self._not_saving)
        self.settings = Settings(device, self.store)
        self.table = Table(device, self.store, self.tell)
        self.screen: Screen = PlayScreen(self)
        self.gestures = Gestures(lambda: self.screen)

    def start(self) -> None:
        self.settings.follow_address()
        self.store.refresh()
        self.settings.apply()
        address = Address.read(self.device.address())
        # The position of a puzzle, a sheet or a room must not displace the saved game.
        self.table.open(follow=not address.leads_elsewhere)
        self._go_to(address)

    def follow_address(self) -> None:
        address = Address.read(self.device.address())
        self.notices.clear()
        self.settings.follow_address()
        if not address.leads_elsewhere:
            self.table.follow_address()
        self._go_to(address)

    def _go_to(self, address: Address) -> None:
        if address.leads_elsewhere:
            self.device.set_address(str(address))
            self.show(OnTheWayScreen(self, address))
        else:
            self.show_game()

    def leave_room(self) -> None:
        if self.room:
            self.room = None
            self.device.hang_up()
            self.settings.impose({})

    def play_early_tap(self, code: str, action: str, value: str) -> None:
        """A tap made while Python was loading counts if the board is still the one it saw."""
        if action != "point":
            self.do(action, value)
        elif code == self.table.sitting.code and isinstance(self.screen, PlayScreen):
            self.screen.tap(point_named(value), echo=False)

    def act(self, change: Callable[[], None]) -> None:
        """Make a change and redraw. Every event and timer comes through here."""

        def changed() -> bool:
            change()
            return True

        self.feel(changed)

    def feel(self, gesture: Callable[[], bool]) -> None:
        """Like `act`, for pointer events. Most change nothing, and say so to save a redraw."""
        try:
            if gesture():
                self.device.paint(self.view())
        except Exception:
            self._recover()

    def _recover(self) -> None:
        """Back to the game as it was last saved, with nothing running until the child says so."""
        traceback.print_exc()
        self.jobs.cancel_all()
        self.screen = PlayScreen(self)
        carry_on = partial(button, say("Carry on"), "carry_on", cls="main")
        self.tell(say("Oops, something went wrong. Your game is safe."), carry_on)
        try:
            self.device.paint(self.view())
        except Exception:
            # This position cannot even be drawn. The one before it could.
            self.table.change(self.table.timeline.undone() or self.table.timeline)
            self.device.paint(self._notices())

    def _not_saving(self) -> None:
        sentence = say("You can play, but this browser is not saving your games here.")
        self.tell(sentence, partial(own_tab, self) if self.device.confined else None)

    def do(self, action: str, value: str = "") -> None:
        """A button's action is the screen's `do_` method of that name."""
        if handler := getattr(self.screen, f"do_{action}", None):
            handler(*filter(None, [value]))

    def show(self, screen: Screen) -> None:
        self.jobs.cancel_all()
        self.gestures.forget()
        self.screen = screen
        screen.enter()

    def show_game(self) -> None:
        self.leave_room()
        self.table.show_in_address()
        self.show(PlayScreen(self))

    def with_part(self, name: str, then: Callable[[], None]) -> None:
        """Fetch a part of the page that is left out of start-up, and go on if we are still here."""
        screen = self.screen

        def arrived(whole: bool) -> None:
            self.fetching -= 1
            if not whole:
                self.tell(say("That could not be downloaded. Check the Wi-Fi and try again."))
            elif self.screen is screen:
                then()

        self.fetching += 1
        self.device.fetch_part(name, lambda whole: self.act(partial(arrived, whole)))

    def with_parts(self, names: list[str], then: Callable[[], None]) -> None:
        first, *rest = names
        self.with_part(first, partial(self.with_parts, rest, then) if rest else then)

    def tell(self, sentence: str, offer: Callable[[], Markup] | None = None) -> None:
        self.notices[sentence] = offer

    @property
    def draw_options(self) -> DrawOptions:
        return self.settings.view

    def view(self) -> Markup:
        return join(self._notices(), self.screen.view())

    def _notices(self) -> Markup:
        words = tag("p", " ".join(self.notices))
        offers = [offer() for offer in self.notices.values() if offer]
        notice = (
            tag("div", words, offers, button(say("OK"), "dismiss"), cls="notice")
            if self.notices
            else None
        )
        return tag(
            "div",
            notice,
            id="notices",
            role="alert",
            aria_busy="true" if self.fetching else None,
        )
