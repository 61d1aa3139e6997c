from dothall.codes import load
from dothall.registry import GAMES
from dothall_page.actions import Action, NextChallenge, StartGame
from dothall_page.features.play.challenges import next_challenge
from dothall_page.features.play.routes import PlayRoute
from dothall_page.features.practice.routes import TutorialRoute
from dothall_page.routing import Hooks, Route
from dothall_page.state.games.saved_game import SavedGame
from dothall_page.state.local_games import Arrival


class PlayHooks(Hooks):
    def first_route(self, route: Route) -> Route:
        new = route == PlayRoute() and self._shared.tablet.needs_the_tutorial
        return TutorialRoute() if new else route

    def prepare(self, route: Route, arrival: Arrival) -> None:
        if isinstance(route, PlayRoute) and route.code:
            wanted = SavedGame.at(load(route.code), route.seats, linked=True)
            self._shared.games.open(wanted, arrival)

    def act(self, action: Action) -> bool:
        shared = self._shared
        match action:
            case StartGame(board, seats):
                shared.games.begin(SavedGame.at(load(board), seats))
                shared.navigator.go(PlayRoute())
            case NextChallenge(game, after):
                route = next_challenge(GAMES[game], shared.saves.progress, after)
                if isinstance(route, PlayRoute):
                    self.act(StartGame(route.code, route.seats))
                else:
                    shared.navigator.go(route)
            case _:
                return False
        return True
