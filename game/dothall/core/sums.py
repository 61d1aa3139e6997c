"""Write the size of a step's square in a way that a child can read."""

from math import isqrt

from dothall.core.grid import Point, legs, squared_length
from dothall.core.words import phrase, say_count

#: In this notation a step has no number, for children who have yet to find the rule.
PLAIN = "plain"
#: These are for the youngest children first.
NOTATIONS = {
    PLAIN: phrase("No numbers"),
    "squares": phrase("Draw the squares"),
    "times": "3×3 + 2×2 = 13",
    "roots": "3² + 2² = 13, √13",
}


def with_numbers(notation: str) -> str:
    """Return the notation for something that is about the rule, and so cannot do without it."""
    return "times" if notation == PLAIN else notation


def terms_of(start: Point, end: Point, notation: str) -> str:
    across, up = legs(start, end)
    terms = {
        "squares": f"{across**2} + {up**2}",
        "times": f"{across}×{across} + {up}×{up}",
        "roots": f"{across}² + {up}²",
    }
    return terms[with_numbers(notation)]


def sum_of(start: Point, end: Point, notation: str = "roots") -> str:
    return f"{terms_of(start, end, notation)} = {squared_length(start, end)}"


def tiles(count: int) -> str:
    return say_count("{count} tile", "{count} tiles", count)


def tiles_of(start: Point, end: Point, notation: str) -> str:
    """Work out the tiles in a step's square, as in "3×3 + 2×2 = 13 tiles"."""
    return f"{terms_of(start, end, notation)} = {tiles(squared_length(start, end))}"


def root_of(squared: int) -> str:
    whole = isqrt(squared)
    return f"√{squared} = {whole}" if whole * whole == squared else f"√{squared}"
