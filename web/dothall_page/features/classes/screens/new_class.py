"""The teacher chooses a game here, for a new class or for the one that she is in."""

from dothall.core.game import Game
from dothall.core.markup import tag
from dothall.core.words import say
from dothall.registry import GAMES
from dothall.rooms.protocol import PIT, SetGame
from dothall_page.actions import Action, Choose, Submit
from dothall_page.features.classes.routes import NewClassRoute
from dothall_page.features.rooms.routes import OpenClassRoute
from dothall_page.routing import Region, Route, Screen, Visit, screen_for
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import choice_field
from dothall_page.widgets.settings_fields import settings_fields


@screen_for(NewClassRoute)
class NewClassScreen(Screen):
    def __init__(self, visit: Visit, route: Route) -> None:
        super().__init__(visit)
        self._pinned, self._open_class = self._games.pinned, visit.shared.session
        self._chosen = self._settings.offered_to_pupils
        if self._open_class:
            # In an open class, each pupil has a language of their own.
            del self._chosen["lang"]
        self._choose_game(self._games.now.game)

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
            case Submit() if self._open_class:
                self._open_class.ask(SetGame(self._board, self._chosen))
            case Submit():
                settings = tuple(self._chosen.items())
                self._visit.navigator.replace(OpenClassRoute(self._board, settings))
            case _:
                super().act(action)

    def view(self) -> Region:
        offered = [self._pinned] if self._pinned else GAMES.values()
        games = {game.name: say(game.title) for game in offered}
        boards = {f"{self._game.name}:{grid}": grid.label for grid in self._game.all_boards}
        in_the_pit = self._board == PIT
        if self._open_class and not self._pinned:
            games[PIT] = say("Snakepit")
        fields = (
            choice_field(say("Game"), "game", PIT if in_the_pit else self._game.name, games),
            None if in_the_pit else choice_field(say("Board"), "board", self._board, boards),
            None if in_the_pit else settings_fields(self._chosen),
        )
        form = tag("div", fields, cls="form")
        title, go_on = say("Open a class"), say("Open the class")
        if self._open_class:
            title, go_on = say("Play a game"), say("Go on")
        return page("new-class", title, form, button(go_on, Submit(), cls="main"))
