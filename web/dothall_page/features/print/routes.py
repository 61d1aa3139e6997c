from typing import Self
from urllib.parse import urlencode

from dothall.codes import load
from dothall.core.links import Link
from dothall_page.routing import OWN_LESSON, Location, Route


class PrintRoute(Route):
    """With no code, this leads to sheets for the board of this tablet's game."""

    by_name, personal = False, True
    words = (
        "sheet", "paper", "per-page", "pages", "with", "title", "grade", "seed", "start", "picture",
        "lesson",
    )  # fmt: skip
    code: str = ""
    #: These are as the command line has them, such as ("per-page", "4").
    options: tuple[tuple[str, str], ...] = ()

    @classmethod
    def read(cls, link: Link) -> Self:
        query, code = link.query, link.fragment
        if code.lower().startswith(OWN_LESSON):
            query, code = {**query, "lesson": code.lower()}, ""
        options = tuple((name, query[name]) for name in cls.words if name in query)
        return cls(code and load(code).code, options)

    @property
    def location(self) -> Location:
        """A title may name a child, so it follows the `#`, which a browser sends to no server."""
        options = {"sheet": "blank"} | dict(self.options)
        title = options.pop("title", "")
        query, code = Location(options, self.code).with_lesson_hidden()
        return Location(query, f"{code}?{urlencode({'title': title})}" if title else code)
