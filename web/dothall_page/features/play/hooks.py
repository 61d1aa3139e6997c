from dothall.codes import load
from dothall.core.game import Duel, Game
from dothall.registry import GAMES
from dothall_page.actions import Action, NextChallenge, StartGame
from dothall_page.features.play.challenges import challenges, next_challenge
from dothall_page.features.play.routes import MapRoute, PlayRoute
from dothall_page.features.practice.routes import TutorialRoute
from dothall_page.routing import Hooks, Route, route_named
from dothall_page.state.games.saved_game import SavedGame
from dothall_page.state.journey import ROOMS, JourneyRoom, next_room
from dothall_page.state.local_games import Arrival


class PlayNext(Action):
    """Go on with a game: its journey, the game that was left unfinished, or a new one."""

    once = True
    game: str


class EnterRoom(Action):
    """Go into the room of the journey that has this mark."""

    once = True
    mark: str


class PlayHooks(Hooks):
    #: The child last came out of the room with this mark, so the journey goes on from there.
    _came_from = ""

    @property
    def next_room(self) -> JourneyRoom | None:
        return next_room(self._shared.saves.progress, self._came_from)

    def next_game(self, game: Game) -> SavedGame:
        """Return what Play opens, outside a journey."""
        unfinished = self._shared.games.unfinished(lambda one: one.game is game)
        _, board, seats, _ = next_challenge(game, self._shared.saves.progress)
        return unfinished or SavedGame.at(load(board), seats)

    def first_route(self, route: Route) -> Route:
        new = route == PlayRoute() and self._shared.tablet.needs_the_tutorial
        return TutorialRoute() if new else route

    def prepare(self, route: Route, arrival: Arrival) -> None:
        if isinstance(route, PlayRoute) and route.code:
            wanted = SavedGame.at(load(route.code), route.seats, linked=True)
            self._shared.games.open(wanted, arrival)

    def changed_hands(self) -> None:
        self._came_from = ""

    def act(self, action: Action) -> bool:
        match action:
            case StartGame(board, seats):
                self._play(SavedGame.at(load(board), seats))
            case EnterRoom(mark):
                self._enter(ROOMS[mark])
            case PlayNext(game) if GAMES[game].duels and (room := self.next_room):
                self._enter(room)
            case PlayNext(game):
                self._play(self.next_game(GAMES[game]))
            case NextChallenge(game, after):
                self._go_on(GAMES[game], after)
            case _:
                return False
        return True

    def _go_on(self, game: Game, after: str) -> None:
        """Follow a rival's hall with the next one. Anything else leads back to the journey."""
        progress = self._shared.saves.progress
        if game.duels and all(one.name != after for one in challenges(game, progress)):
            self._came_from = after if after in ROOMS else self._came_from
            self._shared.navigator.go(MapRoute(game.name))
        else:
            _, board, seats, _ = next_challenge(game, progress, after)
            self._play(SavedGame.at(load(board), seats))

    def _enter(self, room: JourneyRoom) -> None:
        if isinstance(room.holds, Duel):
            unfinished = self._shared.games.unfinished(lambda game: game.duel is room.holds)
            self._play(unfinished or SavedGame.of_duel(room.holds))
        else:
            name, values = room.holds
            self._shared.navigator.go(route_named(name, *values))

    def _play(self, game: SavedGame) -> None:
        games = self._shared.games
        (games.resume if game.played else games.begin)(game)
        self._shared.navigator.go(PlayRoute())
