from typing import Self

from dothall.core.links import Link
from dothall.games.ariadne.step_book import LAST_NUMBER
from dothall_page.routing.route import Route, no_such_screen


class _InTheBook(Route):
    shows_own_work = True
    number: int = 0

    @classmethod
    def read(cls, link: Link) -> Self:
        route = super().read(link)
        if route.number > LAST_NUMBER:
            raise no_such_screen(f"{cls.verb} {route.number}")
        return route


class BookRoute(_InTheBook):
    """This opens the Book at the page that has a number, or else at its first."""

    back_to = "games"


class BookSlotRoute(_InTheBook):
    """This opens one number's slot."""

    @property
    def parent(self) -> Route:
        return BookRoute(self.number)
