import re
from typing import Self

from dothall.core.errors import BadCode
from dothall.core.game import Game
from dothall.core.links import Link
from dothall.core.words import quoted, say
from dothall.registry import FIRST_GAME
from dothall_page.routing import InRoom, Location, OfAGame, Route, game_in, position_in, route_named


class PuzzleRoute(Route):
    """A puzzle's address names its grade and seed, as in `?puzzle=2-17`."""

    by_name, words, shows_own_work = False, ("puzzle",), True
    grade: int
    seed: int
    game: str = FIRST_GAME.name
    #: A child may do a puzzle while waiting in this room.
    room: str = ""

    @classmethod
    def read(cls, link: Link) -> Self:
        game, name = game_in(link), link.query.get("puzzle", "")
        found = re.fullmatch(r"([0-9])-([0-9]{1,9})", name.strip())
        if not (found and game.puzzles and int(found[1]) in game.puzzles.grades):
            raise BadCode(say("There is no puzzle called {name}.", name=quoted(name)))
        return cls(int(found[1]), int(found[2]), game.name, link.query.get("room", ""))

    @classmethod
    def of_the_day(cls, game: Game, today: int) -> Self:
        assert game.puzzles
        grades = game.puzzles.grades
        return cls(grades[len(grades) // 2], today, game.name)

    @property
    def in_room(self) -> str:
        return self.room

    @property
    def parent(self) -> Route:
        return route_named("room", self.room) if self.room else route_named("map", self.game)

    @property
    def way_back(self) -> str:
        return "" if self.room else say("My puzzle")

    @property
    def location(self) -> Location:
        game = {} if self.game == FIRST_GAME.name else {"game": self.game}
        room = {"room": self.room} if self.room else {}
        return Location({"puzzle": f"{self.grade}-{self.seed}"} | game | room)


class RecordsRoute(OfAGame):
    @property
    def parent(self) -> Route:
        return route_named("map", self.game)


class OpenQuestionRoute(InRoom):
    keeps_lesson_settings = True
    #: This is the code of the board, or of a finished game on it.
    code: str = ""

    @classmethod
    def read(cls, link: Link) -> Self:
        return cls(link.query.get("room", ""), position_in(link).code)

    @property
    def parent(self) -> Route:
        return super().parent if self.room else route_named("map", self.code.partition(":")[0])
