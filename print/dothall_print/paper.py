import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from dothall.core.words import file_stem
from dothall_print.ink import Area, Ink

T = TypeVar("T")

MARGIN = 12.0
#: The footer is a strip this high at the foot of every page, inside the margin.
FOOTER = 6.0

# Letter is the usual size in these regions, according to the Unicode CLDR's paperSize data.
LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


class Paper(NamedTuple):
    width: float
    height: float

    @property
    def inside(self) -> Area:
        """Return the area to print on, above the footer and a line's width inside the margins."""
        edge = MARGIN + 0.6
        return Area(edge, edge, self.width - 2 * edge, self.height - 2 * edge - FOOTER)

    @property
    def turned(self) -> "Paper":
        return Paper(self.height, self.width)


PAPERS = {"a4": Paper(210, 297), "letter": Paper(215.9, 279.4)}


class Document(NamedTuple):
    title: str
    language: str
    paper: Paper
    pages: list[tuple[Ink, ...]]

    @property
    def file_name(self) -> str:
        return f"{file_stem(re.sub('★+', lambda stars: str(len(stars[0])), self.title))}.pdf"


def paper_for(locale: str) -> str:
    """Return the name of the usual paper in a locale such as "en-US"."""
    subtags = locale.upper().replace("_", "-").split("-")[1:]
    return "letter" if set(subtags) & set(LETTER_REGIONS.split()) else "a4"


def for_each_page(pages: list[tuple[Ink, ...]], make: Callable[[tuple[Ink, ...]], T]) -> list[T]:
    """Make something of each page. Copies of a page are one object, and share one result."""
    distinct = {id(page): page for page in pages}
    made = {key: make(page) for key, page in distinct.items()}
    return [made[id(page)] for page in pages]
