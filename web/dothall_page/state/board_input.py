"""What a child is in the middle of on a board: aiming, keying in a sum, or reading a refusal."""

from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from dothall import IllegalMove
from dothall.grid import Point, name_of
from dothall.guide import Guide
from dothall.position import Position
from dothall.registry import GAMES
from dothall_page.actions import Action, Drag, Press, Preview, Tap
from dothall_page.platform.display import Display
from dothall_page.state.aim import Aim
from dothall_page.state.quiz import Quiz
from dothall_page.state.settings import Settings

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


@dataclass(frozen=True)
class KeyIn(Action):
    """On the keypad: a digit, Backspace or Enter."""

    key: str


@dataclass(frozen=True)
class MoveCursor(Action):
    point: Point


class LetGo(Action):
    pass


BOARD_ACTIONS = (Press, Tap, Drag, Preview, KeyIn, MoveCursor, LetGo)


class BoardInput:
    def __init__(self, position: Position, settings: Settings, display: Display) -> None:
        self._settings, self._display = settings, display
        #: The one point that Tab reaches.
        self.cursor: Point = (0, 0)
        self.start_from(position)

    @property
    def guide(self) -> Guide[Any]:
        return GAMES[self.position.game].guide

    def start_from(self, position: Position) -> None:
        self.position, self.aim = position, Aim(position)
        self.refused: IllegalMove | None = None
        self.quiz: Quiz | None = None
        if not position.grid.holds(self.cursor):
            self.cursor = (0, 0)

    def act(self, action: Action, my_turn: bool) -> Position | None:
        """The position after the child's move, once they have made a legal one."""
        # When the game is over, a single point can still be asked about.
        taking = my_turn and (self.position.points_per_move == 1 or not self.position.over)
        match action:
            case MoveCursor(point):
                self.cursor = point
                self._display.focus(f'[data-point="{name_of(point)}"]')
            case LetGo():
                self.start_from(self.position)
            case Preview(start, end):
                self.aim.preview(start if taking else None, end)
            case Tap(point, echo) if taking:
                if not echo:
                    self.refused = None
                return self._attempt(self.aim.tap(point, echo))
            case Drag(start, end) if taking:
                return self._attempt(self.aim.drag(start, end))
            case KeyIn(key) if taking and self.quiz and self.quiz.press(key):
                move, self.quiz = self.quiz.move, None
                return self._play(move)
        return None

    def foreseen(self, point: Point) -> Position | None:
        """Where a tap on a point would lead, if that is a legal move."""
        move = copy(self.aim).tap(point, echo=False)
        try:
            return _after(self.position, move) if move else None
        except IllegalMove:
            return None

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        """`point` is the one that has the focus, if any does."""
        if key == "Escape":
            return LetGo()
        if self.quiz and (key.isdecimal() or key == "Backspace" or (point and key == "Enter")):
            return KeyIn(key)
        if point and key in _ARROWS:
            x, y = (at + step for at, step in zip(point, _ARROWS[key], strict=True))
            return MoveCursor((x, y) if self.position.grid.holds((x, y)) else point)
        return Tap(point) if point and key in ("Enter", " ") else None

    def _attempt(self, move: str | None) -> Position | None:
        if move is None:
            return None
        self.refused = self.quiz = None
        if self._settings.current["sums"] == "asked" and (
            question := self.guide.question(self.position, move, self._settings.draw_options)
        ):
            self.quiz = Quiz(move, question)
            return None
        return self._play(move)

    def _play(self, move: str) -> Position | None:
        try:
            after = _after(self.position, move)
        except IllegalMove as error:
            options = self._settings.draw_options
            self.refused = self.guide.why_not(self.position, move, error, options)
            return None
        self.start_from(self.position)
        return after


@lru_cache(maxsize=2)
def _after(position: Position, move: str) -> Position:
    return position.play(move)
