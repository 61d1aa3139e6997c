from dothall.core.links import Link
from dothall.core.words import say
from dothall_page.routing import Location, OfALesson, OnlyInRoom, Route, lesson_in, route_named


class InLesson(Route):
    """While one of these routes is up, its lesson's settings are in force."""

    needs_in_a_room = "classes"


class LessonRoute(InLesson):
    """This leads a pupil on their own to a task, which counts from 1, or to the list of tasks."""

    by_name, shows_own_work = False, True
    lesson: str
    task: int = 0

    @property
    def parent(self) -> Route:
        return LessonRoute(self.lesson) if self.task else route_named("games")

    @property
    def way_back(self) -> str:
        return say("My lesson")

    def takes_the_place_of(self, other: Route) -> bool:
        return other.parent == LessonRoute(self.lesson)

    @property
    def location(self) -> Location:
        query, fragment = super().location
        return Location({name: query[name] for name in query if name != "screen"}, fragment)


class HandInRoute(InLesson):
    shows_own_work = True
    lesson: str

    @property
    def parent(self) -> Route:
        return LessonRoute(self.lesson)


class ClassLessonRoute(InLesson, OnlyInRoom):
    number: int = 0
    task: int = 0
    #: On a shared tablet, it is this pupil's turn at a task that each must do alone.
    member: int = 0

    @property
    def parent(self) -> Route:
        return ClassLessonRoute(self.room, self.number) if self.task else super().parent

    def takes_the_place_of(self, other: Route) -> bool:
        return other.parent == ClassLessonRoute(self.room, self.number)


class TryLessonRoute(InLesson, OfALesson):
    """This opens one task, for the projector or as a preview. With no seed, it starts afresh."""

    outlasts_a_class = True
    task: int = 1
    seed: int = 0


def read_lesson_link(link: Link) -> Route | None:
    return LessonRoute.read(link) if lesson_in(link) and "sheet" not in link.query else None
