"""Draw the Length Lab's pictures, which swing one step onto another and show why the rule works."""

from math import atan2, ceil, cos, floor, hypot, sin
from typing import NamedTuple

from dothall.core.grid import Point, Stretch, legs
from dothall.core.pictures.labels import Labels
from dothall.core.pictures.shapes import (
    Box,
    Circle,
    Dots,
    DrawOptions,
    Extent,
    Group,
    Line,
    Polygon,
    Shape,
    Spot,
    middle,
)
from dothall.games.ariadne.picture import pillars
from dothall.games.ariadne.squares import Square
from dothall.games.ariadne.step_sum import on_step
from dothall.lab.lab import GRID, SLIDES, Lab
from dothall.lab.lens import Lens
from dothall.questions.comparing import LETTERS, total
from dothall.questions.steps_picture import hall_with, loose_step, step_labels

#: Carrying B over to A takes this share of the swing's time.
_CARRYING = 0.4


def draw_lab(lab: Lab, options: DrawOptions, moved: float = 1) -> list[Shape]:
    """Draw the Lab. `moved` is how much of the latest swing or slide has happened, from 0 to 1."""
    if lab.show == "why":
        return [pillars(GRID), *_area_proof(lab, moved)]
    if lab.show == "ask":
        return [*hall_with(GRID, lab.steps), *step_labels(lab.steps, GRID, options)]
    first, second = lab.steps
    target = min(first, first[::-1], key=lambda way: _Swing.onto(way, second).extent.grid.size)
    swing = _Swing.onto(target, second)
    plain = lab.is_plain(options.notation)
    lens = (
        None if plain and lab.too_close else Lens.on(target, second, swing.extent, [swing.carried])
    )
    labels = step_labels(
        lab.steps,
        GRID,
        options,
        with_legs=not plain,
        with_sums=not plain,
        extent=swing.extent,
        beside=[swing.carried],
        taken=lens.glass if lens else None,
    )
    steps = loose_step(second, 1), loose_step(first, 0, exact=True)
    enlarged = lens.shapes() if lens and moved == 1 else []
    return [pillars(GRID), swing.drawn(moved), *steps, *enlarged, *labels]


class _Swing(NamedTuple):
    """A step is carried to the end of another, and turned about that end until it lies along it."""

    step: Stretch
    carried: Stretch
    #: The angle is in radians anticlockwise, and is never more than a quarter turn.
    angle: float

    @classmethod
    def onto(cls, target: Stretch, step: Stretch) -> "_Swing":
        pivot, (x, y) = target[0], _vector(target)
        across, up = _vector(step)
        if across * x + up * y < 0:
            return cls.onto(target, (step[1], step[0]))
        carried = pivot, (pivot[0] + across, pivot[1] + up)
        return cls(step, carried, atan2(across * y - up * x, across * x + up * y))

    def tip(self, turned: float) -> Spot:
        (x, y), (across, up), angle = self.carried[0], _vector(self.step), self.angle * turned
        return x + across * cos(angle) - up * sin(angle), y + across * sin(angle) + up * cos(angle)

    def arc(self, turned: float) -> tuple[Spot, ...]:
        return tuple(self.tip(turned * n / 16) for n in range(17))

    @property
    def extent(self) -> Extent:
        left, bottom, right, top = Extent.of(GRID, self.arc(1))
        # The arc may reach a little way into the floor's margin.
        return Extent(floor(left + 0.3), floor(bottom + 0.3), ceil(right - 0.3), ceil(top - 0.3))

    def drawn(self, moved: float) -> Group:
        pivot, shapes = self.carried[0], list[Shape]()
        if moved < _CARRYING:
            ways = zip(self.step, self.carried, strict=True)
            ends = tuple(middle(*way, moved / _CARRYING) for way in ways)
        else:
            turned = (moved - _CARRYING) / (1 - _CARRYING)
            ends = pivot, self.tip(turned)
            shapes += (
                Circle(pivot, hypot(*_vector(self.step)), "its-circle"),
                Line(self.carried, "its-circle", "suggestion"),
                Line(self.arc(turned), "arc", "outline"),
            )
        shapes += Line(ends, "swung-edge"), Line(ends, "swung", "thread")
        return Group(tuple(shapes), "p1 exact", player=1, extent=self.extent)


def _vector(step: Stretch) -> Point:
    (x0, y0), (x1, y1) = step
    return x1 - x0, y1 - y0


def _tilted_square(step: Stretch) -> tuple[Point, ...]:
    """Return the corners of the square on a step, on the side that has more room."""
    (x0, y0), (x1, y1), (across, up) = *step, _vector(step)
    sides = [(*step, (x1 + x, y1 + y), (x0 + x, y0 + y)) for x, y in ((-up, across), (up, -across))]
    return min(sides, key=lambda corners: Extent.of(GRID, corners).grid.size)


def _area_proof(lab: Lab, moved: float) -> list[Shape]:
    step, colour = lab.steps[lab.chosen], f"p{lab.chosen}"
    corners = _tilted_square(step)
    frame = Square(min(x for x, _ in corners), min(y for _, y in corners), sum(legs(*step)))
    labels = Labels(Extent.of(GRID, corners))
    bare = (
        Box(frame.centre, frame.side, frame.side, "bare"),
        Dots(frame.tiles, 0.46, "unit", "square"),
    )
    tilted = Polygon(corners, "square", "outline", total(step))
    if lab.slid:
        tilted = tilted._replace(style="was-tilted", role="suggestion")
    shapes: list[Shape] = [Group(bare, colour, extent=labels.extent)]
    writing: list[Shape] = [labels.tag(LETTERS[lab.chosen], on_step(step), "letter")]
    if not lab.slanted:
        writing.append(frame.area_label(labels))
    else:
        foot = next(x for x, y in corners if y == frame.bottom) - frame.left
        shapes += _triangles(frame, foot, lab.slid - 1 + moved)
        if lab.slid == SLIDES and moved == 1:
            rest = frame.side - foot
            for square in (
                Square(frame.left, frame.bottom + rest, foot),
                Square(frame.left + foot, frame.bottom, rest),
            ):
                writing += square.shapes()[-1], square.area_label(labels)
        elif not lab.slid:
            writing.append(labels.number("?", [frame.centre], labels.size * 2))
    ring = Polygon(_corners_of(frame), "frame", "outline")
    return [
        *shapes,
        Group((ring, tilted), colour),
        loose_step(step, lab.chosen),
        Group(tuple(writing), colour),
    ]


def _corners_of(square: Square) -> tuple[Point, ...]:
    (left, bottom), (right, top) = square.corners
    return (left, bottom), (right, bottom), (right, top), (left, top)


def _triangles(frame: Square, foot: int, slid: float) -> list[Shape]:
    """Draw the triangles, which slide in turn. The tilted square stands `foot` along the frame."""
    side, rest = frame.side, frame.side - foot
    each = (
        (((side, foot), (side, side), (rest, side)), (-rest, -foot)),
        (((rest, side), (0, side), (0, rest)), (foot, 0)),
        (((foot, 0), (side, 0), (side, foot)), (0, rest)),
        (((0, rest), (0, 0), (foot, 0)), (0, 0)),
    )
    shapes: list[Shape] = []
    for number, (spots, (across, up)) in enumerate(each):
        part = min(max(slid - number, 0), 1)
        x, y = frame.left + across * part, frame.bottom + up * part
        corners = tuple((x + i, y + j) for i, j in spots)
        shapes.append(Polygon(corners, f"triangle t{number}", "shaded"))
    return shapes
