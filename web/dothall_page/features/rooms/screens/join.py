"""The ways in: typing a code, and a teacher's choices for a class."""

import re
from collections.abc import Callable
from dataclasses import replace

from dothall import BadCode
from dothall.core.game import Game
from dothall.core.links import find_link
from dothall.core.markup import tag
from dothall.core.words import say
from dothall.registry import GAMES
from dothall.rooms.names import read_card_code, read_code
from dothall.rooms.protocol import PIT
from dothall_page import routes
from dothall_page.actions import Action, Choose, Submit, Typed
from dothall_page.routing.reading import read_route
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Screen, Visit
from dothall_page.state.games.local_games import LocalGames
from dothall_page.state.settings import Settings
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import choice_field, text_field
from dothall_page.widgets.settings_fields import settings_fields


class TypedRoom(Typed):
    pass


def room_in(text: str) -> routes.Room | None:
    """From its code or its link, alone or in a message. Raises BadCode for a broken link."""
    if link := find_link(text):
        route = read_route(link)
        code = read_code(routes.room_of(route))
        if code and isinstance(route, routes.Room):
            return replace(route, room=code)
        return routes.Room(code) if code else None
    code = next(filter(None, map(read_code, [text, *re.findall(r"[\w-]+", text)])), None)
    return routes.Room(code) if code else None


class JoinScreen(Screen):
    def __init__(self, visit: Visit, typed: str, problem: str) -> None:
        self._visit, self._typed, self._problem = visit, typed, problem

    def act(self, action: Action) -> None:
        match action:
            case TypedRoom(text):
                self._typed, self._problem = text, ""
            case Submit():
                self._join()
            case _:
                super().act(action)

    def _join(self) -> None:
        try:
            room = room_in(self._typed)
        except BadCode as error:
            self._problem = str(error)
            return
        if room:
            self._visit.navigator.replace(room)
        elif read_card_code(self._typed):
            self._problem = say("That is your own code. First type the room code, of six letters.")
        else:
            self._problem = say("There is no room with that code. Check its six letters.")

    def view(self) -> Region:
        return page(
            "join",
            say("Join a room"),
            text_field(say("Room code"), TypedRoom, self._typed, self._problem),
            button(say("Join"), Submit(), cls="main"),
        )


class NewClassScreen(Screen):
    def __init__(
        self,
        visit: Visit,
        games: LocalGames,
        settings: Settings,
        play: Callable[[str, dict[str, str]], None] | None = None,
    ) -> None:
        """With `play`, the game is for a class that is open already."""
        self._visit, self._pinned, self._play = visit, games.pinned, play
        self._chosen = settings.current | {"view": "tablet"}
        if play:
            # There, each pupil has a language of their own.
            del self._chosen["lang"]
        self._choose_game(games.now.game)

    def _choose_game(self, game: Game) -> None:
        self._game, self._board = game, game.standard.board

    def act(self, action: Action) -> None:
        match action:
            case Choose("game", name) if name == PIT:
                self._board = PIT
            case Choose("game", name):
                self._choose_game(GAMES[name])
            case Choose("board", board):
                self._board = board
            case Choose(name, value):
                self._chosen[name] = value
            case Submit() if self._play:
                self._play(self._board, self._chosen)
            case Submit():
                settings = tuple(self._chosen.items())
                self._visit.navigator.replace(routes.OpenClass(self._board, settings))
            case _:
                super().act(action)

    def view(self) -> Region:
        offered = [self._pinned] if self._pinned else GAMES.values()
        games = {game.name: say(game.title) for game in offered}
        boards = {f"{self._game.name}:{grid}": grid.label for grid in self._game.all_boards}
        in_the_pit = self._board == PIT
        if self._play and not self._pinned:
            games[PIT] = say("Snakepit")
        fields = (
            choice_field(say("Game"), "game", PIT if in_the_pit else self._game.name, games),
            None if in_the_pit else choice_field(say("Board"), "board", self._board, boards),
            None if in_the_pit else settings_fields(self._chosen),
        )
        form = tag("div", fields, cls="form")
        if self._play:
            return page(
                "new-class", say("Play a game"), form, button(say("Go on"), Submit(), cls="main")
            )
        start = button(say("Open the class"), Submit(), cls="main")
        return page("new-class", say("Open a class"), form, start)
