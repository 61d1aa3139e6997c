"""The pupil fills in a table of best scores, on boards of one width up to the task's `board`.

A round's first answer is its board's length. An empty round means that the table is on show.
"""

from collections.abc import Iterator, Sequence

from dothall.core.grid import Grid
from dothall.core.words import labelled, phrase, say, say_count
from dothall.tasks.boards import STRIPS
from dothall.tasks.fields import NumberField, TaskField
from dothall.tasks.kinds.solitaire import SolitaireTask
from dothall.work import Round


class TableTask(SolitaireTask):
    kind, label = "table", phrase("Fill in the table")
    board_label = phrase("Longest board")
    board: str = "solitaire:2x8"
    amount: int = 3

    def boards_on_offer(self) -> list[str]:
        return STRIPS

    def own_fields(self) -> Iterator[TaskField]:
        yield from super().own_fields()
        yield NumberField("amount", say("How many"), range(1, min(8, len(self.boards)) + 1))

    @property
    def title(self) -> str:
        return say(self.label)

    @property
    def about(self) -> str:
        boards = say_count("{count} board", "{count} boards", self.goal)
        return labelled(f"{self.start.grid.width}×n", boards)

    @property
    def boards(self) -> list[str]:
        rows, longest = self.start.grid
        return [f"{self.game.name}:{Grid(rows, n)}" for n in range(2, longest + 1)]

    @property
    def goal(self) -> int:
        return self.amount

    def progress(self, boards: Sequence[str]) -> int:
        return len({*boards})

    @property
    def most_rounds(self) -> int:
        return 2 * len(self.boards) + 1

    def new_round(self, board: str) -> Round:
        return Round(0, (board.rpartition("x")[2],))

    def is_a_game(self, one: Round) -> bool:
        return bool(one.answers)

    def board_and_moves(self, one: Round) -> tuple[str, tuple[str, ...]]:
        board = f"{self.board.rpartition('x')[0]}x{one.answers[0]}" if one.answers else self.board
        if board not in self.boards:
            raise ValueError(f"{board} is not in the table.")
        return board, one.answers[1:]
