"""A grid is a board of points, which moves and bit sets refer to.

point    (column, row), from (0, 0) at the bottom left; named as in chess, so (2, 1) is c2
index    a point's place in a bit set: row * width + column
stretch  two points and everything between them; they may be the same point
"""

from collections.abc import Iterator
from typing import NamedTuple

Point = tuple[int, int]
Stretch = tuple[Point, Point]

SMALLEST_SIDE = 2
LARGEST_SIDE = 12


class Grid(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    @property
    def label(self) -> str:
        return f"{self.width}×{self.height}"

    @property
    def size(self) -> int:
        return self.width * self.height

    @property
    def turned(self) -> "Grid":
        return Grid(self.height, self.width)

    def points(self) -> list[Point]:
        """Return every point, in index order."""
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] < self.width and 0 <= point[1] < self.height

    def index_of(self, point: Point) -> int:
        return point[1] * self.width + point[0]

    def point_at(self, index: int) -> Point:
        return index % self.width, index // self.width

    def points_in(self, bit_set: int) -> list[Point]:
        return [self.point_at(index) for index in members(bit_set)]

    def opposite(self, point: Point) -> Point:
        """Return the point's mirror image through the centre."""
        return self.width - 1 - point[0], self.height - 1 - point[1]


def name_of(point: Point) -> str:
    return f"{chr(ord('a') + point[0])}{point[1] + 1}"


def point_named(name: str) -> Point:
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def write_move(*points: Point) -> str:
    return "-".join(map(name_of, points))


def move_points(move: str) -> tuple[Point, ...]:
    return tuple(map(point_named, move.split("-")))


def members(bit_set: int) -> Iterator[int]:
    """Yield the indexes in a bit set, lowest first."""
    while bit_set:
        lowest = bit_set & -bit_set
        yield lowest.bit_length() - 1
        bit_set ^= lowest


def legs(start: Point, end: Point) -> tuple[int, int]:
    """Return the distance across and the distance up or down."""
    return abs(end[0] - start[0]), abs(end[1] - start[1])


def squared_length(start: Point, end: Point) -> int:
    return (end[0] - start[0]) ** 2 + (end[1] - start[1]) ** 2
