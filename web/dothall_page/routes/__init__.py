"""Every screen's address, as a value. No screen is imported here.

A route is also an action: that of going there. A route's name and fields are written in its
address, so they are public: tests/test_routes.py lists them.
"""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from dothall.core.game import Game
from dothall.registry import FIRST_GAME
from dothall_page.actions import Action
from dothall_page.state.games.saved_game import PERSON
from dothall_page.state.records.learner import GAMES
from dothall_page.state.records.teacher import CLASS_MARKS
from dothall_page.storage.kinds import Kind

#: How the code of a teacher's own lesson starts.
OWN_LESSON = "lesson:"


class Location(NamedTuple):
    """A route's share of an address."""

    query: dict[str, str]
    fragment: str = ""


class Route(Action):
    once = True
    #: The archives that its screen is in.
    needs: ClassVar[tuple[str, ...]] = ()
    #: It shows someone's game, map or seat, so after a Reset, Back must not lead to it.
    personal: ClassVar[bool] = False

    @property
    def parent(self) -> "Route":
        """Where Back leads when this screen was reached by a link."""
        return Play()

    @property
    def reads(self) -> tuple[Kind, ...]:
        """The kinds of record that are kept on demand, and that its screen needs."""
        return ()

    def takes_the_place_of(self, other: "Route") -> bool:
        """Whether going here from there should add nothing to the history."""
        return False

    @property
    def location(self) -> Location:
        fields = {name: str(value) for name, value in vars(self).items() if value}
        fragment = fields.pop("code", "")
        return Location({"screen": self.verb} | fields, fragment)


@dataclass(frozen=True)
class Play(Route):
    """With no code, whichever game is on this tablet's board."""

    personal = True
    code: str = ""
    seats: tuple[str, ...] = ()

    @property
    def location(self) -> Location:
        if len(self.seats) == 2 and self.seats[0] == PERSON != self.seats[1]:
            return Location({"rival": self.seats[1]}, self.code)
        rivals = any(seat != PERSON for seat in self.seats)
        return Location({"seats": ",".join(self.seats)} if rivals else {}, self.code)


class Games(Route):
    pass


class FromGames(Route):
    @property
    def parent(self) -> Route:
        return Games()


@dataclass(frozen=True)
class Map(FromGames):
    game: str = FIRST_GAME.name


@dataclass(frozen=True)
class FromMap(Route):
    game: str = FIRST_GAME.name

    @property
    def parent(self) -> Route:
        return Map(self.game)


class SetUp(FromMap):
    pass


class Records(FromMap):
    needs = ("search",)


class FromJourney(Route):
    @property
    def parent(self) -> Route:
        return Map()


class Tutorial(FromJourney):
    pass


@dataclass(frozen=True)
class Practice(FromJourney):
    """With no level it is the child's own, and with no seed a new question."""

    needs = ("learning",)
    topic: str = "count"
    level: int = 0
    seed: int = 0


@dataclass(frozen=True)
class Lab(FromJourney):
    needs = ("learning",)
    code: str = ""


@dataclass(frozen=True)
class LabLink(Route):
    needs = ("learning", "qr")
    code: str = ""

    @property
    def parent(self) -> Route:
        return Lab(self.code)


@dataclass(frozen=True)
class Who(FromGames):
    #: A room that the child was on their way to.
    room: str = ""
    #: Or, after "Not me", the link that they came by. It is not part of the address.
    link: str = ""

    def takes_the_place_of(self, other: Route) -> bool:
        return bool(self.link)

    @property
    def location(self) -> Location:
        return Location({"screen": self.verb} | ({"room": self.room} if self.room else {}), "")


class MoveOut(Route):
    needs = ("moving",)

    @property
    def parent(self) -> Route:
        return Who()


@dataclass(frozen=True)
class MoveIn(Route):
    """With no code, it asks for one."""

    needs = ("moving",)
    code: str = ""

    @property
    def parent(self) -> Route:
        return Who()


class SavedGames(FromGames):
    @property
    def reads(self) -> tuple[Kind, ...]:
        return (GAMES,)


class Paste(FromGames):
    needs = ("search",)


class More(Route):
    pass


class FromMore(Route):
    @property
    def parent(self) -> Route:
        return More()


class Privacy(FromMore):
    pass


class Share(FromMore):
    needs = ("qr",)


@dataclass(frozen=True)
class SharePuzzle(Route):
    """`puzzle` is as in a puzzle's own address, and `code` is its position."""

    needs = ("qr",)
    puzzle: str
    code: str

    @property
    def parent(self) -> Route:
        grade, seed = map(int, self.puzzle.split("-"))
        return Puzzle(grade, seed, self.code.partition(":")[0])


@dataclass(frozen=True)
class Puzzle(Route):
    needs = ("search",)
    grade: int
    seed: int
    game: str = FIRST_GAME.name
    #: The room that the child is waiting in, if any.
    room: str = ""

    @classmethod
    def of_the_day(cls, game: Game, today: int) -> "Puzzle":
        assert game.puzzles
        grades = game.puzzles.grades
        return cls(grades[len(grades) // 2], today, game.name)

    @property
    def parent(self) -> Route:
        return Room(self.room) if self.room else Map(self.game)

    @property
    def location(self) -> Location:
        game = {} if self.game == FIRST_GAME.name else {"game": self.game}
        room = {"room": self.room} if self.room else {}
        return Location({"puzzle": f"{self.grade}-{self.seed}"} | game | room)


@dataclass(frozen=True)
class Print(Route):
    """With no code, the board of this tablet's game."""

    needs = ("print",)
    personal = True
    code: str = ""
    #: As the command line has them, such as ("per-page", "4").
    options: tuple[tuple[str, str], ...] = ()

    @property
    def location(self) -> Location:
        return with_lesson_hidden(Location({"sheet": "blank"} | dict(self.options), self.code))


# Rooms and classes


@dataclass(frozen=True)
class Join(FromGames):
    """What was typed and what was wrong with it are not in the address."""

    needs = ("online",)
    typed: str = ""
    problem: str = ""

    @property
    def location(self) -> Location:
        return Location({"screen": self.verb})


class NewClass(FromGames):
    needs = ("online",)


class MyClasses(FromGames):
    needs = ("online",)

    @property
    def reads(self) -> tuple[Kind, ...]:
        return (CLASS_MARKS,)


@dataclass(frozen=True)
class NewRoom(Route):
    needs = ("online",)
    code: str = ""

    @property
    def location(self) -> Location:
        return Location({"room": "new"}, self.code)


@dataclass(frozen=True)
class OpenClass(Route):
    """Until the class has a code, its address is that of the form, so a reload opens no second."""

    needs = ("online",)
    #: It begins with this game, or with this lesson, or with nothing.
    board: str = ""
    settings: tuple[tuple[str, str], ...] = ()
    lesson: str = ""
    #: The code of a class list.
    names: str = ""

    @property
    def location(self) -> Location:
        if not self.board:
            return MyClasses().location
        return (PitMenu() if self.board == "pit" else NewClass()).location


@dataclass(frozen=True)
class InRoom(Route):
    """While one of these is up, the page is in that room. With no code, it is in none."""

    personal = True
    room: str = ""

    @property
    def parent(self) -> Route:
        return Room(self.room) if self.room else Play()


@dataclass(frozen=True)
class Room(InRoom):
    """A pupil's table, or the teacher's screen. Only the room's code is put in the address."""

    needs = ("online",)
    token: str = ""
    #: See `protocol.Join`.
    card: str = ""
    #: The code of the class list that came with a private link.
    names: str = ""

    @property
    def parent(self) -> Route:
        return Play()

    @property
    def location(self) -> Location:
        return Location({"room": self.room})


class Invite(InRoom):
    needs = ("online",)


class ClassRecords(InRoom):
    needs = ("online",)


@dataclass(frozen=True)
class Watch(InRoom):
    needs = ("online",)
    member: int = 0


class Leave(InRoom):
    needs = ("online",)


class Pairs(InRoom):
    needs = ("online",)


@dataclass(frozen=True)
class TryOut(InRoom):
    needs = ("search",)
    code: str = ""
    #: A move to show with a star.
    better: str = ""


class Schedule(InRoom):
    needs = ("contest",)


class ContestEntry(InRoom):
    needs = ("contest",)


class ContestPit(InRoom):
    needs = ("contest",)


# These are open both in a room and out of one.


@dataclass(frozen=True)
class Rules(InRoom):
    game: str = FIRST_GAME.name


@dataclass(frozen=True)
class Review(InRoom):
    needs = ("search",)
    code: str = ""
    #: Of the players, if the caller knows better. They are not part of the address.
    names: tuple[str, ...] = ()

    @property
    def location(self) -> Location:
        query, code = super().location
        return Location({name: query[name] for name in query if name != "names"}, code)


@dataclass(frozen=True)
class OpenQuestion(InRoom):
    """`code` is the board, or a finished game on it."""

    needs = ("questions",)
    code: str = ""

    @property
    def parent(self) -> Route:
        return Room(self.room) if self.room else Map(self.code.partition(":")[0])


class PitRules(InRoom):
    needs = ("pit",)

    @property
    def parent(self) -> Route:
        return Room(self.room) if self.room else PitMenu()


# The Snakepit


@dataclass(frozen=True)
class PitMenu(FromGames):
    needs = ("pit",)
    personal = True
    #: A map of your own, as a link has it.
    map: str = ""

    @property
    def location(self) -> Location:
        return Location({"pit": "menu"}, self.map)


class FromPitMenu(Route):
    needs = ("pit",)

    @property
    def parent(self) -> Route:
        return PitMenu()


@dataclass(frozen=True)
class PitGame(FromPitMenu):
    personal = True
    map: str
    #: The player's.
    snake: int = 1

    @property
    def saved_as(self) -> str:
        return f"{self.snake}/{self.map}"

    @property
    def location(self) -> Location:
        seat = {} if self.snake == 1 else {"snake": str(self.snake)}
        return Location({"pit": "play"} | seat, self.map)


@dataclass(frozen=True)
class PitMap(FromPitMenu):
    """With no map to start from, the child's own."""

    needs = ("pit-map",)
    personal = True
    map: str = ""

    @property
    def location(self) -> Location:
        return Location({"pit": "map"}, self.map)


@dataclass(frozen=True)
class PitTutorial(FromPitMenu):
    step: int = 1

    @property
    def location(self) -> Location:
        return Location({"pit": f"tutorial-{self.step}"})


class WatchPit(FromPitMenu):
    @property
    def location(self) -> Location:
        return Location({"pit": "demo"})


@dataclass(frozen=True)
class PitPuzzle(FromPitMenu):
    number: int

    @property
    def saved_as(self) -> str:
        return f"puzzle/{self.number}"

    @property
    def location(self) -> Location:
        return Location({"pit": f"puzzle-{self.number}"})


@dataclass(frozen=True)
class SharePitPuzzle(FromPitMenu):
    needs = ("pit-sharing",)
    number: int


def with_lesson_hidden(location: Location) -> Location:
    """A teacher's own words go in the fragment, which is sent to no server."""
    query, _ = location
    if query.get("lesson", "").startswith(OWN_LESSON):
        return Location(query | {"lesson": "own"}, query["lesson"])
    return location


def room_of(route: Route) -> str:
    return route.room if isinstance(route, InRoom | Puzzle) else ""


def archives_for(route: Route) -> tuple[str, ...]:
    if not room_of(route):
        return route.needs
    return *route.needs, "classes" if {"lessons", "teaching"} & {*route.needs} else "online"
