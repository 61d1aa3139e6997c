"""A board's turns and reflections."""

from functools import lru_cache

from dothall.core.grid import Grid, name_of
from dothall.core.position import Position

#: What each point's name becomes.
Mapping = dict[str, str]


@lru_cache(maxsize=16)
def symmetries(grid: Grid) -> list[Mapping]:
    right, top = grid.width - 1, grid.height - 1
    mappings = []
    for swapped in (False, True)[: 1 + (right == top)]:
        for flip_x, flip_y in ((False, False), (True, False), (False, True), (True, True)):
            images = (
                (right - x if flip_x else x, top - y if flip_y else y) for x, y in grid.points()
            )
            names = (name_of((y, x) if swapped else (x, y)) for x, y in images)
            mappings.append(dict(zip(map(name_of, grid.points()), names, strict=True)))
    return mappings


def image(position: Position, move: str, mapping: Mapping) -> str:
    """A move seen through a symmetry. A line's dots are sorted unless their order can matter."""
    names = [mapping[name] for name in move.split("-")]
    return "-".join(names if getattr(position, "one_end", False) else sorted(names))


def canonical(position: Position) -> tuple[str, Mapping]:
    """One name for all the mirror images of a game, and the symmetry that leads to it."""
    forms = (
        (",".join([image(position, move, mapping) for move in position.moves]), mapping)
        for mapping in symmetries(position.grid)
    )
    return min(forms, key=lambda form: form[0])
