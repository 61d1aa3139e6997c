"""Pointer events in, taps and drags out. Finger, pen and mouse all come this one way.

Only a lone pointer that goes down and comes up in one place is a tap. A second finger, or the
browser taking over to scroll or zoom, spoils the gesture.
"""

from collections.abc import Callable
from math import dist
from typing import NamedTuple, Protocol

from dothall.grid import Point

_SLIP_PIXELS = 24
_ECHO_PIXELS = 36
_ECHO_MILLISECONDS = 400
# A pointer that went down this long ago is a resting hand, or one whose release was never heard.
_RESTING_MILLISECONDS = 3000


class Pointer(NamedTuple):
    id: int
    x: float
    y: float
    time: float
    #: False for a second finger, and for any mouse button but the main one.
    main: bool = True
    #: The nearest point, if the pointer is over the board.
    point: Point | None = None
    #: Pixels from one point to the next.
    spacing: float = 100

    def near(self, other: "Pointer", pixels: float) -> bool:
        return dist((self.x, self.y), (other.x, other.y)) <= min(pixels, self.spacing * 0.7)


class Surface(Protocol):
    @property
    def aiming(self) -> bool:
        """Whether it wants to hear where a mouse or pen is hovering."""

    def preview(self, start: Point | None, end: Point | None) -> bool:
        """A drag from `start`, or with no start a hover, is at `end`. True if that shows."""

    def drag(self, start: Point, end: Point) -> None: ...

    def tap(self, point: Point, echo: bool) -> None:
        """An echo is the second half of a double tap, and must never make a move."""


class Gestures:
    """Each event's method says whether the screen may have changed."""

    def __init__(self, surface: Callable[[], Surface]) -> None:
        self._surface = surface
        self._down: dict[int, float] = {}
        self._press: Pointer | None = None
        self._slipped = False
        self._release: Pointer | None = None

    @property
    def watching(self) -> bool:
        """Whether a pointer's movement could matter just now."""
        return self._press is not None or self._surface().aiming

    def down(self, pointer: Pointer) -> bool:
        self._down = {
            other: since
            for other, since in self._down.items()
            if other != pointer.id and pointer.time - since < _RESTING_MILLISECONDS
        }
        alone = pointer.main and not self._down
        self._down[pointer.id] = pointer.time
        changed = self.forget()
        self._press = pointer if alone and pointer.point else None
        return changed

    def move(self, pointer: Pointer) -> bool:
        press = self._press
        if not (press and press.id == pointer.id):
            return not self._down and self._surface().preview(None, pointer.point)
        self._slipped = self._slipped or not pointer.near(press, _SLIP_PIXELS)
        return self._slipped and self._surface().preview(press.point, pointer.point)

    def up(self, pointer: Pointer) -> bool:
        self.move(pointer)
        press, slipped, before, self._release = self._press, self._slipped, self._release, pointer
        changed = self.cancel(pointer.id)
        if not (press and press.id == pointer.id and press.point and pointer.point):
            return changed
        if slipped:
            self._surface().drag(press.point, pointer.point)
        else:
            soon = before is not None and press.time - before.time < _ECHO_MILLISECONDS
            echo = bool(soon and before and press.near(before, _ECHO_PIXELS))
            self._surface().tap(pointer.point, echo)
        return True

    def cancel(self, pointer_id: int) -> bool:
        self._down.pop(pointer_id, None)
        return self._press is not None and self._press.id == pointer_id and self.forget()

    def forget(self) -> bool:
        self._press, self._slipped = None, False
        return self._surface().preview(None, None)
