from typing import Self

from dothall.core.links import Link
from dothall_page.routing import (
    ForTeachers,
    InRoom,
    Location,
    OfALesson,
    OnlyInRoom,
    Route,
    route_named,
)
from dothall_page.state.records.teacher import CLASS_MARKS


class NewClassRoute(ForTeachers):
    back_to = "games"


class MyClassesRoute(ForTeachers):
    back_to = "games"
    reads = (CLASS_MARKS,)


class NewListedClassRoute(ForTeachers):
    back_to = "my-classes"


class WhichClassRoute(OfALesson):
    """Its screen is what Teach shows outside a class."""

    by_name = False


class PickCardRoute(Route):
    """The page is not in the class yet, and the class's own address might take a place in it."""

    required, unwritten = ("room",), ("typed",)
    room: str
    #: This is a card's code that was wrong, so that it can be mended.
    typed: str = ""

    @classmethod
    def read(cls, link: Link) -> Self:
        return cls(super().read(link).room.upper()[:20])

    def takes_the_place_of(self, other: Route) -> bool:
        return True


class ClassHomeRoute(InRoom):
    """This is where a class's own address leads while no game is on."""

    by_name = False

    @property
    def parent(self) -> Route:
        return route_named("play")

    def takes_the_place_of(self, other: Route) -> bool:
        return True

    @property
    def location(self) -> Location:
        return Location({"room": self.room})


class ClassGameRoute(InRoom):
    """Its screen is the teacher's, at the class's own address, while a game or a contest is on."""

    by_name = False


class EndedClassRoute(InRoom):
    """Its screen is shown at the address of a class that has been ended."""

    by_name = False


class ClassRecordsRoute(OnlyInRoom):
    pass


class InTeachersClass(ForTeachers, OnlyInRoom):
    pass


class ClassPupilsRoute(InTeachersClass):
    pass


class PairsRoute(OnlyInRoom):
    pass


class PartnerRoute(OnlyInRoom):
    """A second pupil signs in on a tablet here, or two who have been sharing say who is at it."""

    needs_in_a_room = "classes"

    def takes_the_place_of(self, other: Route) -> bool:
        return True


class ClassTalkRoute(InTeachersClass):
    """This leads to the votes or the work on a task, which counts from 1, or on the class's own."""

    number: int = 0
    task: int = 0

    def takes_the_place_of(self, other: Route) -> bool:
        return isinstance(other, ClassTalkRoute)


class PupilWorkRoute(InTeachersClass):
    """This leads to a pupil's work on a task and round, which count from 1, or to their latest."""

    number: int = 0
    member: int = 0
    task: int = 0
    round: int = 0

    def takes_the_place_of(self, other: Route) -> bool:
        return isinstance(other, PupilWorkRoute)


class AskClassRoute(InTeachersClass):
    code: str = ""


class ProjectorRoute(InTeachersClass):
    outlasts_a_class = True
    #: This is 1 in a window of its own, from which nothing leads to the teacher's other screens.
    window: int = 0


class ShowOfHandsRoute(OfALesson):
    """The teacher types in a vote. Each round has its counts, in the order of the choices."""

    task: int = 1
    first: str = ""
    second: str = ""
