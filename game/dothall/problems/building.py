"""The pupil builds the square on a step, by tapping its other two corners."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import dist
from typing import ClassVar, Self

from dothall.core.chance import Chance
from dothall.core.grid import Grid, Point, Stretch, move_points, squared_length, write_move
from dothall.core.pictures.labels import Labels
from dothall.core.pictures.shapes import Circle, Extent, Group, Line, Polygon, Shape, middle
from dothall.core.words import phrase, say
from dothall.games.ariadne.step_sum import leg_counts, leg_lines
from dothall.problems.problem import Part, PartMarker, Problem, Working
from dothall.problems.tilted import Tilted
from dothall.questions.attempts import write_steps
from dothall.questions.dealing import Form
from dothall.questions.marking import Mark
from dothall.questions.mistakes import Mistake
from dothall.questions.steps_picture import Figure, describe, hall_with

_LARGEST_HALL = 9


def _is_the_diagonal(step: Stretch, corners: Stretch) -> bool:
    """Whether two corners make a square that the step cuts across."""
    sides = {squared_length(end, corner) for end in step for corner in corners}
    return corners[0] != corners[1] and {2 * side for side in sides} == {squared_length(*step)}


def shape_on(step: Stretch, answer: str) -> tuple[Point, ...]:
    """Join a step to two tapped corners, in the order that does not cross itself."""
    one, other = move_points(answer)
    if _is_the_diagonal(step, (one, other)):
        return step[0], one, step[1], other
    ways = (one, other), (other, one)
    return *step, *min(ways, key=lambda way: dist(step[1], way[0]) + dist(way[1], step[0]))


class CornersMarker(PartMarker):
    """The question is a step, and the answer is the two corners that were tapped."""

    kind = "corners"
    habits: ClassVar = {"rhombus": phrase("Builds a rhombus for a square")}
    other_mistakes: ClassVar = {
        "oblong": phrase("A rectangle with unequal sides"),
        "diagonal": phrase("Makes the step the square’s diagonal"),
        "leaning": phrase("Goes along the grid, not round the corner"),
    }

    def mark(self) -> Mark:
        (step,), mistake = self.steps, None
        a, b, c, d = shape_on(step, self.answer)
        if b != step[1]:
            return Mark("building", False, "diagonal")
        along, onward = (b[0] - a[0], b[1] - a[1]), (c[0] - b[0], c[1] - b[1])
        flat = along[0] * onward[1] == along[1] * onward[0]
        if flat or (d[0] - a[0], d[1] - a[1]) != onward:
            return Mark("building", False)
        equal = squared_length(a, b) == squared_length(b, c)
        square_corners = along[0] * onward[0] + along[1] * onward[1] == 0
        if equal != square_corners:
            mistake = "rhombus" if equal else "oblong"
        elif not all(onward) and not equal:
            mistake = "leaning"
        return Mark("building", equal and square_corners, mistake)

    def possible_mistakes(self) -> set[Mistake | None]:
        across, up = Tilted(*self.steps[0]).legs
        return {"rhombus"} if across and up and across != up else set()

    def heading(self, notation: str) -> str:
        return say("Build the square on this step.")

    def answer_in_words(self) -> str:
        return self.answer.replace("-", ", ")

    def figure(self, mark: Mark) -> Figure:
        corners = shape_on(self.steps[0], self.answer)
        side = max(4, *(max(corner) + 1 for corner in corners))
        pillars, *step = hall_with(grid := Grid(side, side), self.steps)
        return Figure(grid, [pillars, Group((Polygon(corners, "tilted"),), "p0"), *step])

    def working_to_discuss(self) -> Figure:
        return self.figure(self.mark())

    def retold(self) -> str:
        return say("Someone said that this is the square on the step.")


@dataclass(frozen=True)
class Building(Problem):
    square: Tilted

    @classmethod
    def deal(cls, form: Form, chance: Chance) -> Self:
        """Turn a step at random, in a hall that also has room for the likeliest rhombus."""
        across, up = form
        side = min(max(across + 2 * up + 1, 5), _LARGEST_HALL)
        far, (start, end) = side - 1, Tilted.on(across, up).step
        for _ in range(chance.below(4)):
            start, end = (far - start[1], start[0]), (far - end[1], end[0])
        if chance.below(2):
            start, end = (far - end[0], end[1]), (far - start[0], start[1])
        return cls(Grid(side, side), Tilted(start, end))

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        yield Part(
            CornersMarker,
            write_steps(self.square.step),
            "pillars",
            write_move(*self.square.corners[2:]),
            say("Build the square on this step."),
            say("Tap its other two corners."),
            replies={
                "rhombus": say("Your sides are equal. Are your corners square, like the mark?"),
                "oblong": say("Your corners are square. Are all four sides as long as the step?"),
                "diagonal": say("The step cuts across that square. Can it be one of the sides?"),
                "leaning": say("Your shape leans. Which way does the corner mark point?"),
                None: say("Turn your head. Are the sides equal, and the corners square?"),
            },
        )

    def conclusion(self, passed: Sequence[str]) -> tuple[str, str]:
        across, up = self.square.legs
        sides = say("Every side goes {across} one way and {up} the other.", across=across, up=up)
        return say("Yes, that is a square!"), sides

    def figure(self, working: Working) -> Figure:
        grid, step = self.grid, self.square.step
        pillars, thread = hall_with(grid, [step])
        labels, shapes = Labels(Extent.of(grid)), list[Shape]()
        if working.passed:
            built = Tilted(*step if self._is_on_the_left(working.passed[0]) else step[::-1])
            shapes += Polygon(built.corners, "tilted", "outline"), *_corner_marks(built, 4)
            for start, corner, end in built.triangles(inside=False) if all(built.legs) else ():
                shapes.append(Line((start, corner, end), "leg"))
                shapes += leg_counts((start, end), labels, corner)
        elif working.wrong:
            shapes += (
                Polygon(shape_on(step, working.wrong[-1]), "tried"),
                *_corner_marks(self.square, 2),
            )
            if len(working.wrong) > 1:
                shapes += *leg_lines(step), *leg_counts(step, labels)
                start, corner, end = self.square.triangles(inside=False)[1]
                shapes += (
                    Line((start, corner, end), "leg"),
                    *leg_counts((start, end), labels, corner),
                )
        return Figure(grid, [pillars, Group(tuple(shapes), "p0"), thread])

    def _is_on_the_left(self, answer: str) -> bool:
        return {*move_points(answer)} == {*self.square.corners[2:]}

    def describe(self, working: Working) -> str:
        return describe([self.square.step])

    def as_drawn(self, working: Working) -> Figure:
        """A square is drawn like any other shape, so that the class must judge it."""
        pillars, thread = hall_with(self.grid, [self.square.step])
        shapes = tuple(Polygon(corners, "tilted") for corners in self.strokes(working))
        return Figure(self.grid, [pillars, Group(shapes, "p0"), thread])

    def strokes(self, working: Working) -> list[tuple[Point, ...]]:
        shapes = (shape_on(self.square.step, answer) for _, answer in working.answers)
        return [(*corners, corners[0]) for corners in shapes]

    @property
    def anchor(self) -> tuple[Point, ...]:
        return self.square.three_sides

    def has_grip(self, working: Working, point: Point) -> bool:
        return point in self.square.step

    def in_hand(self, working: Working, held: Sequence[Point]) -> list[Shape]:
        sides = ((min(self.square.step, key=lambda end: dist(end, at)), at) for at in held)
        return [
            Group((Line(side, "pulled"), Circle(side[1], 0.3, "chosen")), "p0") for side in sides
        ]

    def landmarks(self, working: Working) -> dict[Point, str]:
        return dict.fromkeys(self.square.step, say("an end of {letter}", letter="A"))


def _corner_marks(square: Tilted, count: int) -> Iterator[Line]:
    """Draw the mark for a right angle in the first corners, which are the ends of the step."""
    corners, part = square.corners, 0.36 / dist(*square.step)
    for number in range(count):
        at, after, opposite, before = (corners[(number + n) % 4] for n in range(4))
        spots = (middle(at, towards, part) for towards in (before, opposite, after))
        yield Line((at, *spots, at), "corner-mark")
