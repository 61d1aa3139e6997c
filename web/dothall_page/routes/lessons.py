"""The addresses of lessons, reports and classes.

A built-in lesson is named in the query. A teacher's own is in the fragment, which no server sees.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar

from dothall import BadCode
from dothall.core.words import quoted, say
from dothall_page.routes import (
    OWN_LESSON,
    Games,
    InRoom,
    Location,
    MyClasses,
    Play,
    Room,
    Route,
    with_lesson_hidden,
)
from dothall_page.state.records.teacher import CLASS_MARKS, CODE_MATCHES, HAND_INS
from dothall_page.storage.kinds import Kind


class AboutLessons(Route):
    """Every route on this page."""

    needs: ClassVar[tuple[str, ...]] = ("teaching",)

    @property
    def location(self) -> Location:
        return with_lesson_hidden(super().location)


class InLesson(AboutLessons):
    """While one of these is up, its lesson's settings hold."""

    needs = ("lessons",)


@dataclass(frozen=True)
class Lesson(InLesson):
    """A pupil on their own. With no task, which counts from 1, it is the list of them."""

    lesson: str
    task: int = 0

    @property
    def parent(self) -> Route:
        return Lesson(self.lesson) if self.task else Games()

    def takes_the_place_of(self, other: Route) -> bool:
        return other.parent == Lesson(self.lesson)

    @property
    def location(self) -> Location:
        query, fragment = super().location
        return Location({name: query[name] for name in query if name != "screen"}, fragment)


@dataclass(frozen=True)
class HandIn(InLesson):
    lesson: str

    @property
    def parent(self) -> Route:
        return Lesson(self.lesson)


# A teacher's, in a class or out of one


class Teachers(AboutLessons):
    @property
    def parent(self) -> Route:
        return Games()


class Backup(AboutLessons):
    @property
    def parent(self) -> Route:
        return Teachers()


class Lessons(AboutLessons, InRoom):
    @property
    def parent(self) -> Route:
        return Room(self.room) if self.room else Games()


@dataclass(frozen=True)
class OfALesson(AboutLessons, InRoom):
    lesson: str = ""

    @property
    def parent(self) -> Route:
        return LessonNotes(self.room, self.lesson) if self.lesson else Lessons(self.room)


class LessonNotes(OfALesson):
    @property
    def parent(self) -> Route:
        return Lessons(self.room)


class Teach(LessonNotes):
    """Make a lesson live in the class that is open or, outside one, in a class that she picks."""

    needs = ("classes",)

    @property
    def location(self) -> Location:
        """A reload must not start it again."""
        return LessonNotes(self.room, self.lesson).location


class EditLesson(OfALesson):
    @property
    def parent(self) -> Route:
        return Lessons(self.room)


class ShareLesson(OfALesson):
    pass


class Files(OfALesson):
    """The game as one file, and as a SCORM package. With no lesson, it opens as the site does."""

    @property
    def parent(self) -> Route:
        return super().parent if self.lesson else Teachers()


class OfHandIns(OfALesson):
    @property
    def reads(self) -> tuple[Kind, ...]:
        return HAND_INS, CLASS_MARKS, CODE_MATCHES


class AddHandIns(OfHandIns):
    pass


@dataclass(frozen=True)
class TryLesson(InLesson, OfALesson):
    """One task, for the projector or as a preview. With no seed, it starts afresh."""

    task: int = 1
    seed: int = 0


@dataclass(frozen=True)
class Report(OfHandIns):
    """On a lesson or on a class's numbered assignment. With neither, it is on all lessons.

    The class is the one whose `record` is named, or the room's, or the one that did the work last.
    """

    number: int = 0
    record: str = ""

    @property
    def parent(self) -> Route:
        return Room(self.room) if self.room else super().parent


class KeptReport(Report):
    """The report from the marks that this browser has kept. The server is not asked."""

    @property
    def parent(self) -> Route:
        return MyClasses()


@dataclass(frozen=True)
class Attempts(Report):
    member: int = 0
    skill: str = ""

    @property
    def parent(self) -> Route:
        return Report(self.room, self.lesson, self.number, self.record)


@dataclass(frozen=True)
class LabExample(AboutLessons, InRoom):
    """A Length Lab picture, with the wrong answer that someone gave about it."""

    code: str = ""
    kind: str = ""
    answer: str = ""

    @property
    def parent(self) -> Route:
        return Report(self.room)


# Classes


class NewListedClass(AboutLessons):
    needs = ("classes",)

    @property
    def parent(self) -> Route:
        return MyClasses()


@dataclass(frozen=True)
class PickCard(AboutLessons):
    """The page is not in the class yet. The class's own address might make a new place in it."""

    needs = ("classes",)
    code: str
    #: A card's code that was wrong, so that it can be mended.
    typed: str = ""

    def takes_the_place_of(self, other: Route) -> bool:
        return True

    @property
    def location(self) -> Location:
        return Location({"screen": self.verb, "room": self.code})


class InAClass(AboutLessons, InRoom):
    needs = ("classes",)


class ClassHome(InAClass):
    """What `Room` is, while no game is on."""

    @property
    def parent(self) -> Route:
        return Play()

    def takes_the_place_of(self, other: Route) -> bool:
        return True

    @property
    def location(self) -> Location:
        return Room(self.room).location


@dataclass(frozen=True)
class ClassLesson(InLesson, InRoom):
    number: int = 0
    task: int = 0

    @property
    def parent(self) -> Route:
        return ClassLesson(self.room, self.number) if self.task else Room(self.room)

    def takes_the_place_of(self, other: Route) -> bool:
        return other.parent == ClassLesson(self.room, self.number)


class ChooseGame(InAClass):
    pass


class ClassPupils(InAClass):
    pass


class AddPupils(InAClass):
    pass


@dataclass(frozen=True)
class ClassCards(InAClass):
    """With no member, everyone's."""

    member: int = 0


@dataclass(frozen=True)
class ClassPupil(InAClass):
    member: int = 0


_ANYWHERE = (
    HandIn, Lessons, LessonNotes, EditLesson, ShareLesson, AddHandIns, TryLesson, Report, Attempts,
    KeptReport, LabExample, NewListedClass, Teachers, Files, Backup,
)  # fmt: skip
_IN_A_CLASS = (ClassLesson, ChooseGame, ClassPupils, AddPupils, ClassCards, ClassPupil)


def lesson_route(query: Mapping[str, str], fragment: str) -> Route | None:
    """None if the link is about something else. Raises BadCode."""
    name = query.get("screen", "").strip().lower()
    if name == PickCard.verb and "room" in query:
        return PickCard(query["room"].strip().upper()[:20])
    own = fragment.lower() if fragment.lower().startswith(OWN_LESSON) else ""
    words = {**query, "lesson": own or query.get("lesson", "").strip().lower(), "code": fragment}
    offered: list[Any] = [*_ANYWHERE, *(_IN_A_CLASS if "room" in query else ())]
    known = {route.verb: route for route in offered}
    known["lesson-plan"] = Lessons
    if words["lesson"] and not (name or "sheet" in query):
        known[name] = Lesson
    if name not in known:
        return None
    values: dict[str, str | int] = {}
    for field in fields(known[name]):
        text = words.get(field.name, "").strip()
        if field.type is not int:
            values[field.name] = text
        elif re.fullmatch(r"[0-9]{1,12}", text):
            values[field.name] = int(text)
        elif text:
            raise BadCode(say("There is no screen called {name}.", name=quoted(f"{name} {text}")))
    route: Route = known[name](**values)
    return route
