"""A report has a row for each pupil, in the same form for a live class and for hand-in codes."""

from typing import NamedTuple

from dothall.reports.summary import Summary


class Pupil(NamedTuple):
    #: Their work is asked for by this key.
    key: int
    alias: str
    #: This is the number of their alias, which also says what they look like.
    picture: int
    #: The name is empty if the teacher has none for them.
    name: str
    #: The summary is None if they have done nothing.
    summary: Summary | None
    #: They could have done this many tasks.
    tasks: int = 0
