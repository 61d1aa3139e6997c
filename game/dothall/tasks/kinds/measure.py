"""Each pupil measures different squares, and the class's table fills by across and up.

A pupil may go on past the goal, through the rest of the table, as one who works alone should.
"""

from collections.abc import Iterator

from dothall.core.words import phrase, say, say_count
from dothall.problems.area import BOX, EITHER
from dothall.problems.table import ACROSS, CELLS, Tabling, cell_name
from dothall.questions.dealing import Form
from dothall.tasks.fields import NumberField, TaskField
from dothall.tasks.problems import ProblemsTask
from dothall.tasks.task import RoundMarks
from dothall.work import Round

#: Each three in turn grow in size, and four pupils with three each have them all.
_SLANTED = (
    (1, 1), (3, 2), (4, 3), (2, 1), (1, 3), (4, 2), (1, 2), (4, 1), (3, 3), (2, 2), (3, 1), (2, 3),
)  # fmt: skip


class MeasureTask(ProblemsTask):
    kind, label = "measure", phrase("A table of squares")
    marks_every_answer = pools_squares = True
    telling_answer = -1
    most_rounds = len(CELLS)
    amount: int = 4

    def own_fields(self) -> Iterator[TaskField]:
        yield NumberField("amount", say("How many"), range(2, 8))

    @property
    def goal(self) -> int:
        return self.amount

    @property
    def about(self) -> str:
        return say_count("{count} square", "{count} squares", self.goal)

    def cells(self, seed: str) -> list[Form]:
        """List the table in a pupil's order: a straight step, some slanted ones, and the rest.

        The seeds of a class's pupils are numbered in turn, so that neighbours get different ones.
        """
        pupil, each = int(seed.split("/")[1]) if seed else 0, self.amount - 1
        slanted = (_SLANTED[(pupil * each + turn) % len(_SLANTED)] for turn in range(each))
        return [*dict.fromkeys((CELLS[pupil % len(ACROSS)], *slanted, *CELLS))]

    def problem(self, seed: str, number: int) -> Tabling:
        further = number >= self.goal
        return Tabling.of(*self.cells(seed)[number], BOX if further else EITHER, further)

    def thumbnail(self) -> str:
        return "face-practice"

    def mark(self, seed: str, number: int, one: Round) -> RoundMarks:
        square = self.problem(seed, number).square
        marks = super().mark(seed, number, one)
        return marks._replace(board=cell_name(*square.legs), number=square.tiles)
