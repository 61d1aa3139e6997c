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
from dothall_page.state.progress import duel_key


class PlayNext(Action):
    """Go on with a game: its journey, the game that was left unfinished, or a new one."""

    once = True
    game: str


class EnterRoom(Action):
    """Go into the room of the journey that has this mark."""

    once = True
    mark: str


class PlayHooks(Hooks):
    #: These are the marks of the rooms that the child has gone into on this visit, latest last.
    _entered: tuple[str, ...] = ()

    @property
    def next_room(self) -> JourneyRoom | None:
        """This is the room left in mid-game, or else the first to do after the last one done."""
        progress, entered, games = self._shared.saves.progress, self._entered, self._shared.games
        left = games.unfinished(lambda game: bool(game.duel))
        mark = duel_key(left.duel.name) if left and left.duel else ""
        if mark and entered[-1:] in ((), (mark,)) and not ROOMS[mark].is_done(progress):
            return ROOMS[mark]
        # The saved games tell where the child was on earlier visits.
        played = [duel_key(game.duel.name) for game in games.latest_played() if game.duel]
        done = (one for one in (*reversed(entered), *played) if ROOMS[one].is_done(progress))
        return next_room(progress, next(done, ""))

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
        self._entered = ()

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
            self._note(after)
            self._shared.navigator.go(MapRoute(game.name))
        else:
            _, board, seats, _ = next_challenge(game, progress, after)
            self._play(SavedGame.at(load(board), seats))

    def _note(self, mark: str) -> None:
        if mark in ROOMS:
            self._entered = (*(one for one in self._entered if one != mark), mark)

    def _enter(self, room: JourneyRoom) -> None:
        self._note(room.mark)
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
