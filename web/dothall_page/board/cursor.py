"""A keyboard can work a board: Tab reaches one point, the arrows move on, and Enter taps."""

from dothall.core.grid import Grid, Point, name_of
from dothall_page.actions import Action, Drag, Press, Preview, Tap
from dothall_page.platform.display import Display

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


class MoveCursor(Action):
    point: Point


class KeyIn(Action):
    """A digit, a sign, Backspace or Enter has been pressed on the keypad."""

    key: str


class LetGo(Action):
    pass


class Cursor:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._point: Point = (0, 0)

    def on(self, grid: Grid) -> Point:
        return self._point if grid.holds(self._point) else (0, 0)

    def move_to(self, point: Point) -> None:
        self._point = point
        self._display.focus(f'[data-point="{name_of(point)}"]')


def board_key(key: str, point: Point | None, grid: Grid, keying: bool = False) -> Action | None:
    """Return a key's action, given the focused point and whether a number is being keyed in."""
    if key == "Escape":
        return LetGo()
    if keying and (key in (*"0123456789+=", "Backspace", "Enter")):
        return KeyIn(key)
    if point and key in _ARROWS:
        x, y = (at + step for at, step in zip(point, _ARROWS[key], strict=True))
        return MoveCursor((x, y) if grid.holds((x, y)) else point)
    return Tap(point) if point and key in ("Enter", " ") else None


#: These are all the actions that fingers and keys make on a board.
BOARD_ACTIONS = (Press, Tap, Drag, Preview, KeyIn, MoveCursor, LetGo)
