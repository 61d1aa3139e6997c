from typing import NamedTuple

from dothall.core.pictures.shapes import Shape


class Note(NamedTuple):
    """The coach shows these words and marks in place of the usual ones until the next move."""

    main: str
    aside: str = ""
    marks: tuple[Shape, ...] = ()
    #: Whether seeing it counts as having had a hint.
    is_hint: bool = True
    #: Whether it tells of a record whose game can be shown.
    has_example: bool = False
