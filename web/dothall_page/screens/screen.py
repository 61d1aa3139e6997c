"""What the app asks of every screen."""

from abc import ABC, abstractmethod

from dothall.grid import Point
from dothall.markup import Markup
from dothall_page.screens.navigation import Navigation


class Screen(Navigation, ABC):
    @abstractmethod
    def view(self) -> Markup:
        """The whole screen, as it should look now."""

    def enter(self) -> None:
        """Start any timers or thinking. They are called off when the screen is left."""
        return

    @property
    def aiming(self) -> bool:
        return False

    def preview(self, start: Point | None, end: Point | None) -> bool:
        return False

    def drag(self, start: Point, end: Point) -> None:
        return

    def tap(self, point: Point, echo: bool) -> None:
        return

    def key(self, key: str, point: Point | None) -> bool:
        """A key was pressed, perhaps on a point of the board. True if it was for us."""
        return False

    def take_file(self, content: bytes) -> None:
        return
