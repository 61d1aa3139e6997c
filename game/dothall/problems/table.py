"""The pupil measures a square, and then finds its place in the table, by across and up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dothall.core.pictures.labels import Labels
from dothall.core.pictures.shapes import Extent, Group
from dothall.core.sums import tiles
from dothall.core.words import say
from dothall.games.ariadne.step_sum import leg_counts, leg_lines
from dothall.problems.area import Measuring
from dothall.problems.problem import Part, Working, keyed
from dothall.questions.steps_picture import Figure, hall_with

ACROSS, UP = range(1, 5), range(4)
CELLS = [(across, up) for up in UP for across in ACROSS]


def cell_name(across: int, up: int) -> str:
    """Return the key under which a class pools a square's tiles, as it does its best scores."""
    return f"square:{across}x{up}"


def cell_answer(across: int, up: int) -> str:
    return f"{across}x{up}"


def is_placing(working: Working) -> bool:
    """Whether the square has been measured, and the pupil is to pick its cell."""
    return bool((part := working.part) and cell_answer(*CELLS[0]) in part.choices)


@dataclass(frozen=True)
class Tabling(Measuring):
    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        yield from super().parts(passed)
        cells = {
            cell_answer(across, up): say("{across} across, {up} up", across=across, up=up)
            for across, up in CELLS
        }
        yield keyed(
            cell_answer(*self.square.legs),
            say(
                "The square covers {tiles}. Where does it go in the table?",
                tiles=tiles(self.square.tiles),
            ),
            say("How far across does the thick step go, and how far up?"),
            say("Count the thick step’s across and up."),
            cells,
        )

    def figure(self, working: Working) -> Figure:
        if working.part and not is_placing(working):
            return super().figure(working)
        grid, square = self.grid, self.square
        legs = leg_lines(square.step)
        if len(working.wrong) > 1:
            legs += leg_counts(square.step, Labels(Extent.of(grid)))
        helped = [Group(tuple(legs), "p0")] if working.wrong else []
        fill, thread = square.shapes()
        return Figure(grid, [fill, *hall_with(grid, []), thread, *helped, square.tag(grid)])
