"""This module puts the best game that we know for a board on this tablet's board."""

import dothall
from dothall.best_scores import record_for
from dothall_page.state.games.saved_game import PERSON, SavedGame
from dothall_page.state.local_games import LocalGames


def show_example(games: LocalGames, board: str) -> None:
    """Open the game as a link would, so that it earns nothing and the child's is one tap away."""
    record = record_for(dothall.load(board))
    assert record
    games.begin(SavedGame.at(record.example, (PERSON,), linked=True))
