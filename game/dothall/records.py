"""The best scores there are, in the games for one."""

from dothall.position import Position
from dothall.rules.longest_string import PUBLISHED_MAXIMA, LongestString


def record_for(position: Position) -> int | None:
    width, height = position.grid
    return (
        PUBLISHED_MAXIMA[width] if isinstance(position, LongestString) and width == height else None
    )
