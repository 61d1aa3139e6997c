"""What a child is in the middle of on a board: aiming, keying in a sum, or reading a refusal."""

from collections.abc import Callable
from copy import copy
from functools import lru_cache
from typing import Any

from dothall import IllegalMove
from dothall.core.grid import Point
from dothall.core.guide import Guide
from dothall.core.position import Position
from dothall.questions.attempts import Attempt
from dothall.questions.quiz import Quiz
from dothall.registry import GAMES
from dothall_page.actions import Action, Drag, Press, Preview, Tap
from dothall_page.board.aim import Aim
from dothall_page.board.cursor import Cursor, KeyIn, LetGo, MoveCursor, board_key
from dothall_page.platform.display import Display
from dothall_page.state.settings import Settings

BOARD_ACTIONS = (Press, Tap, Drag, Preview, KeyIn, MoveCursor, LetGo)


class BoardInput:
    def __init__(
        self,
        position: Position,
        settings: Settings,
        display: Display,
        asks_sums: bool = True,
        on_attempt: Callable[[Attempt], None] = lambda _: None,
    ) -> None:
        """`on_attempt` hears of each answer and each refused move."""
        self._settings, self._asks_sums, self._on_attempt = settings, asks_sums, on_attempt
        self._cursor = Cursor(display)
        self.start_from(position)

    @property
    def guide(self) -> Guide[Any]:
        return GAMES[self.position.game].guide

    @property
    def cursor(self) -> Point:
        return self._cursor.on(self.position.grid)

    def start_from(self, position: Position) -> None:
        self.position, self.aim = position, Aim(position)
        self.refused: IllegalMove | None = None
        self.quiz: Quiz | None = None
        self._quizzed_move = ""
        self._refusals = 0

    def act(self, action: Action, my_turn: bool) -> Position | None:
        """The position after the child's move, once they have made a legal one."""
        # When the game is over, anyone can ask about a single point.
        taking = self.position.points_per_move == 1 if self.position.over else my_turn
        match action:
            case MoveCursor(point):
                self._cursor.move_to(point)
            case LetGo():
                self.aim, self.refused, self.quiz = Aim(self.position), None, None
            case Preview(start, end):
                self.aim.preview(start if taking else None, end)
            case Tap(point, echo) if taking:
                if not echo:
                    self.refused = None
                return self._try(self.aim.tap(point, echo))
            case Drag(start, end) if taking:
                return self._try(self.aim.drag(start, end))
            case KeyIn(key) if taking and self.quiz:
                self.quiz, attempt = self.quiz.pressed(key)
                if attempt:
                    self._on_attempt(attempt)
                if not self.quiz.parts:
                    self.quiz = None
                    return self._play(self._quizzed_move)
        return None

    def foreseen(self, point: Point) -> Position | None:
        """Where a tap on a point would lead, if that is a legal move."""
        move = copy(self.aim).tap(point, echo=False)
        try:
            return _after(self.position, move) if move else None
        except IllegalMove:
            return None

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return board_key(key, point, self.position.grid, keying=bool(self.quiz))

    def _try(self, move: str | None) -> Position | None:
        if move is None or (self.quiz and move == self._quizzed_move):
            return None
        self.refused = self.quiz = None
        sums = self._settings.current["sums"] if self._asks_sums else "shown"
        if sums != "shown" and (step := self.guide.measured(self.position, move)):
            self.quiz, self._quizzed_move = Quiz.on(step, counting=sums == "counted"), move
            return None
        return self._play(move)

    def _play(self, move: str) -> Position | None:
        position = self.position
        try:
            after = _after(position, move)
        except IllegalMove as error:
            self.refused = self.guide.why_not(position, move, error, self._settings.draw_options)
            if not position.over:
                self._on_attempt(Attempt("refused", position.code, move, self._refusals))
                self._refusals += 1
            return None
        self.start_from(position)
        return after


@lru_cache(maxsize=2)
def _after(position: Position, move: str) -> Position:
    return position.play(move)
