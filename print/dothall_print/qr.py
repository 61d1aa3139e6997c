from functools import lru_cache
from itertools import groupby

from segno import encoder

from dothall_print.ink import Place, Rectangles

# A tablet's camera can still read squares this small on a photocopy.
_SMALLEST_SQUARE = 0.5
#: A reader needs a clear border of this many modules.
QUIET_ZONE = 4


@lru_cache(maxsize=32)
def _rows(text: str) -> list[bytearray]:
    # The mask is fixed: trying all eight takes a tablet most of a second for a sheet of puzzles.
    return list(encoder.encode(text, error="L", mask=2, micro=False, encoding="utf-8").matrix)


def modules_across(text: str) -> int:
    return len(_rows(text))


def smallest_side(text: str) -> float:
    return max(17, modules_across(text) * _SMALLEST_SQUARE) if text else 0


def qr_code(text: str, corner: Place, side: float) -> Rectangles:
    """Draw a QR code. The caller must leave the quiet zone clear round it."""
    rows, boxes = _rows(text), []
    (left, top), square = corner, side / len(rows)
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                # Each run is a hair taller than its row, so that no white line shows between rows.
                boxes.append((left + x * square, top + y * square, length * square, square + 0.02))
            x += length
    return Rectangles(tuple(boxes))
