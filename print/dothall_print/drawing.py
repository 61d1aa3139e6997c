"""Games are drawn in black. Players differ by pattern, since a photocopier has no colours."""

import cmath
from collections.abc import Iterable, Iterator
from math import dist, radians
from typing import NamedTuple

from dothall.core.grid import Grid, name_of
from dothall.core.pictures.shapes import (
    Circle,
    Dots,
    DrawOptions,
    Group,
    Label,
    Line,
    Lines,
    Polygon,
    Shape,
    Spot,
    Token,
    middle,
)
from dothall.core.position import Position
from dothall.registry import GAMES
from dothall_print.ink import Area, Disc, Ink, Place, Rectangles, Stroke
from dothall_print.lettering import centred, outline

#: Dots any closer are too fiddly for a pencil.
CLOSEST_DOTS = 7.0
_FARTHEST_DOTS = 32.0
#: A board's letters and numbers take this much room.
GUTTER = 4.5

# Dashes are measured in widths of the line. Ends are round, so a dash of no length is a dot.
_PATTERNS = ((), (2.6, 2.6), (0.01, 1.8), (4, 2, 0.01, 2))


class Placement(NamedTuple):
    """A placement says where a board lies on the page, and draws things on it."""

    grid: Grid
    origin: Place  # Point a1 lies here.
    spacing: float

    @classmethod
    def within(cls, grid: Grid, area: Area, coordinates: bool = False) -> "Placement":
        if coordinates:
            area = area.trimmed(left=GUTTER, bottom=GUTTER)
        # The margin is half a space or, when room is short, just enough to clear the frame.
        across, up = (
            max(length / dots, min(CLOSEST_DOTS, (length - 6) / (dots - 1)))
            for length, dots in zip(area[2:], grid, strict=True)
        )
        return cls.around(grid, area.centre, min(_FARTHEST_DOTS, across, up))

    @classmethod
    def around(cls, grid: Grid, centre: Place, spacing: float) -> "Placement":
        x, y = centre
        origin = x - spacing * (grid.width - 1) / 2, y + spacing * (grid.height - 1) / 2
        return cls(grid, origin, spacing)

    def at(self, spot: Spot) -> Place:
        return self.origin[0] + spot[0] * self.spacing, self.origin[1] - spot[1] * self.spacing

    @property
    def frame(self) -> Area:
        edge = self.spacing / 2 if self.spacing > CLOSEST_DOTS else 3
        left, top = self.at((0, self.grid.height - 1))
        width, height = (self.spacing * (dots - 1) + 2 * edge for dots in self.grid)
        return Area(left - edge, top - edge, width, height)

    @property
    def dot_radius(self) -> float:
        return min(1.4, 0.65 + self.spacing / 32)

    def dots(self, radius: float | None = None) -> list[Ink]:
        return [Disc(self.at(point), radius or self.dot_radius) for point in self.grid.points()]

    def coordinates(self, frame: Area | None = None) -> list[Ink]:
        frame, away = frame or self.frame, GUTTER / 2 + 0.3
        letters = (
            centred((self.at((x, 0))[0], frame.bottom + away), name_of((x, 0))[0], 3)
            for x in range(self.grid.width)
        )
        numbers = (
            centred((frame.left - away, self.at((0, y))[1]), str(y + 1), 2.8)
            for y in range(self.grid.height)
        )
        return [*letters, *numbers]

    def picture(self, position: Position, *marks: Shape) -> list[Ink]:
        shapes = GAMES[position.game].guide.shapes(position, DrawOptions(still=True))
        return list(self.inked([*shapes, *marks]))

    def thread(self, places: Iterable[Place], player: int) -> Stroke:
        width = min(1.1, 0.35 + self.spacing / 30)
        return Stroke(tuple(places), width, tuple(dash * width for dash in _PATTERNS[player]))

    def inked(self, shapes: Iterable[Shape], player: int = 0) -> Iterator[Ink]:
        """Draw the shapes that have a role, which leaves out shadows and the like."""
        radius = self.dot_radius
        for shape in shapes:
            match shape:
                case Group():
                    yield from self.inked(shape.shapes, shape.player)
                case Dots(role="points"):
                    yield from (Disc(self.at(spot), radius) for spot in shape.spots)
                case Dots(role="wall" | "box"):
                    for spot in shape.spots:
                        yield from self._obstacle(spot, shape)
                case Token(role="face"):
                    yield from self._face(shape)
                case Line(role="thread"):
                    yield self.thread(map(self.at, shape.spots), player)
                case Line(role="suggestion"):
                    yield Stroke(tuple(map(self.at, shape.spots)), 0.7, (0.01, 1.3))
                case Line(role="outline"):
                    yield Stroke(tuple(map(self.at, shape.spots)), 0.4)
                case Lines(role="thread"):
                    yield from (self.thread(map(self.at, spots), player) for spots in shape.lines)
                case Lines(role="ruling"):
                    for spots in shape.lines:
                        yield Stroke(tuple(map(self.at, spots)), self.spacing / 45)
                case Circle(role="outline"):
                    yield Disc(self.at(shape.centre), shape.radius * self.spacing, rim=0.5)
                case Polygon(role="outline" | "suggestion" | "shaded"):
                    yield from self._polygon(shape)
                case Label(role="writing"):
                    yield from self._writing(shape)
                case Token(role="spool"):
                    yield Disc(self.at(shape.centre), radius * 2, rim=0.5)
                case Token(role="head"):
                    yield Disc(self.at(shape.centre), radius * 2)
                case Token(role="star"):
                    yield centred(self.at(shape.centre), "★", radius * 7)

    def _obstacle(self, spot: Spot, dots: Dots) -> Iterator[Ink]:
        (x, y), half = self.at(spot), dots.radius * self.spacing
        left, top, right, bottom = x - half, y - half, x + half, y + half
        if dots.role == "box":
            yield outline(Area(left, top, 2 * half, 2 * half))
            yield Stroke(((left, top), (right, bottom)), 0.3)
            yield Stroke(((right, top), (left, bottom)), 0.3)
        else:
            # A wall is hatched, which costs a photocopier less toner than black.
            heights = (top + half * part / 2.5 for part in range(6))
            yield from (Stroke(((left, h), (right, h)), self.spacing / 20) for h in heights)

    def _face(self, head: Token) -> Iterator[Ink]:
        """Draw a snake's head, with its tongue out the way that it is going."""
        way, centre = cmath.rect(1, radians(head.turn)), complex(*head.centre)

        def at(forward: float, left: float) -> Place:
            spot = centre + way * complex(forward, left)
            return self.at((spot.real, spot.imag))

        line = self.spacing / 22
        yield Disc(at(-0.1, 0), self.spacing * 0.32, rim=line)
        yield from (Disc(at(0.02, side), self.spacing * 0.06) for side in (-0.12, 0.12))
        yield from (Stroke((at(0.22, 0), at(0.35, 0), at(0.44, s)), line) for s in (-0.08, 0.08))

    def _writing(self, label: Label) -> Iterator[Ink]:
        """Draw a label on a patch of clear paper, so that no line strikes it through."""
        size, (x, y) = label.size * self.spacing * 0.85, self.at(label.centre)
        text = centred((x, y), label.text, size, bold=True)
        if label.text.isalpha():
            yield Disc((x, y), size * 0.8, rim=0.3)
        else:
            half = x - text.start[0] + size * 0.15
            yield Rectangles(((x - half, y - size * 0.6, 2 * half, size * 1.2),), white=True)
        yield text

    def _polygon(self, polygon: Polygon) -> Iterator[Ink]:
        places = [*map(self.at, polygon.spots)]
        dashes = (0.01, 1.3) if polygon.role == "suggestion" else ()
        yield Stroke((*places, places[0]), 0.5, dashes)
        if polygon.role == "shaded":
            first, corner, last = places
            count = round(max(dist(corner, first), dist(corner, last)) / 2.5)
            for part in (n / count for n in range(1, count)):
                yield Stroke((middle(corner, first, part), middle(corner, last, part)), 0.15)
