"""Rotate and reflect a board, so that the mirror images of a game are solved only once."""

from functools import lru_cache
from itertools import product

from dothall.core.grid import Grid, name_of
from dothall.core.position import Position

#: A symmetry maps each point's name to the name of its image.
Symmetry = dict[str, str]


@lru_cache(maxsize=16)
def symmetries(grid: Grid) -> list[Symmetry]:
    right, top = grid.width - 1, grid.height - 1
    found = []
    swaps = (False, True) if right == top else (False,)
    for swapped, flip_y, flip_x in product(swaps, (False, True), (False, True)):
        images = ((right - x if flip_x else x, top - y if flip_y else y) for x, y in grid.points())
        names = (name_of((y, x) if swapped else (x, y)) for x, y in images)
        found.append(dict(zip(map(name_of, grid.points()), names, strict=True)))
    return found


def image(position: Position, move: str, symmetry: Symmetry) -> str:
    """Apply a symmetry to a move. A line's dots are sorted unless their order can matter."""
    names = [symmetry[name] for name in move.split("-")]
    return "-".join(names if getattr(position, "one_end", False) else sorted(names))


def canonical(position: Position) -> tuple[str, Symmetry]:
    """Return one name for all the mirror images of a game, and the symmetry that leads to it."""
    forms = (
        (",".join([image(position, move, symmetry) for move in position.moves]), symmetry)
        for symmetry in symmetries(position.grid)
    )
    return min(forms, key=lambda form: form[0])
