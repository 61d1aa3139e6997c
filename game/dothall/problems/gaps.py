"""The pupil looks for a step whose square has a given number of tiles. Some numbers have none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from dothall.core.grid import Grid, Point, name_of, point_named, squared_length
from dothall.core.pictures.labels import Labels
from dothall.core.pictures.shapes import Extent, Group, Shape, Token
from dothall.core.sums import tiles, tiles_of
from dothall.core.words import say
from dothall.games.ariadne.step_sum import leg_lines
from dothall.problems.problem import Part, Problem, UnreportedMarker, Working
from dothall.questions.marking import Mark
from dothall.questions.steps_picture import Figure, hall_with

NONE = "none"
GRID, SPOOL = Grid(6, 6), (0, 0)
#: Every step whose square has fewer tiles than this fits in the hall.
_LIMIT = GRID.width**2


def pillars_with(count: int) -> list[Point]:
    """Return a pillar for each different step whose square has this many tiles."""
    return [(x, y) for x, y in GRID.points() if x >= y and x * x + y * y == count]


def neighbours_of(count: int) -> tuple[int, int]:
    """Return the nearest numbers that steps do have, below and above a count."""
    had = [number for number in range(1, _LIMIT) if pillars_with(number)]
    return max(n for n in had if n < count), min(n for n in had if n > count)


class StepMarker(UnreportedMarker):
    """The question is a number of tiles, and then any pillar that has been found for it."""

    kind = "step-with"

    def mark(self) -> Mark:
        wanted = int(self.question.partition(" ")[0])
        if self.answer == NONE:
            return Mark("", not pillars_with(wanted), NONE)
        end = point_named(self.answer)
        if (found := squared_length(SPOOL, end)) != wanted:
            return Mark("", False, "fewer" if found < wanted else "more")
        twin = any(sorted(point_named(other)) == sorted(end) for other in self.details)
        return Mark("", not twin, "twin" if twin else None)


@dataclass(frozen=True)
class Seeking(Problem):
    wanted: int

    @classmethod
    def of(cls, wanted: int) -> Self:
        return cls(GRID, wanted)

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        ends, wanted = pillars_with(self.wanted), tiles(self.wanted)
        part = Part(
            StepMarker,
            str(self.wanted),
            "pillar",
            name_of(ends[0]) if ends else NONE,
            say("Find a step whose square has {tiles}.", tiles=wanted),
            say("Tap where it ends, if there is such a step."),
            {NONE: say("There is no such step")},
            {
                "fewer": say("That step’s square has too few. Is there a longer step?"),
                "more": say("That step’s square has too many. Is there a shorter step?"),
                "twin": say("That is your first step, turned. Is there a different one?"),
                None: say("Have you tried every pair of across and up?"),
            },
            keeps_misses=False,
            patience=6,
        )
        yield part
        if ends[1:]:
            other = next(end for end in ends if sorted(end) != sorted(point_named(passed[0])))
            yield part._replace(
                question=f"{self.wanted} {passed[0]}",
                solution=name_of(other),
                asking=say("Find a different step whose square has {tiles}.", tiles=wanted),
                aside=say("Yes, that is one. The same step turned does not count."),
            )

    def conclusion(self, passed: Sequence[str]) -> tuple[str, str]:
        if passed[0] == NONE:
            below, above = neighbours_of(self.wanted)
            jump = say("The squares jump from {below} tiles to {above}.", below=below, above=above)
            return say("Yes! No step’s square has {tiles}.", tiles=tiles(self.wanted)), jump
        workings = "; ".join(tiles_of(SPOOL, point_named(end), "times") for end in passed)
        return say("A true tie: they are just as long!") if passed[1:] else say("Yes!"), workings

    def figure(self, working: Working) -> Figure:
        tried = [point_named(one) for one in working.wrong if one != NONE]
        ends = [*(point_named(one) for one in working.passed if one != NONE), *tried[-1:]]
        steps = [(SPOOL, end) for end in ends if end != SPOOL]
        shapes: list[Shape] = hall_with(GRID, steps)
        labels = Labels(Extent.of(GRID))
        # Each pillar that was tried keeps its number, so that the search can close in.
        numbered, near = tried[:], tuple[int, ...]()
        if NONE in working.passed:
            near = neighbours_of(self.wanted)
            numbered = [end for end in GRID.points() if squared_length(SPOOL, end) <= near[1]]
        elif NONE in working.wrong:
            # Numbers along a thread would look like a ruler's.
            row = int(any(not up for _, up in ends))
            numbered += [(across, row) for across in range(1, GRID.width)]
        for end in sorted({*numbered} - {SPOOL, *ends}):
            count = squared_length(SPOOL, end)
            shapes.append(labels.tag(str(count), [end], "sum" if count in near else ""))
        for number, (_, (x, y)) in enumerate(steps):
            words = tiles(squared_length(SPOOL, (x, y)))
            legs = (
                *leg_lines((SPOOL, (x, y))),
                labels.square_tag(words, [(x, y + 0.5), (x, y - 0.5)], ""),
            )
            shapes.append(Group(legs, f"p{number}"))
        spool = Group((Token(SPOOL, "hole"), Token(SPOOL, "spool-0", role="spool")), "p0")
        return Figure(GRID, [*shapes, spool])

    def describe(self, working: Working) -> str:
        return say("The spool is at {point}.", point=name_of(SPOOL))

    def has_grip(self, working: Working, point: Point) -> bool:
        return point == SPOOL

    def landmarks(self, working: Working) -> dict[Point, str]:
        tried = (point_named(one) for one in (*working.passed, *working.wrong) if one != NONE)
        return {end: tiles(squared_length(SPOOL, end)) for end in tried} | {SPOOL: say("spool")}
