"""The ways in: typing a code, and a teacher's choices for a class."""

from typing import TYPE_CHECKING

from dothall.game import Game
from dothall.markup import Markup, tag
from dothall.registry import GAMES
from dothall.words import say
from dothall_page.screens.screen import Screen
from dothall_page.state.settings import CHOICES
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import choice_field, text_field
from dothall_page.widgets.settings_fields import settings_fields

if TYPE_CHECKING:
    from dothall_page.screens.online.session import Session
    from dothall_page.shell.app import App


class JoinScreen(Screen):
    def __init__(self, app: "App", session: "Session | None" = None, problem: str = "") -> None:
        super().__init__(app)
        self.session, self.problem, self.typed = session, problem, ""

    def do_typed(self, text: str = "") -> None:
        self.typed = text

    def do_submit(self) -> None:
        self.do_room(self.typed or "?")

    def view(self) -> Markup:
        if self.session:
            waiting = tag("p", say("Calling the room server…"), role="status")
            return page("join", say("Join a room"), waiting, back="leave")
        return page(
            "join",
            say("Join a room"),
            tag("p", self.problem, cls="problem", role="alert"),
            text_field(say("Room code"), "typed", self.typed, maxlength=20),
            button(say("Join"), "submit", cls="main"),
        )


class NewClassScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.game: Game = app.table.sitting.game
        self.board = self.game.standard.board
        self.chosen = {name: app.settings[name] for name in CHOICES} | {"view": "tablet"}

    def do_game(self, name: str) -> None:
        self.game = GAMES[name]
        self.board = self.game.standard.board

    def do_board(self, board: str) -> None:
        self.board = board

    def do_set(self, choice: str) -> None:
        name, value = choice.split("=")
        self.chosen[name] = value

    def do_open(self) -> None:
        self.enter_room(
            {"do": "create", "board": self.board, "settings": self.chosen, "teacher": True}
        )

    def view(self) -> Markup:
        pinned = self.app.table.pinned
        games = {name: say(game.title) for name, game in GAMES.items() if pinned in (None, game)}
        boards = {f"{self.game.name}:{grid}": grid.label for grid in sorted(self.game.boards)}
        fields = (
            choice_field(say("Game"), "game", self.game.name, games),
            choice_field(say("Board"), "board", self.board, boards),
            settings_fields(self.chosen.__getitem__),
        )
        start = button(say("Open the class"), "open", cls="main")
        return page(
            "new-class", say("Open a class"), tag("div", fields, cls="form"), start, back="games"
        )
