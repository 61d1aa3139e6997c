from typing import Self

from dothall.codes import load
from dothall.core.links import Link
from dothall_page.features.puzzles.routes import PuzzleRoute
from dothall_page.routing import OfALesson, Route, route_named


class ShareRoute(Route):
    back_to = "more"


class SharePuzzleRoute(Route):
    #: This is as in the puzzle's own address, and `code` is its position.
    puzzle: str
    code: str

    @classmethod
    def read(cls, link: Link) -> Self:
        position = load(link.fragment)
        puzzle = PuzzleRoute.read(link.to({"game": position.game}))
        return cls(f"{puzzle.grade}-{puzzle.seed}", position.code)

    @property
    def parent(self) -> Route:
        grade, seed = map(int, self.puzzle.split("-"))
        return PuzzleRoute(grade, seed, self.code.partition(":")[0])


class SharePitPuzzleRoute(Route):
    back_to = "pit-menu"
    shows_own_work, required = True, ("number",)
    number: int = 0


class SharePitMapRoute(Route):
    personal = True
    #: This is the map, as a link has it.
    code: str = ""
    #: The link names this kind of rival, if it is not empty.
    against: str = ""

    @property
    def parent(self) -> Route:
        return route_named("pit-menu", self.code, self.against)


class LabLinkRoute(Route):
    code: str = ""

    @property
    def parent(self) -> Route:
        return route_named("lab", self.code)


class ShareLessonRoute(OfALesson):
    pass


class FilesRoute(OfALesson):
    """With no lesson, the files that its screen makes open as the site does."""

    @property
    def parent(self) -> Route:
        return super().parent if self.lesson else route_named("teachers")
