"""Starting a game from a menu."""

from dataclasses import dataclass

import dothall
from dothall_page import routes
from dothall_page.actions import Action
from dothall_page.routing.screen import Visit
from dothall_page.state.games.local_games import LocalGames
from dothall_page.state.games.saved_game import SavedGame


@dataclass(frozen=True)
class StartGame(Action):
    board: str
    seats: tuple[str, ...]


def start_game(action: StartGame, games: LocalGames, visit: Visit) -> None:
    games.begin(SavedGame.at(dothall.load(action.board), action.seats))
    visit.navigator.go(routes.Play())
