"""The pupil drags the triangles that box a square in, and says why the rule must always hold."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from math import dist
from typing import Self

from dothall.core.chance import Chance
from dothall.core.grid import Grid, Point, move_points, write_move
from dothall.core.pictures.marks import number_tag
from dothall.core.pictures.shapes import Circle, Group, Polygon, Shape, middle
from dothall.core.sums import tiles, tiles_of
from dothall.core.words import say
from dothall.games.ariadne.picture import pillars
from dothall.games.ariadne.squares import Square
from dothall.problems.area import Measuring
from dothall.problems.problem import Part, Problem, UnreportedMarker, Working, keyed, prediction
from dothall.problems.tilted import (
    Tilted,
    Triangle,
    centre_of,
    outline_of,
    ruling,
    size_in,
)
from dothall.questions.marking import Mark
from dothall.questions.steps_picture import Figure

#: Three triangles move. The first lies where the other two must go.
_MOVING = 3
#: A drag that ends this near to where it should has done enough.
_NEAR = 1.5


def _slides(square: Tilted) -> list[tuple[Triangle, Triangle]]:
    """Return where each triangle starts and ends. The last, at the bottom left, stays still."""
    (across, up), (bottom_right, top_right, top_left, still) = square.legs, square.triangles(False)
    ways = (top_right, -across, -up), (top_left, up, 0), (bottom_right, 0, across), (still, 0, 0)
    return [(one, shifted(one, x, y)) for one, x, y in ways]


def _open_spaces(placed: Sequence[int]) -> list[int]:
    """Return the triangles whose spaces show. The others' lie under the first until it moves."""
    return [number for number in range(_MOVING) if number not in placed] if placed else [0]


def shifted(triangle: Triangle, across: int, up: int) -> Triangle:
    first, second, third = ((x + across, y + up) for x, y in triangle)
    return first, second, third


def _holds(triangle: Triangle, point: Point) -> bool:
    (x, y), edges = point, zip(triangle, (*triangle[1:], triangle[0]), strict=True)
    sides = [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for (x0, y0), (x1, y1) in edges]
    return min(sides) >= 0 or max(sides) <= 0


def _grabbed(square: Tilted, placed: Sequence[int], point: Point) -> int | None:
    """Return the triangle that a finger takes hold of at a pillar, if one there is free to move."""
    near = [
        (dist(centre_of(start), point), number)
        for number, (start, _) in enumerate(_slides(square)[:_MOVING])
        if number not in placed and (_holds(start, point) or dist(centre_of(start), point) < _NEAR)
    ]
    return min(near)[1] if near else None


class SlideMarker(UnreportedMarker):
    """The question's details are the triangles that are in place, and the answer is a drag."""

    kind = "slide"

    def mark(self) -> Mark:
        square, placed = Tilted(*self.steps[0]), [*map(int, self.details)]
        start, end = move_points(self.answer)
        if (number := _grabbed(square, placed, start)) is None:
            return Mark("", False)
        was, home = _slides(square)[number]
        dropped = shifted(was, end[0] - start[0], end[1] - start[1])
        if not (dist(dropped[0], home[0]) < _NEAR or (_holds(home, end) and not _holds(was, end))):
            return Mark("", False)
        return Mark("", True) if placed or not number else Mark("", False, "in-the-way")


@dataclass(frozen=True)
class Proving(Problem):
    square: Tilted
    #: The reasons are offered in an order that this decides.
    shuffle: int

    @classmethod
    def of(cls, across: int, up: int, shuffle: int = 0) -> Self:
        laid = Measuring.of(across, up)
        return cls(laid.grid, laid.square, shuffle)

    @classmethod
    def deal(cls, chance: Chance) -> Self:
        return cls.of(*chance.pick([(3, 2), (4, 2), (4, 3)]), chance.below(1000))

    @property
    def bare_squares(self) -> tuple[Square, Square]:
        """These squares are left bare at the end. The first is as wide as the step."""
        (left, bottom, _), (across, up) = self.square.box, self.square.legs
        return Square(left + up, bottom, across), Square(left, bottom + across, up)

    def _placed(self, passed: Sequence[str]) -> list[int]:
        placed: list[int] = []
        for drag in passed[1 : 1 + _MOVING]:
            placed.append(_grabbed(self.square, placed, move_points(drag)[0]) or 0)
        return placed

    def has_grip(self, working: Working, point: Point) -> bool:
        return _grabbed(self.square, self._placed(working.passed), point) is not None

    def in_hand(self, working: Working, held: Sequence[Point]) -> list[Shape]:
        number = _grabbed(self.square, self._placed(working.passed), held[0]) if held else None
        if number is None:
            return []
        (x0, y0), (x1, y1), (was, _) = held[0], held[-1], _slides(self.square)[number]
        return [
            Polygon(was, "lifted-from"),
            Polygon(shifted(was, x1 - x0, y1 - y0), "triangle lifted"),
        ]

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        across, up = self.square.legs
        changes = {
            "more": say("It grows"),
            "less": say("It shrinks"),
            "same": say("It stays the same"),
        }
        yield prediction(
            say("If the triangles move inside the box, what happens to the bare floor?"),
            changes,
            say("Bare means not under a triangle. Make a guess."),
        )
        for count in range(_MOVING):
            yield self._slide(self._placed(passed[: 1 + count]))
        yield keyed(
            "same",
            say("So what happens to the amount of bare floor?"),
            say("Did the box or any triangle get bigger or smaller?"),
            say("You guessed: {answer}", answer=changes[passed[0]]),
            changes,
        )
        rows = say("How many rows are there, and how many tiles in each?")
        aside = say("The bare floor is now two squares.")
        yield keyed(across**2, say("How many tiles are in the bigger bare square?"), rows, aside)
        yield keyed(up**2, say("How many tiles are in the smaller bare square?"), rows, aside)
        yield keyed(
            "same",
            say(
                "Why must the tilted square have {big} + {small} tiles?", big=across**2, small=up**2
            ),
            say("Look at the box and the four triangles. What has not changed?"),
            choices=self._in_order(
                same=say("The same triangles leave the same amount of the box bare."),
                table=say("The rule worked for every square in the table."),
                looks=say("The shapes look about the same size."),
            ),
        )
        yield keyed(
            "any",
            say("Would this work for a step 20 across and 7 up?"),
            say("Picture a much bigger box. Could its triangles still slide?"),
            choices=self._in_order(
                any=say("Yes. Any step’s triangles slide in the same way."),
                count=say("Nobody can know without counting its tiles."),
                small=say("No. It works only for small steps."),
            ),
        )

    def _in_order(self, **choices: str) -> dict[str, str]:
        return dict(Chance(f"{self.shuffle}/{[*choices]}").shuffled(choices.items()))

    def _slide(self, placed: Sequence[int]) -> Part:
        was, home = _slides(self.square)[min({*range(_MOVING)} - {*placed})]
        return Part(
            SlideMarker,
            " ".join(map(str, (self.square.written, *placed))),
            "drag",
            write_move(was[1], home[1]),
            say("Drag the triangles with rings into the dashed spaces."),
            say("They slide, but cannot turn or overlap."),
            replies={
                "in-the-way": say("It fits there, but another is in the way. Which goes first?"),
                None: say("Which triangle fits the gold space without turning?"),
            },
            keeps_misses=False,
        )

    def conclusion(self, passed: Sequence[str]) -> tuple[str, str]:
        return say("So the rule holds for every step!"), tiles_of(*self.square.step, "times")

    def figure(self, working: Working) -> Figure:
        placed, found = self._placed(working.passed), len(working.passed) - 2 - _MOVING
        if found == -1 or found >= len(self.bare_squares):
            return self.before_and_after(bool(working.wrong), numbered=found > 0)
        part, slides, marks = working.part, _slides(self.square), list[Shape]()
        if part and part.takes == "drag":
            free = [both for number, both in enumerate(slides[:_MOVING]) if number not in placed]
            for _, home in (slides[number] for number in _open_spaces(placed)):
                inset = tuple(middle(corner, centre_of(home), 0.15) for corner in home)
                marks.append(Polygon(inset, "space"))
            marks += (Circle(centre_of(was), 0.22, "handle") for was, _ in free)
            if working.wrong:
                marks.append(Polygon(free[0][working.mistake != "in-the-way"], "stressed"))
        elif found >= 0:
            asked = outline_of(*self.bare_squares[found].corners)
            marks.append(Polygon(asked, "stressed" if working.wrong else "asked"))
            marks += (_tag(one, self.grid) for one in self.bare_squares[:found])
        layers = self._box(placed), pillars(self.grid), Group(tuple(marks), "p0")
        return Figure(self.grid, layers)

    def before_and_after(self, stressed: bool = False, numbered: bool = True) -> Figure:
        """Draw the box twice, with its triangles where they start and where they end."""
        (across, up), side = self.square.legs, self.square.box.side
        grid = Grid(2 * side + 2, side + 1)
        before, after = (replace(self, square=Tilted.on(across, up, x)) for x in (0, side + 1))
        starts = (was for was, _ in _slides(before.square))
        triangles = *starts, *(home for _, home in _slides(after.square))
        marks: list[Shape] = [Polygon(one, "stressed") for one in triangles if stressed]
        marks += (_tag(one, grid) for one in after.bare_squares if numbered)
        boxes = before._box(()), after._box(range(_MOVING))
        return Figure(grid, [*boxes, Group(tuple(marks), "p0")])

    def _box(self, placed: Container[int]) -> Group:
        """Draw the box, whose bare floor has the tilted square's colour wherever it shows."""
        box = outline_of(*self.square.box.corners)
        triangles = (
            Polygon(both[number in placed], f"triangle t{number}", "shaded")
            for number, both in enumerate(_slides(self.square))
        )
        floor = Polygon(box, "bare"), Polygon(box, "tilted"), ruling(*self.square.box.corners)
        return Group((*floor, *triangles, Polygon(box, "frame", "outline")), "p0")

    def describe(self, working: Working) -> str:
        if len(self._placed(working.passed)) < _MOVING:
            triangles = say("Four equal triangles fill the rest of the box.")
            return f"{self.square.description} {triangles}"
        across, up = self.square.legs
        return say("The bare squares have sides of {across} and {up}.", across=across, up=up)

    def landmarks(self, working: Working) -> dict[Point, str]:
        placed, names = self._placed(working.passed), {}
        for number, (was, home) in enumerate(_slides(self.square)[:_MOVING]):
            if number not in placed:
                names[was[1]] = say("triangle {number}", number=number + 1)
            if number in _open_spaces(placed):
                names.setdefault(home[1], say("corner of a dashed space"))
        return names


def _tag(square: Square, grid: Grid) -> Group:
    size = min(size_in(grid), 0.2 * square.side)
    return number_tag(square.centre, tiles(square.side**2), size, "p0", "writing")
