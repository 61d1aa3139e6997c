"""A puzzle's board shows the child's try, the reply that beats a wrong one, and any hint."""

from collections.abc import Callable
from typing import Any

from dothall.core.game import Game, Puzzle
from dothall.core.grid import move_points
from dothall.core.markup import Markup
from dothall.core.pictures.marks import coordinates, quarter_holding, suggestion
from dothall.core.pictures.shapes import Circle, Shape
from dothall.core.position import Position
from dothall.core.words import say
from dothall.games.ariadne.puzzle_words import depth_of
from dothall.registry import GAMES
from dothall_page.actions import Action, Drag, Preview, Tap
from dothall_page.board.playable_board import PlayableBoard
from dothall_page.board.players import badge
from dothall_page.routing import Region, Visit
from dothall_page.state.games.match import RIVAL_PAUSE_MILLISECONDS, Player, Status


class PuzzleBoard(PlayableBoard):
    """One hint shades a part of the board, and a second gives the answer."""

    def __init__(
        self, visit: Visit, game: Game, on_try: Callable[[str], None], asks_sums: bool = True
    ) -> None:
        """Tell `on_try` of each move that the child tries, once it is on the board."""
        super().__init__(visit, game.standard, self._moved, self._takes_a_try, asks_sums=asks_sums)
        self._jobs, self._on_try = visit.jobs, on_try
        #: This is None while the puzzle is being made.
        self.puzzle: Puzzle[Any] | None = None

    def act(self, action: Action) -> bool:
        """After a wrong move, take a tap or a drag as another try from the puzzle's start."""
        if self.puzzle and self.tried and not self.solved:
            match action:
                case Tap(point, echo=False) if point not in move_points(self.tried[0]):
                    self.pose(self.puzzle)
                case Drag(start) | Preview(start) if start in self.puzzle.position.anchors:
                    self.pose(self.puzzle)
                case Tap() | Drag() | Preview():
                    return True
        return super().act(action)

    def _takes_a_try(self) -> bool:
        return bool(self.puzzle) and not self.tried

    def _moved(self, after: Position) -> None:
        self.start_from(after)
        self._on_try(after.moves[-1])
        self.reply_if_wrong()

    def badges(self, other: Markup) -> list[Region | Markup]:
        """Put the child's badge beside another, on the side where their ladder of steps stands."""
        seat = self.puzzle.position.player if self.puzzle else 0
        own = badge(self.position, seat, Player(say("You")), self.options)
        return [own, other] if seat == 0 else [other, own]

    def pose(self, puzzle: Puzzle[Any] | None) -> None:
        self._jobs.cancel("reply")
        self.puzzle = puzzle
        if puzzle:
            self.start_from(puzzle.position)

    @property
    def tried(self) -> tuple[str, ...]:
        """Return the child's move, if they have made one, and then any reply that beats it."""
        return self.position.moves[len(self.puzzle.position.moves) :] if self.puzzle else ()

    @property
    def solved(self) -> bool:
        return self.puzzle is not None and self.tried == (self.puzzle.answer,)

    def reply_if_wrong(self) -> None:
        """Find and play the reply to a wrong move, if one is waiting for it."""
        position = self.position

        def found(reply: str) -> None:
            after = position.play(reply)
            self._jobs.later("reply", RIVAL_PAUSE_MILLISECONDS, lambda: self.start_from(after))

        if len(self.tried) == 1 and not self.solved and (puzzles := GAMES[position.game].puzzles):
            self._jobs.work("reply", puzzles.refute(position), found)

    def marks(self, hints: int) -> list[Shape]:
        """Ring the reply to a wrong move, and draw any hint, which is of use for the next try."""
        if not self.puzzle or len(self.tried) == 1:
            return []
        grid = self.position.grid
        marks: list[Shape] = [coordinates(grid)] if self.tried or hints > 1 else []
        if self.tried:
            marks.append(Circle(move_points(self.tried[1])[-1], 0.33, "pointed-out"))
        if hints:
            course = self.guide.course(self.puzzle.position, self.puzzle.answer)
            marks.append(quarter_holding(grid, course[-1]) if hints == 1 else suggestion(course))
        return marks

    def status(self, hints: int, instruction: str = "", beside_a_hint: str = "") -> Status:
        if not self.puzzle:
            return Status(say("Working it out…"))
        if self.solved:
            return Status(say("Yes! That is the only step that leads to a win."), won=True)
        if len(self.tried) == 1:
            return Status(say("Hmm…"))
        hint = say("Look in the shaded part.") if hints else ""
        if hints > 1:
            hint = say("Try the star: {move}.", move=self.puzzle.answer)
        if self.tried:
            beaten = say("The ringed reply, {move}, beats it.", move=self.tried[1])
            return Status(f"{say('Not that one.')} {hint or say('Tap another pillar.')}", beaten)
        if hint:
            return Status(hint, beside_a_hint if hints == 1 else "")
        return Status(
            say("Only one step leads to a win. Find it."),
            instruction or depth_of(self.puzzle.grade),
        )
