"""The best game that we know on a board, put on this tablet's own."""

import dothall
from dothall.best_scores import record_for
from dothall_page.state.games.saved_game import PERSON, SavedGame
from dothall_page.state.local_games import LocalGames


def show_example(games: LocalGames, board: str) -> None:
    """As if by a link, so that it earns nothing and your own game is one tap away."""
    record = record_for(dothall.load(board))
    assert record
    games.begin(SavedGame.at(record.example, (PERSON,), linked=True))
