"""A puzzle on the board: the child's try, the reply that beats a wrong one, and any hint."""

from typing import Any

from dothall.core.game import Puzzle
from dothall.core.grid import move_points
from dothall.core.pictures.marks import coordinates, somewhere_near, suggestion
from dothall.core.pictures.shapes import Circle, Shape
from dothall.core.words import say, say_count
from dothall.registry import GAMES
from dothall_page.board.playable_board import BoardInput
from dothall_page.state.games.match import RIVAL_PAUSE_MILLISECONDS, News
from dothall_page.state.jobs import Tasks


class PuzzleBoard:
    """One hint shades a part of the board, and a second gives the answer."""

    def __init__(self, board_input: BoardInput, tasks: Tasks) -> None:
        self._input, self._tasks = board_input, tasks
        #: None while it is being made.
        self.puzzle: Puzzle[Any] | None = None

    def pose(self, puzzle: Puzzle[Any] | None) -> None:
        self._tasks.cancel("reply")
        self.puzzle = puzzle
        if puzzle:
            self._input.start_from(puzzle.position)

    @property
    def seat(self) -> int:
        return self.puzzle.position.player if self.puzzle else 0

    @property
    def tried(self) -> tuple[str, ...]:
        """The child's move, and then the reply that beats it."""
        return self._input.position.moves[len(self.puzzle.position.moves) :] if self.puzzle else ()

    @property
    def takes_a_move(self) -> bool:
        return bool(self.puzzle) and not self.tried

    @property
    def solved(self) -> bool:
        return self.puzzle is not None and self.tried == (self.puzzle.answer,)

    def answer_back(self) -> None:
        """If a wrong move is waiting for its reply."""
        position = self._input.position

        def found(reply: str) -> None:
            after = position.play(reply)
            self._tasks.later(
                "reply", RIVAL_PAUSE_MILLISECONDS, lambda: self._input.start_from(after)
            )

        if len(self.tried) == 1 and not self.solved and (puzzles := GAMES[position.game].puzzles):
            self._tasks.work("reply", puzzles.refute(position), found)

    def marks(self, hints: int) -> list[Shape]:
        position = self._input.position
        if len(self.tried) > 1:
            reply = Circle(move_points(self.tried[1])[-1], 0.33, "pointed-out")
            return [coordinates(position.grid), reply]
        if self.tried or not (self.puzzle and hints):
            return []
        course = self._input.guide.course(position, self.puzzle.answer)
        if hints == 1:
            return [somewhere_near(position.grid, course[-1])]
        return [coordinates(position.grid), suggestion(course)]

    def news(self, hints: int, instruction: str = "", beside_a_hint: str = "") -> News:
        if not self.puzzle:
            return News(say("Working it out…"))
        if self.solved:
            return News(say("Yes! That is the only step that wins."), won=True)
        if len(self.tried) > 1:
            beaten = say("The ringed reply, {move}, beats it.", move=self.tried[1])
            return News(say("Not that one."), beaten)
        if self.tried:
            return News(say("Hmm…"))
        if hints == 1:
            return News(say("Look in the shaded part."), beside_a_hint)
        if hints:
            return News(say("Try the star: {move}.", move=self.puzzle.answer))
        depth = say_count(
            "It leaves the other thread stuck at once.",
            "The win takes {count} of your steps.",
            self.puzzle.grade,
        )
        return News(say("One step wins: find it."), instruction or depth)
