"""A view is a tree of keyed regions, so that only those that differ need be applied to the page."""

from typing import NamedTuple

from dothall.core.markup import Markup, tag


class Region(NamedTuple):
    """A region is one element, which stays in the page while its parent has a child of its key."""

    key: str
    element: str
    attributes: dict[str, object]
    #: Markup is morphed, which keeps focus and typing. In a tuple, each piece of markup is one
    #: element and is its own key: it is added or removed, but never changed. No tuple may hold
    #: the parts of a sentence, since a browser's translation can put those in another order.
    contents: "Markup | tuple[Region | Markup, ...]"


def region(
    key: str, element: str, contents: Markup | tuple[Region | Markup, ...], **attributes: object
) -> Region:
    """Make a region. Its attributes are given as they are for `tag`."""
    return Region(key, element, attributes, contents)


def markup_of(piece: Region | Markup) -> Markup:
    if not isinstance(piece, Region):
        return piece
    contents = piece.contents
    inner = contents if isinstance(contents, Markup) else map(markup_of, contents)
    return tag(piece.element, inner, **piece.attributes)
