"""A cover is a large button with a picture and a few words, which offers a game, map or lesson."""

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall_page.actions import Action
from dothall_page.widgets.controls import button


class ShowMore(Action):
    pass


def cover(
    picture: Markup, title: str, about: Content, action: Action, spoken: str | None = None
) -> Markup:
    words = tag("span", tag("b", title), " ", tag("span", about))
    return button((picture, words), action, cls="cover", aria_label=spoken)


def cover_list(covers: Content, has_more: bool) -> tuple[Markup, Markup | None]:
    """Return the list, and the button that shows more of it if there is more."""
    more = button(say("Show more"), ShowMore()) if has_more else None
    return tag("div", covers, cls="covers alike"), more
