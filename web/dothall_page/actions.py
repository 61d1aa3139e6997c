"""An action says what someone asked for. Every event becomes one before it changes anything.

A button carries its action in the page: `data-do` is the class, and `data-with` is its fields.
The actions here are shared by several screens. Each screen defines those that are its own.
"""

import json
import re
from dataclasses import dataclass
from typing import ClassVar, dataclass_transform

from dothall.core.grid import Point

_CLASSES: dict[str, type["Action"]] = {}


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True, repr=False, eq=False)
class Action:
    """A subclass is a dataclass whose fields never change. They hold text, numbers or tuples."""

    verb: ClassVar[str]
    #: Whether a double tap does it only once, even though its button is still there.
    once: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        name = cls.__name__.removesuffix("Route") or cls.__name__
        cls.verb = re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()
        if _CLASSES.setdefault(cls.verb, cls) is not cls:
            raise TypeError(f"There are two actions called {cls.__name__}.")
        if cls.__annotations__:
            # Start-up makes some sixty of these, so they share the methods below. With
            # no docstring, `dataclass` would also spend time on making one.
            cls.__doc__ = cls.__doc__ or name
            dataclass(frozen=True, repr=False, eq=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self.verb, *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"

    def written(self) -> str | None:
        return json.dumps(vars(self), separators=(",", ":")) if vars(self) else None


def read_action(verb: str, written: str | None) -> Action:
    fields = json.loads(written) if written else {}
    return _CLASSES[verb](**{name: _frozen(value) for name, value in fields.items()})


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


# The shell carries these out, on any screen.


class Back(Action):
    """Return to the screen that this one was opened from."""


class Dismiss(Action):
    """Close the notice that is showing."""


class NextChallenge(Action):
    """Go on from the challenge that has this key in the progress."""

    once = True
    game: str
    after: str = ""


class StartGame(Action):
    """Begin a game on this tablet from a game's code, and go to it."""

    board: str
    seats: tuple[str, ...]


class ToggleFullScreen(Action):
    once = True


class ToggleSound(Action):
    once = True


class ToggleReading(Action):
    once = True


class OpenMore(Action):
    """Open the panel that holds the tools for which a stage has no room."""


class CloseMore(Action):
    """Close that panel without choosing from it."""


class ShowNames(Action):
    once = True
    shown: bool


class PrintPage(Action):
    once = True


class PrintInNewTab(Action):
    once = True


class Printing(Action):
    """The browser has begun to print the page, or has finished."""

    begun: bool


class OpenInNewTab(Action):
    once = True


class SaveCopy(Action):
    """Save all the work of the teacher or of a learner as a file."""

    once = True
    teacher: bool = False
    #: This is a learner's id. With none, the work of whoever is playing is saved.
    learner: str | None = None


class CopyText(Action):
    element_id: str


# These come from the board.


class Tap(Action):
    point: Point
    #: Whether this is the second half of a double tap, which must never make a move.
    echo: bool = False


class Press(Action):
    """A finger has landed on a point. This changes nothing, but warns that a tap may follow."""

    point: Point


class Drag(Action):
    start: Point
    end: Point


class Preview(Action):
    """A drag from `start` has got as far as `end`. With no start, a mouse or pen is hovering."""

    start: Point | None = None
    end: Point | None = None


# These come from forms.


class Typed(Action):
    """The text box with this name has changed."""

    name: str
    text: str


class Submit(Action):
    """Enter was pressed in a text field, or the button that does the same was tapped."""

    once = True


class Choose(Action):
    name: str
    value: str


class OpenFile(Action):
    content: bytes


class Download(Action):
    once = True


class ToggleHelp(Action):
    once = True
