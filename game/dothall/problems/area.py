"""The pupil finds a tilted square's tiles, by cutting it up or by boxing it in.

Either way, they first tap the square corner of the triangle on each side. Then they type the
numbers of their working, which stay on the picture.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from dothall.core.grid import Grid, Point, name_of
from dothall.core.pictures.marks import number_tag
from dothall.core.pictures.shapes import Circle, Group, Label, Line, Polygon, Shape, Spot, middle
from dothall.core.sums import tiles
from dothall.core.words import phrase, say, say_count
from dothall.games.ariadne.picture import pillars
from dothall.games.ariadne.squares import Square
from dothall.problems.problem import (
    HALF,
    NOT_SURE,
    Part,
    PartMarker,
    Problem,
    UnreportedMarker,
    Working,
    as_written,
    keyed,
    not_sure,
    prediction,
)
from dothall.problems.tilted import (
    Tilted,
    Triangle,
    centre_of,
    number_at,
    outline_of,
    ruling,
    size_in,
)
from dothall.questions.marking import Mark
from dothall.questions.mistakes import Mistake, only_cause
from dothall.questions.steps_picture import Figure

#: These are the two ways of working. `EITHER` lets the pupil choose, and `ALONE` gives no help.
CUT, BOX, EITHER, ALONE = "cut", "box", "either", "alone"
WAYS = {CUT: phrase("Cut it up"), BOX: phrase("Box it in")}


def triangle_tiles(square: Tilted) -> str:
    """Return the tiles in one triangle as they are typed, such as `4h` for 4½."""
    across, up = square.legs
    return f"{across * up // 2 or ''}{HALF * (across * up % 2)}"


def working_for(square: Tilted, way: str) -> str:
    triangles = f"(4×{as_written(triangle_tiles(square))})"
    if way == BOX:
        return f"{square.box.side**2} − {triangles} = {square.tiles}"
    if not square.middle.side:
        return f"{triangles.strip('()')} = {square.tiles}"
    return f"{triangles} + {square.middle.side**2} = {square.tiles}"


class CutMarker(UnreportedMarker):
    """The question's details are the pillars that would each make one more triangle."""

    kind = "cut"

    def mark(self) -> Mark:
        return Mark("", self.answer in self.details)


class AreaMarker(PartMarker):
    """The question is a square's step and the way of working. The answer is its tiles."""

    kind = "area"
    habits: ClassVar = {
        "box-given": phrase("Gives the box’s area"),
        "triangle-whole": phrase("Counts a triangle as its whole rectangle"),
    }
    other_mistakes: ClassVar = {
        "one-triangle": phrase("Uses one triangle, not four"),
        "middle-missed": phrase("Leaves out the middle"),
    }

    @property
    def square(self) -> Tilted:
        return Tilted(*self.steps[0])

    def _right_answer(self) -> float:
        return self.square.tiles

    def _wrong_answers(self) -> dict[Mistake, list[float]]:
        (across, up), (way,) = self.square.legs, self.details
        box, centre, triangle = (across + up) ** 2, (across - up) ** 2, across * up / 2
        if way == CUT:
            return {"one-triangle": [centre + triangle], "middle-missed": [4 * triangle]}
        if way == BOX:
            return {"box-given": [box], "one-triangle": [box - triangle]}
        # Four whole rectangles and the middle also make the box, which is then what was given.
        return {"box-given": [box], "triangle-whole": [centre] if centre else []}

    def _mistake_in(self, number: float) -> Mistake | None:
        right = number == self._right_answer()
        return None if right else only_cause(number, self._wrong_answers())

    def mark(self) -> Mark:
        if self.answer == NOT_SURE:
            return Mark("area", False)
        number = int(self.answer.rstrip(HALF) or 0) + self.answer.endswith(HALF) / 2
        return Mark("area", number == self._right_answer(), self._mistake_in(number))

    def possible_mistakes(self) -> set[Mistake | None]:
        return {self._mistake_in(one) for wrong in self._wrong_answers().values() for one in wrong}

    def heading(self, notation: str) -> str:
        (way,), answer = self.details, tiles(self.square.tiles)
        if way in WAYS:
            answer = f"{say(WAYS[way])}, {working_for(self.square, way)}"
        return f"{say('How many tiles does the square cover?')} {answer}"

    def answer_in_words(self) -> str:
        return as_written(super().answer_in_words())

    def _working(self, way: str) -> Working:
        """Return the working as it stood when this was asked."""
        square, (side, _) = self.square.tight()
        # The box's number is written under it.
        square = Tilted(*((x + 1, y + 1) for x, y in square.step))
        grid = Grid(side + 2, side + 2)
        working = Working(Measuring(grid, square, way, ready_cut=True))
        while (part := working.part) and part.marker is not type(self):
            working, _ = working.given(part.solution)
        return working

    def figure(self, mark: Mark) -> Figure:
        return self._working(self.details[0]).figure

    def working_to_discuss(self) -> Figure:
        return self._working(CUT if self.details == [CUT] else BOX).figure

    def retold(self) -> str:
        return say("Someone said that the square covers {tiles}.", tiles=tiles(int(self.answer)))


class TriangleMarker(AreaMarker):
    """The answer is the tiles in one of the square's four triangles."""

    kind = "triangle"
    is_working = True

    def _right_answer(self) -> float:
        across, up = self.square.legs
        return across * up / 2

    def _wrong_answers(self) -> dict[Mistake, list[float]]:
        return {"triangle-whole": [2 * self._right_answer()]}

    def heading(self, notation: str) -> str:
        answer = as_written(triangle_tiles(self.square))
        return f"{say('How many tiles does one triangle cover?')} {answer}"

    def retold(self) -> str:
        return say("Someone said that one triangle covers {tiles}.", tiles=tiles(int(self.answer)))


@dataclass(frozen=True)
class Measuring(Problem):
    square: Tilted
    way: str = EITHER
    #: Whether the triangles are drawn for the pupil, who then has only the numbers to give.
    ready_cut: bool = False

    @classmethod
    def of(cls, across: int, up: int, way: str = EITHER, ready_cut: bool = False) -> Self:
        """Put a square in a hall with a spare row. A straight step's square needs no working."""
        side = max(across + up + 2, 5)
        left = (side - across - up) // 2
        square = Tilted.on(across, up, left, left)
        return cls(Grid(side, side), square, way if across and up else ALONE, ready_cut)

    def way_taken(self, passed: Sequence[str]) -> str:
        return passed[0] if self.way == EITHER and passed else self.way

    def _cuts_left(self, passed: Sequence[str]) -> list[Triangle]:
        way = self.way_taken(passed)
        triangles = self.square.triangles(way == CUT) if way in WAYS and not self.ready_cut else []
        return [one for one in triangles if name_of(one[1]) not in passed]

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        asking, given = say("How many tiles does the square cover?"), int(self.way == EITHER)
        if given:
            ways = {way: say(label) for way, label in WAYS.items()}
            yield prediction(asking, ways, say("Choose a way to find out."))
        way = self.way_taken(passed)
        while left := self._cuts_left(passed[:given]):
            yield self._cut(way, left)
            given += 1
        if way == BOX:
            yield keyed(
                self.square.box.side**2,
                say("How many tiles are in the whole box?"),
                say("How many rows are there, and how many tiles in each?"),
            )
        if way in WAYS:
            yield self._triangle(way)
        if way == CUT and self.square.middle.side:
            yield keyed(
                self.square.middle.side**2,
                say("How many whole tiles are left in the middle?"),
                say("Can you count the tiles inside the thick line?"),
            )
        yield self._total(way, asking)

    def _cut(self, way: str, left: Sequence[Triangle]) -> Part:
        corners = [name_of(corner) for _, corner, _ in left]
        if way == CUT:
            asking = say("Cut a triangle off each side, along the edges of tiles.")
            aside = say("Tap the pillar where the two dashed lines would meet.")
            if len(left) < len(self.square.corners):
                aside = say("Do the same on the other sides.")
        else:
            asking = say("Box the square in, along the edges of tiles.")
            aside = say("Tap each corner of the smallest box.")
        reply = say("Follow the two dashed lines. Where would they meet?")
        question = " ".join((self.square.written, *corners))
        return Part(
            CutMarker,
            question,
            "pillar",
            corners[0],
            asking,
            aside,
            replies={None: reply},
            keeps_misses=False,
        )

    def _triangle(self, way: str) -> Part:
        return Part(
            TriangleMarker,
            f"{self.square.written} {way}",
            "halves",
            triangle_tiles(self.square),
            say("How many tiles does one triangle cover?"),
            say("Parts of tiles count too."),
            replies={
                "triangle-whole": say("That is the whole rectangle. How much is the triangle?"),
                None: say("Look at the dashed rectangle. How much of it is the triangle?"),
            },
        )

    def _total(self, way: str, asking: str) -> Part:
        usual = {
            CUT: say("Which five pieces make the square?"),
            BOX: say("What is left of the box when its corners are taken away?"),
        }
        if way == CUT and not self.square.middle.side:
            usual[CUT] = say("How many triangles are there?")
        return Part(
            AreaMarker,
            f"{self.square.written} {way}",
            "number",
            str(self.square.tiles),
            asking,
            say("Use the numbers on the picture.") if way in WAYS else "",
            not_sure() if way == ALONE and all(self.square.legs) else {},
            replies={
                "box-given": say("That is the whole box. Are its corners part of the square?"),
                "one-triangle": say("How many triangles are there?"),
                "middle-missed": say("That is the triangles. What else is in the square?"),
                None: usual.get(way, say("How many rows are there, and how many tiles in each?")),
            },
        )

    def conclusion(self, passed: Sequence[str]) -> tuple[str, str]:
        way, found = self.way_taken(passed), tiles(self.square.tiles)
        working = working_for(self.square, way) if way in WAYS else ""
        return say("Yes! The square covers {tiles}.", tiles=found), working

    def figure(self, working: Working) -> Figure:
        square, grid, way = self.square, self.grid, self.way_taken(working.passed)
        left, part = self._cuts_left(working.passed), working.part
        fill, thread = square.shapes()
        made = [one for one in square.triangles(way == CUT) if way in WAYS and one not in left]
        shapes: list[Shape] = [Polygon(one, "triangle cut-off", "shaded") for one in made]
        if made or working.wrong:
            shapes.append(ruling(*square.box.corners))
        writing: list[Shape] = []
        # Cutting is the harder idea, so its first triangle is always begun for the pupil.
        if left and (working.wrong or (way == CUT and not made)):
            writing += _towards_the_corner(left[0])
        elif made and not left:
            writing += self._numbers(working, way, made)
        elif working.wrong:
            writing += _counted(square.box)
        if not part:
            # The centre of a square that has been cut up belongs to its middle piece.
            whole = say("Whole square: {tiles}", tiles=tiles(square.tiles))
            writing.append(self._underneath(whole) if way == CUT else square.tag(grid))
        layers = fill, Group(tuple(shapes)), pillars(grid), thread, Group(tuple(writing), "p0")
        return Figure(grid, layers)

    def _numbers(self, working: Working, way: str, made: Sequence[Triangle]) -> Iterator[Shape]:
        """Write each number that the pupil has found on its piece, and pick out the one asked."""
        square, grid, part = self.square, self.grid, working.part
        markers = [one.marker for one in self.parts(working.passed)]
        known, misses = len(working.passed) - markers.index(TriangleMarker), len(working.wrong)
        whole = square.box if way == BOX else square.middle
        if part and part.marker is TriangleMarker:
            yield Polygon(made[0], "asked")
            if misses:
                corners = made[0][0], made[0][2]
                yield from (Polygon(outline_of(*corners), "too-big"), ruling(*corners))
            yield number_at(centre_of(made[0]), "?", grid)
        elif part and part.marker is not AreaMarker:
            yield from _counted(whole) if misses else [Polygon(outline_of(*whole.corners), "asked")]
        elif part:
            stressed = made if working.mistake in ("box-given", "one-triangle") else []
            if working.mistake == "middle-missed":
                yield Polygon(outline_of(*whole.corners), "stressed")
            yield from (Polygon(one, "stressed") for one in stressed)
            yield Polygon(square.corners, "stressed" if misses and not working.mistake else "asked")
        if known > 0:
            across, up = square.legs
            each = as_written(triangle_tiles(square)), across * up > 2
            yield from (_piece(middle(centre_of(one), one[1], 0.12), *each, grid) for one in made)
        if way == BOX and known >= 0:
            words = say("Whole box: {tiles}", tiles=tiles(whole.side**2))
            yield self._underneath(words)
        elif way == CUT and whole.side and (not part or part.marker is AreaMarker):
            yield _piece(whole.centre, str(whole.side**2), whole.side > 1, grid)

    def _underneath(self, words: str) -> Group:
        spot = self.square.centre[0], self.square.box.bottom - 0.5
        return number_tag(spot, words, size_in(self.grid), "p0", "writing")

    def describe(self, working: Working) -> str:
        way, (across, up) = self.way_taken(working.passed), self.square.legs
        if way not in WAYS or self._cuts_left(working.passed):
            return self.square.description
        pieces = say(
            "Each triangle goes {across} one way and {up} the other.", across=across, up=up
        )
        return f"{self.square.description} {pieces}"

    def strokes(self, working: Working) -> list[tuple[Point, ...]]:
        way, left = self.way_taken(working.passed), self._cuts_left(working.passed)
        return [one for one in self.square.triangles(way == CUT) if way in WAYS and one not in left]

    @property
    def anchor(self) -> tuple[Point, ...]:
        return self.square.three_sides

    def method(self, passed: Sequence[str]) -> tuple[str, str]:
        way = self.way_taken(passed)
        return (way, say(WAYS[way])) if way in WAYS else ("", "")

    def has_grip(self, working: Working, point: Point) -> bool:
        return point in self.square.corners or name_of(point) in working.passed

    def about_grip(self, working: Working, point: Point) -> str:
        if point not in self.square.corners:
            return say("You have that corner already. Where is the next?")
        if self.way_taken(working.passed) == CUT:
            return say("That is the square’s corner. The cuts meet inside it.")
        return say("That is the square’s corner. The box goes round it.")

    def landmarks(self, working: Working) -> dict[Point, str]:
        triangles = self.square.triangles(self.way_taken(working.passed) == CUT)
        made = (corner for _, corner, _ in triangles if name_of(corner) in working.passed)
        cuts = dict.fromkeys(made, say("corner of a triangle"))
        return cuts | dict.fromkeys(self.square.corners, say("corner of the square"))


def _piece(spot: Spot, count: str, several: bool, grid: Grid) -> Group:
    """Write a piece's tiles with their unit, since a bare number by a side reads as its length."""
    (x, y), size = spot, size_in(grid)
    unit = say_count("tile", "tiles", 1 + several)
    word = Label((x, y - size * 0.55), unit, size * 0.6, "leg-count", "writing")
    return Group((number_at((x, y + size * 0.25), count, grid), word), "p2")


def _towards_the_corner(triangle: Triangle) -> Iterator[Shape]:
    """Start a dashed line from each end of a side, and stop short of where they meet."""
    start, (x, y), end = triangle
    for at in start, end:
        tip = x + 0.35 * ((at[0] > x) - (at[0] < x)), y + 0.35 * ((at[1] > y) - (at[1] < y))
        yield from (Line((at, tip), "wise"), Circle(at, 0.26, "pointed-out"))


def _counted(square: Square) -> Iterator[Shape]:
    """Pick out an upright square, and one row of it."""
    (left, bottom), (right, _) = square.corners
    yield Polygon(outline_of((left, bottom), (right, bottom + 1)), "stressed")
    yield from (ruling(*square.corners), Polygon(outline_of(*square.corners), "asked"))
