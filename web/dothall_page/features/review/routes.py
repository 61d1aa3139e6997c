from typing import Self

from dothall.codes import load
from dothall.core.links import Link
from dothall_page.routing import InRoom, Route, position_in, word_in


class PasteRoute(Route):
    back_to = "games"


class ReviewRoute(InRoom):
    keeps_lesson_settings, unwritten = True, ("names",)
    code: str = ""
    #: These are the players' names, if the screen that opens the review knows them.
    names: tuple[str, ...] = ()

    @classmethod
    def read(cls, link: Link) -> Self:
        return cls(link.query.get("room", ""), position_in(link).code)


class TryOutRoute(InRoom):
    keeps_lesson_settings = True
    code: str = ""
    #: This move is shown with a star.
    better: str = ""

    @classmethod
    def read(cls, link: Link) -> Self:
        return cls(link.query.get("room", ""), load(link.fragment).code, word_in(link, "better"))
