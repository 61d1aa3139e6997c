"""The buttons that lead from any screen to another, and those of a notice.

A screen is imported, and its part of the program fetched, only when it is first opened.
"""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

import dothall
from dothall.position import Position
from dothall.registry import GAMES
from dothall.words import quoted, say
from dothall_page.state.saved_game import SavedGame

if TYPE_CHECKING:
    from dothall_page.shell.app import App


class Navigation:
    def __init__(self, app: "App") -> None:
        self.app = app

    def do_more(self) -> None:
        from dothall_page.screens.menus.more import MoreScreen

        self.app.show(MoreScreen(self.app))

    def do_carry_on(self) -> None:
        self.do_dismiss()
        self.do_resume()

    def do_dismiss(self) -> None:
        self.app.notices.clear()

    def do_resume(self) -> None:
        if self.app.room:
            self.app.room.show()
        else:
            self.app.show_game()

    def do_leave(self) -> None:
        self.app.show_game()

    def do_games(self) -> None:
        from dothall_page.screens.menus.home import HomeScreen

        if pinned := self.app.table.pinned:
            self.do_game(pinned.name)
        else:
            self.app.show(HomeScreen(self.app))

    def do_game(self, name: str) -> None:
        from dothall_page.screens.menus.map import PacksScreen

        self.app.show(PacksScreen(self.app, GAMES[name]))

    def do_start(self, choice: str) -> None:
        """Start a game given as a board's code and its seats, with spaces between."""
        board, *seats = choice.split()
        self.app.table.begin(SavedGame.at(dothall.load(board), tuple(seats)))
        self.app.show_game()

    def do_puzzle(self, name: str) -> None:
        """A puzzle is named by its grade and seed, as in `2-17`."""
        found = re.fullmatch(r"([1-3])-([0-9]{1,9})", name.strip())
        if not found:
            self.app.tell(say("There is no puzzle called {name}.", name=quoted(name)))
            return

        def show() -> None:
            from dothall_page.screens.coaching.puzzle import PuzzleScreen

            self.app.show(PuzzleScreen(self.app, int(found[1]), int(found[2])))

        self.app.with_part("search", show)

    def do_example(self, board: str) -> None:
        from dothall_page.screens.coaching.records import show_example

        show_example(self.app, board)

    def do_own_tab(self) -> None:
        self.app.tabs_forbidden = not self.app.device.open_tab(self.app.device.address())

    def do_copy(self, field: str) -> None:
        copied = self.app.device.copy(field)
        self.app.tell(say("Copied.") if copied else say("Now copy the selected text."))

    def with_paper(self, then: Callable[[], None]) -> None:
        self.app.with_parts(["search", "print"], then)

    def open_sheet(self, position: Position, words: dict[str, str]) -> None:
        def show() -> None:
            from dothall_page.screens.paper.print_screen import PrintScreen

            self.app.show(PrintScreen(self.app, position, words))

        self.with_paper(show)

    def with_rooms(self, then: Callable[[], None]) -> None:
        if self.app.device.rooms:
            self.app.with_parts(["search", "pit", "print", "online"], then)
        else:
            self.app.tell(say("This site has no room server, so there is no online play here."))

    def enter_room(self, greeting: dict[str, object], token: str = "") -> None:
        def begin() -> None:
            from dothall_page.screens.online.session import Session

            Session(self.app, greeting, token)

        self.with_rooms(begin)

    def do_new_room(self, code: str) -> None:
        self.enter_room({"do": "create", "board": code, "settings": {}, "teacher": False})

    def do_room(self, typed: str, token: str = "") -> None:
        code = re.sub(r"[\s-]", "", typed).upper()[:20]
        self.enter_room({"do": "join", "room": code}, token * bool(re.fullmatch(r"\w{32}", token)))

    def do_lobby(self, which: str) -> None:
        def show() -> None:
            from dothall_page.screens.online.lobby import JoinScreen, NewClassScreen

            self.app.show(NewClassScreen(self.app) if which == "class" else JoinScreen(self.app))

        self.with_rooms(show)

    def do_pit(self, name: str, link: str = "") -> None:
        def show() -> None:
            from dothall_page.screens.pit.menu import pit_screen

            try:
                self.app.show(pit_screen(self.app, name, link))
            except dothall.BadCode as error:
                self.app.tell(say("That link did not open. {why}", why=error))
                self.do_pit("menu")

        self.app.with_part("pit", show)
