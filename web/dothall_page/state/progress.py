"""A child's progress has a number for each thing that they have done, which can only go up."""

import re
from collections.abc import Mapping
from itertools import count
from sys import maxsize

from dothall.core.grid import Grid
from dothall.questions.topics import LEVELS, TO_PASS
from dothall.registry import FIRST_GAME
from dothall_page.state.games.saved_game import PERSON, SavedGame

WON_WITH_HINTS = 1
WON = 2

TUTORIAL = "tutorial"
SKIPPED = 1
#: This key says that the Length Lab's triangles have been slid all the way.
LAB = "lab"
#: The keys of `own_records` start with this.
RECORD = "record"
PIT_TUTORIAL = "pit-tutorial"
#: A key that starts with this says that people have finished a game together on this tablet.
TOGETHER = "together"


def pack_key(board: str, rival: str, seat: int) -> str:
    return f"pack/{board}/{rival}/{seat}"


def duel_key(name: str) -> str:
    return f"journey/{name}"


def best_key(board: str, hinted: bool = False) -> str:
    return f"{'hinted' if hinted else 'best'}/{board}"


def boards_with_a_best(progress: Mapping[str, int], game: str) -> set[Grid]:
    """Return each board on which the child has a score in this game, with or without hints."""
    scored = (re.fullmatch(r"(?:best|hinted)/([a-z-]+):(1?[0-9])x(1?[0-9])", k) for k in progress)
    sizes = {Grid(int(one[2]), int(one[3])) for one in scored if one and one[1] == game}
    return {grid for grid in sizes if min(grid) >= 2 and max(grid) <= 12}


def puzzle_key(game: str, grade: int, seed: int) -> str:
    # Saves from when only one game had puzzles do not name it.
    return f"puzzle/{grade}/{seed}" if game == FIRST_GAME.name else f"puzzle/{game}/{grade}/{seed}"


def next_puzzle(progress: Mapping[str, int], game: str, grade: int, start: int = 1) -> int:
    """Return the first seed from `start` on that has not been solved."""
    return next(seed for seed in count(start) if puzzle_key(game, grade, seed) not in progress)


def puzzles_solved(progress: Mapping[str, int], game: str, grade: int) -> int:
    start = puzzle_key(game, grade, 0).removesuffix("0")
    return sum(key.startswith(start) for key in progress)


def pit_puzzle_key(number: int) -> str:
    return f"jumping-snake/{number}"


def earned_by(game: SavedGame) -> dict[str, int]:
    """Return the marks that a game earns. It must have been played from its own start."""
    position = game.position
    if not position.over or (game.given and not game.duel) or game.people != 1:
        return {}
    if position.score is not None:
        return {best_key(game.board, game.hinted): position.score}
    seat = game.seats.index(PERSON)
    if position.players == 2 and position.winners == (seat,):
        key = pack_key(game.board, game.seats[1 - seat], seat)
        key = duel_key(game.duel.name) if game.duel else key
        return {key: WON_WITH_HINTS if game.hinted else WON}
    return {}


def together_key(game: str) -> str:
    return f"{TOGETHER}/{game}"


def played_together(game: SavedGame) -> dict[str, int]:
    """Return the mark for a game that two or more people have finished here, if this is one."""
    done = game.played and game.finished and game.people > 1
    return {together_key(game.game.name): 1} if done else {}


def practice_key(topic: str, level: int) -> str:
    return f"practice/{topic}/{level}"


def right_in_practice(progress: Mapping[str, int], topic: str) -> list[int]:
    """Return how many questions have been right first time, for each level."""
    return [progress.get(practice_key(topic, level), 0) for level in LEVELS]


def starred(progress: Mapping[str, int]) -> set[str]:
    """Return the keys that earn a star: wins without hints, puzzles, levels and boards for one."""
    least = {"pack": WON, "journey": WON, TUTORIAL: WON, "practice": TO_PASS}
    least |= dict.fromkeys(("hinted", RECORD, TOGETHER), maxsize)
    return {key for key, level in progress.items() if level >= least.get(key.partition("/")[0], 1)}


def stars_in(progress: Mapping[str, int]) -> int:
    return len(starred(progress))
