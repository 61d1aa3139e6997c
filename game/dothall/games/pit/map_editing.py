"""Apply the taps and drags of the map editor to a map."""

from dothall.games.pit.moves import FACINGS
from dothall.games.pit.pit import Square

BLANK_MAP = (">.......", *["........"] * 5, ".......<")


def painted(rows: tuple[str, ...], start: Square, end: Square, mark: str) -> tuple[str, ...]:
    """Fill the dragged rectangle with a mark. A second tap clears a square, or turns a head."""
    if mark in FACINGS:
        end = start
    there = rows[start[1]][start[0]]
    if start == end and mark in FACINGS and there in FACINGS:
        mark = FACINGS[(FACINGS.index(there) + 1) % 4]
    elif start == end and there == mark:
        mark = "."
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(start, end, strict=True))
    return tuple(
        row[:left] + mark * (right + 1 - left) + row[right + 1 :] if top <= y <= bottom else row
        for y, row in enumerate(rows)
    )


def resized(rows: tuple[str, ...], width: int, height: int) -> tuple[str, ...]:
    """Crop or pad a map, keeping its top left corner in place."""
    return tuple(row[:width].ljust(width, ".") for row in [*rows, *[""] * height][:height])
