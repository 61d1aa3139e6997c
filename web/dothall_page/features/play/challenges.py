"""A game's challenges come in an order that only says what to offer next. None is locked."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dothall.core.game import Game
from dothall.core.grid import Grid
from dothall.core.rivals import Rival
from dothall_page.state.games.saved_game import PERSON
from dothall_page.state.progress import best_key, pack_key

Progress = Mapping[str, int]


class Challenge(NamedTuple):
    #: A win is stored under this key in the progress.
    name: str
    board: str
    seats: tuple[str, ...]
    done: bool


def next_challenge(game: Game, progress: Progress, after: str = "") -> Challenge:
    """Return the first challenge still to do after the one named, wrapping round to the start.

    Once all are done, it is the standard board, against the rival who gives a fair game.
    """
    listed = list(challenges(game, progress))
    start = next((n + 1 for n, one in enumerate(listed) if one.name == after), 0)
    to_do = (one for one in listed[start:] + listed[:start] if not (one.done or one.name == after))
    others = [game.stand_in.name if game.stand_in else PERSON] * (game.rules.players - 1)
    return next(to_do, Challenge("", game.standard.board, (PERSON, *others), done=False))


def hall_challenge(
    game: Game, rival: Rival, grid: Grid, seat: int, progress: Progress
) -> Challenge:
    board = f"{game.name}:{grid}"
    seats = (rival.name, PERSON) if seat else (PERSON, rival.name)
    key = pack_key(board, rival.name, seat)
    return Challenge(key, board, seats, key in progress)


def challenges(game: Game, progress: Progress) -> Iterator[Challenge]:
    """Yield a game's challenges. A child meets each rival on one board before trying another."""
    if game.rules.players == 1:
        for board in (f"{game.name}:{grid}" for grid in game.boards):
            done = best_key(board) in progress or best_key(board, hinted=True) in progress
            yield Challenge(best_key(board), board, (PERSON,), done)
    if game.rules.players != 2:
        return
    halls = [(rival, *hall) for rival in game.rivals for hall in game.pack(rival)]
    # A rival who searches comes after all the others, on any board.
    halls.sort(
        key=lambda hall: len(game.boards) if hall[0].searches else game.boards.index(hall[1])
    )
    yield from (hall_challenge(game, *hall, progress) for hall in halls)
