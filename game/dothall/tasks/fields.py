"""A field says what a teacher may choose. It draws her editor, and checks a lesson's code."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class ChoiceField(NamedTuple):
    name: str
    label: str
    #: Each value that is allowed has the words of its button.
    options: Mapping[Any, str]

    def accepts(self, value: Any) -> bool:
        return value in self.options


class NumberField(NamedTuple):
    name: str
    label: str
    options: range

    def accepts(self, value: Any) -> bool:
        return value in self.options


class WordsField(NamedTuple):
    name: str
    label: str
    longest: int = 100

    def accepts(self, value: Any) -> bool:
        return len(value) <= self.longest


class LinkField(NamedTuple):
    """The teacher pastes a link, and the field keeps the code that is in it."""

    name: str
    label: str
    hint: str
    #: This returns a code in its usual spelling, or raises BadCode.
    read: Callable[[str], str]

    def accepts(self, value: Any) -> bool:
        return bool(value and self.read(value))


TaskField = ChoiceField | NumberField | WordsField | LinkField
