"""What a child has achieved: a number for each thing done, which can only go up."""

from collections.abc import Mapping
from itertools import count

from dothall.registry import FIRST_GAME
from dothall_page.state.saved_game import PERSON, SavedGame

WON_WITH_HINTS = 1
WON = 2

TUTORIAL = "tutorial"
SKIPPED = 1


def pack_key(board: str, rival: str, seat: int) -> str:
    return f"pack/{board}/{rival}/{seat}"


def best_key(board: str, hinted: bool = False) -> str:
    return f"{'hinted' if hinted else 'best'}/{board}"


def puzzle_key(game: str, grade: int, seed: int) -> str:
    # Saves from when only one game had puzzles do not name it.
    return f"puzzle/{grade}/{seed}" if game == FIRST_GAME.name else f"puzzle/{game}/{grade}/{seed}"


def next_puzzle(progress: Mapping[str, int], game: str, grade: int, start: int = 1) -> int:
    """The first seed from `start` on that has not been solved."""
    return next(seed for seed in count(start) if puzzle_key(game, grade, seed) not in progress)


def pit_puzzle_key(number: int) -> str:
    return f"jumping-snake/{number}"


def earned_by(game: SavedGame) -> dict[str, int]:
    """Only a game that was played from its first move earns anything."""
    position = game.position
    if not position.over or game.given or game.people != 1:
        return {}
    if position.score is not None:
        return {best_key(game.board, game.hinted): position.score}
    seat = game.seats.index(PERSON)
    if position.players == 2 and position.winners == (seat,):
        key = pack_key(game.board, game.seats[1 - seat], seat)
        return {key: WON_WITH_HINTS if game.hinted else WON}
    return {}


def merged(one: dict[str, int], other: Mapping[str, int]) -> dict[str, int]:
    return one | {key: max(level, one.get(key, level)) for key, level in other.items()}
