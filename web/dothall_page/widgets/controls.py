"""Buttons, faces and the frame of a scrolling page."""

from functools import cache

from dothall.markup import Content, Markup, tag
from dothall.words import say


@cache
def art(name: str, cls: str = "face") -> Markup:
    drawing = tag("use", href=f"#{name}")
    return tag("svg", drawing, viewBox="-40 -40 80 80", cls=cls, aria_hidden="true")


@cache
def icon(name: str) -> Markup:
    drawing = tag("use", href=f"#i-{name}")
    return tag("svg", drawing, viewBox="0 0 24 24", cls="icon", aria_hidden="true")


def button(
    label: Content,
    action: str,
    value: object = None,
    *,
    picture: str | None = None,
    pressed: bool | None = None,
    enabled: bool = True,
    **attributes: object,
) -> Markup:
    """A button that calls the screen's `do_<action>`, with the value if there is one."""
    return tag(
        "button",
        icon(picture) if picture else None,
        tag("span", label),
        type="button",
        data_do=action,
        data_with=value,
        aria_pressed=None if pressed is None else str(pressed).lower(),
        disabled=not enabled,
        **attributes,
    )


def offline_mark() -> Markup:
    """The style sheet shows it once the loader has set html[data-offline]."""
    return tag("p", "✓ ", say("Ready offline"), cls="offline")


def page(name: str, title: str, *contents: Content, back: str = "resume") -> Markup:
    """A screen that scrolls under its heading."""
    heading = tag("h1", title, tabindex=-1)
    header = tag("header", button(say("Back"), back, picture="back"), heading)
    body = tag("div", tag("div", *contents, cls="column"), cls="scroll", tabindex=0)
    return tag("main", header, body, cls="page", id=name)
