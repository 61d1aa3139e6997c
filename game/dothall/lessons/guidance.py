"""A teacher's notes have these parts. Their words must be given to `say` when they are shown."""

from typing import NamedTuple


class TaskNote(NamedTuple):
    #: This says what to do and what to say.
    do: str
    #: These are the answers and the mistakes to expect, which give the task away.
    expect: str = ""
    #: This names the part of the lesson that the task is in, such as the warm-up.
    phase: str = ""
    #: These are up to four tags of the work to show, in order. A tag is "right", "wrong", the name
    #: of a mistake or the key of a method.
    show_first: tuple[str, ...] = ()


class Passage(NamedTuple):
    heading: str
    text: str


class Notes(NamedTuple):
    goal: str
    #: There is one note for each task.
    steps: tuple[TaskNote, ...]
    standards: str = ""
    #: The answer gives the lesson away, so it is kept with the key.
    answer: str = ""
    #: These come before the plan, and after it.
    before: tuple[Passage, ...] = ()
    after: tuple[Passage, ...] = ()
