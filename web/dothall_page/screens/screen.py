"""What every screen can do. Screens are imported when first opened, to keep start-up short."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from dothall.grid import Point
from dothall.markup import Markup

if TYPE_CHECKING:
    from dothall_page.app import App


class Screen(ABC):
    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def view(self) -> Markup:
        """The whole screen, as it should look now."""

    def enter(self) -> None:
        """Start any timers or thinking. They are called off when the screen is left."""
        return

    def tap(self, point: Point, echo: bool) -> None:
        return

    def do_dismiss(self) -> None:
        self.app.notices.clear()

    def do_resume(self) -> None:
        self.app.show_game()

    def do_games(self) -> None:
        from dothall_page.screens.packs import PacksScreen

        self.app.show(PacksScreen(self.app, self.app.table.sitting.game))
