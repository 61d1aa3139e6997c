"""The pupil solves a set number of their own puzzles."""

from typing import Any

from dothall.core.game import Puzzle
from dothall.core.markup import Markup
from dothall.core.pausable import Pausable
from dothall.core.words import say
from dothall.tasks.kinds.puzzle import PuzzleTask
from dothall.tasks.task import STUCK
from dothall_page.actions import Action
from dothall_page.board.answering import NextQuestion
from dothall_page.board.puzzle_board import PuzzleBoard
from dothall_page.features.lesson_player.current_task import CurrentTask
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS, TaskScreen
from dothall_page.routing import Region, Visit
from dothall_page.widgets.controls import tool


@TASK_SCREENS.register(PuzzleTask)
class PuzzlesScreen(TaskScreen[PuzzleTask]):
    """There is no Hint to press, which would spoil a first try. Help comes after misses."""

    def __init__(self, visit: Visit, current: CurrentTask[PuzzleTask]) -> None:
        super().__init__(visit, current)
        self._part = self._board = PuzzleBoard(
            visit, current.task.game, self._tried, asks_sums=False
        )

    def _resume(self) -> None:
        self._set(0)

    def _set(self, number: int) -> None:
        self._go_to(number)
        self._board.pose(None)
        self._visit.jobs.work("puzzle", self._first_unsolved(number), self._made)

    def _first_unsolved(self, start: int) -> Pausable[Puzzle[Any]]:
        """Go on to the first unsolved puzzle, since merged work may have later ones solved."""
        for number in range(start, self._task.goal):
            puzzle = yield from self._go_to(number).puzzle(self._current.seed, number)
            if puzzle.answer not in self._round.answers:
                break
        return puzzle

    def _made(self, puzzle: Puzzle[Any]) -> None:
        self._board.pose(puzzle)
        if puzzle.answer in self._round.answers:
            self._board.start_from(puzzle.position.play(puzzle.answer))
        if self._board.solved and not self._last:
            self._set(self._number + 1)

    def act(self, action: Action) -> None:
        if not isinstance(action, NextQuestion):
            super().act(action)
        elif self._board.puzzle:
            self._made(self._board.puzzle)

    def _tried(self, move: str) -> None:
        self._keep(move, self._board.solved, len(self._round.answers))

    def view(self) -> Region:
        current = self._current
        # The second hint, which is the answer, comes once they are stuck.
        hints = max(0, len(self._round.answers) - (STUCK - 2))
        return self._board.stage(
            "lesson-puzzle",
            current.task.title,
            top=self._board.badges(current.badge(f"{self._number + 1}/{current.task.goal}")),
            status=self._board.status(hints, current.words),
            marks=self._board.marks(hints),
            offers=self._offers(),
            tools=[current.way_out()],
        )

    def _offers(self) -> list[Markup]:
        if self._board.solved and self._last:
            return [self._current.onward()]
        if self._board.solved:
            return [tool(say("Next puzzle"), NextQuestion(), "next", cls="main")]
        again = tool(say("Try again"), NextQuestion(), "undo", cls="main")
        return [again] if self._board.tried else []
