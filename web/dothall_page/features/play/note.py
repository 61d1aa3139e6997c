"""What the coach has to say."""

from typing import NamedTuple

from dothall.core.pictures.shapes import Shape


class Note(NamedTuple):
    """Words and marks that stand in for the usual ones until the next move."""

    main: str
    aside: str = ""
    marks: tuple[Shape, ...] = ()
    #: Whether seeing it counts as having had a hint.
    is_hint: bool = True
    #: It tells of a record whose game can be shown.
    has_example: bool = False
