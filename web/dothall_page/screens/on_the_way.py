"""Shown while the code for an address's pit, puzzle, sheet or room is being fetched."""

from typing import TYPE_CHECKING

import dothall
from dothall.markup import Markup
from dothall.words import say
from dothall_page.address import Address
from dothall_page.screens.screen import Screen
from dothall_page.widgets.controls import button, page

if TYPE_CHECKING:
    from dothall_page.shell.app import App


class OnTheWayScreen(Screen):
    def __init__(self, app: "App", address: Address) -> None:
        super().__init__(app)
        self.address = address

    def enter(self) -> None:
        _, query, code = self.address
        try:
            if "puzzle" in query:
                self.do_puzzle(query["puzzle"])
            elif "pit" in query:
                self.do_pit(query["pit"], code)
            elif query.get("room", "new").lower() != "new":
                self.do_room(query["room"], code.partition("teacher=")[2])
            else:
                position = dothall.load(code or self.app.table.sitting.board)
                if "sheet" in query:
                    self.open_sheet(position, query)
                else:
                    self.do_new_room(position.code)
        except dothall.BadCode as error:
            self.app.tell(say("That link did not open. {why}", why=error))
        # With nothing on its way, it was refused, and a notice says why.
        if self.app.screen is self and not self.app.fetching:
            self.app.show_game()

    def do_retry(self) -> None:
        self.do_dismiss()
        self.enter()

    def view(self) -> Markup:
        retry = None if self.app.fetching else button(say("Try again"), "retry", cls="main")
        return page("on-the-way", say("Working it out…"), retry)
