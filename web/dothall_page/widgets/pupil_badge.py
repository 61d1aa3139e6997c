"""On a shared tablet, this badge says whose turn it is."""

from dothall.core.markup import Markup, tag
from dothall.rooms.names import spoken_name
from dothall_page.widgets.portraits import portrait


def pupil_badge(name: int, about: str) -> Markup:
    words = tag("div", tag("b", spoken_name(name)), tag("span", about), cls="who")
    return tag("li", portrait(name), words, cls="badge to-move")
