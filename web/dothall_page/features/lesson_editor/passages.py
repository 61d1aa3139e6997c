"""A teacher's notes and the unit's screen both have passages of guidance."""

from collections.abc import Sequence

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.lessons.guidance import Passage


def passages(every: Sequence[Passage]) -> Markup | None:
    sections = (tag("section", tag("h2", say(title)), tag("p", say(text))) for title, text in every)
    return tag("div", sections, cls="passages") if every else None
