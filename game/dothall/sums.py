"""A step's length, written for a child."""

from math import isqrt

from dothall.grid import Point, legs, squared_length


def sum_of(start: Point, end: Point) -> str:
    across, up = legs(start, end)
    return f"{across}² + {up}² = {squared_length(start, end)}"


def root_of(squared: int) -> str:
    whole = isqrt(squared)
    return f"√{squared} = {whole}" if whole * whole == squared else f"√{squared}"
