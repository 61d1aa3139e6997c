"""A game's challenges come in an order that only says what to offer next. None is locked."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dothall.core.game import Game
from dothall.core.grid import Grid
from dothall.core.rivals import Rival
from dothall.questions.topics import TO_PASS
from dothall_page.features.play.routes import MapRoute, PlayRoute
from dothall_page.features.practice.routes import LabRoute, PracticeRoute, TutorialRoute
from dothall_page.features.puzzles.routes import PuzzleRoute
from dothall_page.routing import Route
from dothall_page.state.games.saved_game import PERSON
from dothall_page.state.progress import (
    LAB,
    TUTORIAL,
    best_key,
    next_puzzle,
    pack_key,
    practice_key,
    puzzle_challenge,
    puzzles_solved,
)

Progress = Mapping[str, int]

# These come after each rival's games. A bigger standard hall has a higher level of each.
_BETWEEN_RIVALS = (("count", "sum"), ("longer", "lab", "puzzle"), ("order", "beat"), ())


class Challenge(NamedTuple):
    #: A screen gives this when it asks for the next. It is usually a key in the progress.
    name: str
    route: Route
    done: bool


def next_challenge(game: Game, progress: Progress, after: str = "") -> Route:
    """Return the first challenge still to do after the one named, wrapping round to the start."""
    challenges = list(_challenges(game, progress))
    start = next((n + 1 for n, one in enumerate(challenges) if one.name == after), 0)
    for challenge in challenges[start:] + challenges[:start]:
        if not challenge.done and challenge.name != after:
            return challenge.route
    if game.puzzles:
        return _puzzle(game, game.puzzles.grades[-1], progress).route
    return MapRoute(game.name)


def hall_challenge(
    game: Game, rival: Rival, grid: Grid, seat: int, progress: Progress
) -> Challenge:
    board = f"{game.name}:{grid}"
    seats = (rival.name, PERSON) if seat else (PERSON, rival.name)
    key = pack_key(board, rival.name, seat)
    return Challenge(key, PlayRoute(board, seats), key in progress)


def _challenges(game: Game, progress: Progress) -> Iterator[Challenge]:
    if game.rules.players == 1:
        for board in (f"{game.name}:{grid}" for grid in game.boards):
            done = best_key(board) in progress or best_key(board, hinted=True) in progress
            yield Challenge(best_key(board), PlayRoute(board, (PERSON,)), done)
    if game.rules.players != 2:
        return
    if game.has_journey:
        # A child who has found their own way in is not sent back to it.
        yield Challenge(TUTORIAL, TutorialRoute(), bool(progress))
    grids = sorted({grid for rival in game.rivals for grid, _ in game.pack(rival)})
    for level, grid in enumerate(grids, 1):
        for number, rival in enumerate(game.rivals):
            seats = [seat for size, seat in game.pack(rival) if size == grid]
            # The tutorial made the child Theseus, so that side comes first.
            seats.sort(reverse=game.has_journey)
            yield from (hall_challenge(game, rival, grid, seat, progress) for seat in seats)
            between = _BETWEEN_RIVALS[number] if game.has_journey and grid in game.boards else ()
            for name in between:
                if name == "puzzle":
                    yield _puzzle(game, level, progress)
                elif name == "lab":
                    yield Challenge(LAB, LabRoute(), LAB in progress)
                else:
                    key = practice_key(name, level)
                    yield Challenge(key, PracticeRoute(name), progress.get(key, 0) >= TO_PASS)


def _puzzle(game: Game, grade: int, progress: Progress) -> Challenge:
    route = PuzzleRoute(grade, next_puzzle(progress, game.name, grade), game.name)
    return Challenge(puzzle_challenge(grade), route, puzzles_solved(progress, game.name, grade) > 0)
