"""A set number of the pupil's own puzzles."""

from typing import Any

from dothall.core.game import Puzzle
from dothall.core.grid import Point
from dothall.core.markup import Markup
from dothall.core.position import Position
from dothall.core.slices import Work
from dothall.core.words import say
from dothall.lessons.marking import STUCK
from dothall.lessons.questions import puzzle_for
from dothall_page.actions import Action
from dothall_page.board.answering import NextQuestion
from dothall_page.board.playable_board import BOARD_ACTIONS, BoardInput
from dothall_page.board.players import badge
from dothall_page.board.puzzle_board import PuzzleBoard
from dothall_page.board.tools import play_stage
from dothall_page.features.lesson_player.current_task import TaskErrand
from dothall_page.features.lesson_player.task_screen import TaskScreen
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Visit
from dothall_page.state.games.match import Player
from dothall_page.state.settings import Settings
from dothall_page.widgets.controls import tool


class PuzzlesScreen(TaskScreen):
    """There is no Hint to press, which would spoil a first try. Help comes after misses."""

    def __init__(
        self, visit: Visit, errand: TaskErrand, settings: Settings, board_input: BoardInput
    ) -> None:
        super().__init__(visit, errand, settings)
        self._input, self._board = board_input, PuzzleBoard(board_input, visit.tasks)

    def _take_up(self) -> None:
        self._set(0)

    def _set(self, number: int) -> None:
        self._number, self._round = number, self._errand.round(number)
        self._board.pose(None)
        self._visit.tasks.work("puzzle", self._first_unsolved(number), self._made)

    def _first_unsolved(self, start: int) -> Work[Puzzle[Any]]:
        """Go on to the first unsolved puzzle, since merged work may have later ones solved."""
        errand = self._errand
        for number in range(start, errand.task.goal):
            self._number, self._round = number, errand.round(number)
            task = errand.task.shifted(self._round.shift)
            puzzle = yield from puzzle_for(task, errand.seed, number)
            if puzzle.answer not in self._round.answers:
                break
        return puzzle

    def _made(self, puzzle: Puzzle[Any]) -> None:
        self._board.pose(puzzle)
        if puzzle.answer in self._round.answers:
            self._input.start_from(puzzle.position.play(puzzle.answer))
        if self._board.solved and not self._last:
            self._set(self._number + 1)

    @property
    def _last(self) -> bool:
        return self._number + 1 == self._errand.task.goal

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return self._input.action_for_key(key, point)

    def act(self, action: Action) -> None:
        if isinstance(action, NextQuestion):
            if self._board.puzzle:
                self._made(self._board.puzzle)
        elif not isinstance(action, BOARD_ACTIONS):
            super().act(action)
        elif after := self._input.act(action, self._board.takes_a_move):
            self._moved(after)

    def _moved(self, after: Position) -> None:
        self._input.start_from(after)
        misses = None if self._board.solved else len(self._round.answers)
        self._round = self._errand.tried(self._number, self._round, after.moves[-1], misses)
        self._up_to_date()
        self._board.answer_back()

    def view(self) -> Region:
        errand, seat = self._errand, self._board.seat
        # The second hint, which is the answer, comes once they are stuck.
        hints = max(0, len(self._round.answers) - (STUCK - 2))
        own = badge(self._input.position, seat, Player(say("You")))
        other = errand.badge(f"{self._number + 1}/{errand.task.goal}")
        return play_stage(
            "lesson-puzzle",
            errand.task.title,
            self._input,
            self._settings.draw_options,
            top=[own, other] if seat == 0 else [other, own],
            news=self._board.news(hints, errand.words),
            marks=self._board.marks(hints),
            offers=self._offers(),
            tools=[errand.way_out()],
        )

    def _offers(self) -> list[Markup]:
        if self._board.solved and self._last:
            return [self._errand.onward()]
        if self._board.solved:
            return [tool(say("Next puzzle"), NextQuestion(), "next", cls="main")]
        return (
            [tool(say("Try again"), NextQuestion(), "undo", cls="main")]
            if self._board.tried
            else []
        )
