"""Write a step's length in a way that a child can read."""

from math import isqrt

from dothall.core.grid import Point, legs, squared_length
from dothall.core.words import phrase

#: These show the same sum at three levels, for the youngest children first.
NOTATIONS = {
    "squares": phrase("Draw the squares"),
    "times": "3×3 + 2×2 = 13",
    "roots": "3² + 2² = 13, √13",
}


def sum_of(start: Point, end: Point, notation: str = "roots") -> str:
    across, up = legs(start, end)
    terms = {
        "squares": f"{across**2} + {up**2}",
        "times": f"{across}×{across} + {up}×{up}",
        "roots": f"{across}² + {up}²",
    }
    return f"{terms[notation]} = {squared_length(start, end)}"


def root_of(squared: int) -> str:
    whole = isqrt(squared)
    return f"√{squared} = {whole}" if whole * whole == squared else f"√{squared}"
