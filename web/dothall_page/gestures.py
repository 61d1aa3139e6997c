"""Pointer events in, taps out. Finger, pen and mouse all come this one way.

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
    def tap(self, point: Point, echo: bool) -> None:
        """An echo is the second half of a double tap, and must never make a move."""

    def touch(self, start: Point | None, now: Point | None) -> None:
        """Where a press began and where it is now; None for no press, or off the board."""


class Gestures:
    def __init__(self, surface: Callable[[], Surface]) -> None:
        self._surface = surface
        self._down: dict[int, float] = {}
        self._press: Pointer | None = None
        self._slipped = False
        self._release: Pointer | None = None

    @property
    def watching(self) -> bool:
        """Whether a pointer's movement could matter just now."""
        return self._press is not None

    def down(self, pointer: Pointer) -> None:
        self._down = {
            other: since
            for other, since in self._down.items()
            if other != pointer.id and pointer.time - since < _RESTING_MILLISECONDS
        }
        alone = pointer.main and not self._down
        self._down[pointer.id] = pointer.time
        self._press = pointer if alone and pointer.point else None
        self._slipped = False
        point = self._press.point if self._press else None
        self._surface().touch(point, point)

    def move(self, pointer: Pointer) -> None:
        press = self._press
        if press and press.id == pointer.id:
            self._slipped = self._slipped or not pointer.near(press, _SLIP_PIXELS)
            if self._slipped:
                self._surface().touch(None, None)

    def up(self, pointer: Pointer) -> None:
        self.move(pointer)
        press, before, self._release = self._press, self._release, pointer
        self.cancel(pointer.id)
        if press and press.id == pointer.id and pointer.point and not self._slipped:
            soon = before is not None and press.time - before.time < _ECHO_MILLISECONDS
            echo = bool(soon and before and press.near(before, _ECHO_PIXELS))
            self._surface().tap(pointer.point, echo)

    def cancel(self, pointer_id: int) -> None:
        self._down.pop(pointer_id, None)
        if self._press and self._press.id == pointer_id:
            self.forget()

    def forget(self) -> None:
        self._press = None
        self._surface().touch(None, None)
