"""A route is a screen's address as a value. It is also the action of going to that screen.

One name ties the pieces together: `SavedGamesRoute` has the address `?screen=saved-games`, and
its screen is in a feature's `screens/saved_games.py`. Its fields are written in the address too,
so a route's name and fields are public, and must keep working in later releases.
"""

import re
from dataclasses import fields
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self

from dothall import BadCode
from dothall.core.links import Link
from dothall.core.words import phrase, quoted, say
from dothall_page.actions import Action
from dothall_page.archives import archive_of
from dothall_page.storage.kinds import Kind

#: The code of a teacher's own lesson starts with this.
OWN_LESSON = "lesson:"
NOT_FOR_PUPILS = phrase("That is for teachers, and this page is for pupils.")
#: This holds every route that has been declared so far, by its name.
ROUTES: dict[str, type["Route"]] = {}
#: This names each screen's module, by its route's name. It may not have been downloaded yet.
SCREEN_MODULES: dict[str, str] = {}


class Location(NamedTuple):
    """A location is the part of an address that says which screen it is for."""

    query: dict[str, str]
    fragment: str = ""

    def with_lesson_hidden(self) -> "Location":
        """Move a teacher's own lesson to the fragment, which a browser sends to no server."""
        if self.query.get("lesson", "").startswith(OWN_LESSON):
            return Location(self.query | {"lesson": "own"}, self.query["lesson"])
        return self


class Route(Action):
    """A route's fields are text or numbers. One called `code` goes in the address's fragment."""

    once = True
    #: Whether `?screen=` and its name leads to it.
    by_name: ClassVar[bool] = True
    #: After a link, Back leads to the route of this name, unless `parent` says otherwise.
    back_to: ClassVar[str] = "play"
    #: A link is refused unless it gives these fields.
    required: ClassVar[tuple[str, ...]] = ()
    #: These fields are left out of its address.
    unwritten: ClassVar[tuple[str, ...]] = ()
    #: It uses these words of the query, if it writes its address in a way of its own.
    words: ClassVar[tuple[str, ...]] = ()
    #: These archives are downloaded before it opens, besides the one that holds its screen.
    also_needs: ClassVar[tuple[str, ...]] = ()
    #: It needs this archive as well when it is opened inside a room.
    needs_in_a_room: ClassVar[str] = "online"
    #: These kinds of record are fetched from the database before it opens.
    reads: ClassVar[tuple[Kind, ...]] = ()
    #: Whether it shows someone's game, map or seat, so that Back must skip it after a Reset.
    personal: ClassVar[bool] = False
    #: Whether it shows one learner's work or adds to it, so that the page must know who is playing.
    shows_own_work: ClassVar[bool] = False
    #: Whether it is the teacher's, so that no pupil in a class and no page for pupils can open it.
    for_teachers: ClassVar[bool] = False
    #: Whether the teacher can still open it in a class that she has ended.
    outlasts_a_class: ClassVar[bool] = False
    #: Whether a lesson's settings stay in force when it is opened from that lesson.
    keeps_lesson_settings: ClassVar[bool] = False
    #: Whether the loader draws its board before Python is ready, so that taps made then count.
    takes_early_taps: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.__name__.endswith("Route"):
            ROUTES[cls.verb] = cls
            route_words.cache_clear()

    @classmethod
    def read(cls, link: Link) -> Self:
        """Make the route that a link with its name means, or raise BadCode."""
        if not all(word_in(link, name) for name in cls.required):
            raise no_such_screen(cls.verb)
        given = {**link.cased_query, "code": link.fragment, "lesson": lesson_in(link)}
        values: dict[str, Any] = {}
        for field in fields(cls):
            text = "" if field.name in cls.unwritten else given.get(field.name, "").strip()
            if field.type is str:
                values[field.name] = text or getattr(cls, field.name, "")
            elif re.fullmatch(r"[0-9]{1,12}", text):
                values[field.name] = int(text)
            elif text:
                raise no_such_screen(f"{cls.verb} {text}")
        return cls(**values)

    @property
    def location(self) -> Location:
        query = {"screen": self.verb}
        for name, value in vars(self).items():
            # A 0 is written only where it is not the default.
            if name not in self.unwritten and (value or getattr(type(self), name, None)):
                query[name] = str(value)
        return Location(query, query.pop("code", "")).with_lesson_hidden()

    @property
    def parent(self) -> "Route":
        """Back leads to this route when a link has opened the screen."""
        return route_named(self.back_to)

    @property
    def way_back(self) -> str:
        """This labels the button that returns here, if a link to here is something set to do."""
        return ""

    @property
    def fallback(self) -> "Route":
        """This route is shown instead if the screen cannot read what the link gave it."""
        return self.parent

    @property
    def in_room(self) -> str:
        """This is the code of the room that the page is in while the route is up, or ""."""
        return ""

    @property
    def screen_module(self) -> str:
        """This module holds its screen or, if it has none of its own, its superclass's."""
        names = (cls.verb for cls in type(self).__mro__ if issubclass(cls, Route))
        return next((SCREEN_MODULES[name] for name in names if name in SCREEN_MODULES), "")

    @property
    def needs(self) -> tuple[str, ...]:
        """These archives must be downloaded before it opens."""
        for_the_room = (self.needs_in_a_room,) if self.in_room else ()
        return archive_of(self.screen_module) or "page", *self.also_needs, *for_the_room

    def takes_the_place_of(self, other: "Route") -> bool:
        """Whether going here from the other route should add nothing to the history."""
        return False


class InRoom(Route):
    """This route can be opened inside a room. With no room's code, it is outside any."""

    personal = True
    room: str = ""

    @property
    def in_room(self) -> str:
        return self.room

    @property
    def parent(self) -> Route:
        return route_named("room", self.room) if self.room else super().parent


class OnlyInRoom(InRoom):
    """This route means nothing outside a room."""

    required: ClassVar[tuple[str, ...]] = ("room",)


class ForTeachers(Route):
    """This route leads to a teacher's screen. In a class, it needs the class's screens too."""

    for_teachers = True
    needs_in_a_room = "classes"


class OfALesson(ForTeachers, InRoom):
    """This teacher's route is about one lesson, and Back leads from it to the lesson's notes."""

    lesson: str = ""

    @property
    def parent(self) -> Route:
        if self.lesson:
            return route_named("lesson-notes", self.room, self.lesson)
        return route_named("lessons", self.room)


def route_named(name: str, *values: object) -> Route:
    """Make a route of another feature. Routes name each other this way, to avoid import circles."""
    return ROUTES[name](*values)


def word_in(link: Link, name: str) -> str:
    return link.query.get(name, "").strip().lower()


def lesson_in(link: Link) -> str:
    """Return the name of the built-in lesson, or the code of the teacher's own, in a link."""
    fragment = link.fragment.lower()
    return fragment if fragment.startswith(OWN_LESSON) else word_in(link, "lesson")


def no_such_screen(name: str) -> BadCode:
    return BadCode(say("There is no screen called {name}.", name=quoted(name)))


@cache
def route_words() -> set[str]:
    """Return the words of a query that belong to a route. Any others stay as the screens change."""
    words = {"screen"}
    for route in ROUTES.values():
        named = {field.name for field in fields(route) if route.by_name}
        words |= {*route.words} | named - {"code", *route.unwritten}
    return words
