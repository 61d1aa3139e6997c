"""These problems have one part each, and use what a pupil knows about a step's square."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from dothall.core.chance import Chance
from dothall.core.grid import Grid, Stretch, legs
from dothall.core.pictures.labels import Labels
from dothall.core.pictures.shapes import Box, DrawOptions, Group, Line, Polygon, Shape, middle
from dothall.core.sums import tiles_of
from dothall.core.words import say
from dothall.games.ariadne.squares import squares_on
from dothall.games.ariadne.step_sum import counts_beside
from dothall.problems.problem import NOT_SURE, Part, Problem, Working, not_sure
from dothall.problems.tilted import Tilted, number_at
from dothall.questions.attempts import write_steps
from dothall.questions.comparing import longer_of, total
from dothall.questions.dealing import Form
from dothall.questions.kinds.longer import LongerMarker, LongerQuestion
from dothall.questions.kinds.sum import SumMarker
from dothall.questions.marking import Mark
from dothall.questions.steps_picture import Figure, describe, hall_with, step_labels


def by_the_rule(step: Stretch, asking: str = "", aside: str = "") -> Part:
    """Ask for the tiles in a step's square. After a miss, `leg_squares` goes with the reply."""
    across, up = legs(*step)
    return Part(
        SumMarker,
        write_steps(step),
        "products",
        str(total(step)),
        asking or say("How many tiles are in this step’s square?"),
        aside,
        replies={
            "counted-pillars": say("Did you count the pillars, or the gaps between them?"),
            "doubled": say("Is {n}×{n} the same as {n} + {n}?", n=max(across, up)),
            None: say("How many tiles are in both shaded squares together?"),
        },
    )


def leg_squares(step: Stretch, grid: Grid) -> Group:
    squares = squares_on(step, grid, outside=True)
    counts = counts_beside(squares, step, Labels(squares.extent))
    return Group((*squares.shapes(), *counts), "p0", extent=squares.extent)


@dataclass(frozen=True)
class Totalling(Problem):
    step: Stretch

    @classmethod
    def deal(cls, form: Form, chance: Chance) -> Self:
        grid = Grid(max(form) + 2, max(form) + 2)
        return cls(grid, LongerQuestion.lay_out([form], 2, grid, chance)[0])

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        yield by_the_rule(self.step)

    def conclusion(self, passed: Sequence[str]) -> tuple[str, str]:
        return say("Yes!"), tiles_of(*self.step, "times")

    def figure(self, working: Working) -> Figure:
        helped = [leg_squares(self.step, self.grid)] if working.wrong else []
        return Figure(self.grid, [*helped, *hall_with(self.grid, [self.step])])

    def describe(self, working: Working) -> str:
        return describe([self.step])


@dataclass(frozen=True)
class Comparing(Problem):
    steps: tuple[Stretch, ...]

    @classmethod
    def deal(cls, forms: Sequence[Form], chance: Chance) -> Self:
        grid = Grid(9, 9)
        return cls(grid, tuple(LongerQuestion.lay_out(forms, 2, grid, chance)))

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        yield Part(
            LongerMarker,
            write_steps(*self.steps),
            "choice",
            longer_of(self.steps),
            say(LongerQuestion.asking),
            choices=LongerQuestion(2, self.grid, self.steps).choices(),
            replies={None: say("Which step has the bigger square?")},
        )

    def figure(self, working: Working) -> Figure:
        labels = step_labels(self.steps, self.grid, DrawOptions(), with_legs=bool(working.wrong))
        return Figure(self.grid, [*hall_with(self.grid, self.steps), *labels])

    def describe(self, working: Working) -> str:
        return describe(self.steps)


class GardenMarker(SumMarker):
    """The question is the garden's side, as a step from a1."""

    kind = "garden"  # type: ignore[assignment]

    def mark(self) -> Mark:
        if self.answer == NOT_SURE:
            return Mark(self.skill, False)
        return SumMarker(self.question, self.answer).mark()

    def possible_mistakes(self) -> set[str | None]:
        return SumMarker(self.question).possible_mistakes() - {"counted-pillars"}

    def answer_in_words(self) -> str:
        return say("Not sure") if self.answer == NOT_SURE else super().answer_in_words()

    def figure(self, mark: Mark) -> Figure:
        return Working(Garden.of(legs(*self.steps[0]))).figure


@dataclass(frozen=True)
class Garden(Problem):
    """This problem is off the dots, so nothing in its sketch can be counted."""

    east: int
    north: int

    @classmethod
    def of(cls, form: Form) -> Self:
        return cls(Grid(7, 7), *form)

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        side = (0, 0), (self.east, self.north)
        asked = by_the_rule(side, say("What is the garden’s area, in m²?"), self._story)
        yield asked._replace(marker=GardenMarker, choices=not_sure())

    @property
    def _story(self) -> str:
        return say(
            "One side of a square garden goes {east} m east and {north} m north.",
            east=self.east,
            north=self.north,
        )

    def figure(self, working: Working) -> Figure:
        grid, square = self.grid, Tilted.on(self.east, self.north)
        scale = 4 / square.box.side
        corners = tuple((1 + x * scale, 1 + y * scale) for x, y in square.corners)
        start, end = corners[:2]
        corner = end[0], start[1]
        (x, y), (right, up) = middle(start, corner), middle(corner, end)
        sketch: tuple[Shape, ...] = (
            Polygon(corners, "garden", "outline"),
            Line((start, corner, end), "leg", "suggestion"),
            number_at((x, y - 0.45), f"{self.east} m", grid),
            number_at((right + 0.9, up), f"{self.north} m", grid),
        )
        return Figure(grid, [Box((3, 3), 7, 7, "bare", 0.15), Group(sketch, "p2")])

    def describe(self, working: Working) -> str:
        return self._story
