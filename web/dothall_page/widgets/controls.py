"""These widgets draw buttons, faces and the frame of a scrolling page."""

from functools import cache, lru_cache

from dothall.core.markup import Content, Markup, join, tag
from dothall.core.words import say
from dothall_page.actions import Action, Back, ShowNames
from dothall_page.routing import Region, Route, region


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
    action: Action,
    *,
    picture: str | None = None,
    pressed: bool | None = None,
    enabled: bool = True,
    **attributes: object,
) -> Markup:
    return tag(
        "button",
        icon(picture) if picture else None,
        tag("span", label),
        type="button",
        data_do=action.verb,
        data_with=action.written(),
        aria_pressed=None if pressed is None else str(pressed).lower(),
        disabled=not enabled,
        **attributes,
    )


@lru_cache(maxsize=128)
def tool(
    label: str,
    action: Action,
    picture: str | None = None,
    enabled: bool = True,
    pressed: bool | None = None,
    cls: str | None = None,
    spoken: str | None = None,
) -> Markup:
    """Draw a button beside a board. It is cached, since it is the same from move to move."""
    return button(
        label, action, picture=picture, pressed=pressed, enabled=enabled, cls=cls, aria_label=spoken
    )


def home_screen_advice() -> Markup:
    """Warn that Safari forgets. CSS hides this once the browser promises to keep our storage."""
    words = say(
        "Safari forgets games, classes and the offline copy after a week with no visit. On an "
        "iPad, Share, then Add to Home Screen, makes an app that keeps them. It starts empty: "
        "bring a child’s work with Export and Import, and a teacher’s with Backup."
    )
    return tag("p", words, cls="fleeting")


def offline_mark() -> Markup:
    """Draw the mark that the style sheet shows once the loader has set html[data-offline]."""
    return tag("p", "✓ ", say("Ready offline"), cls="offline")


def page(
    name: str,
    title: str,
    *contents: Content,
    back: Action | None = None,
    corner: Content = None,
    way_back: bool = True,
    lead: Region | None = None,
) -> Region:
    """Draw a screen that scrolls under its heading. A `lead` comes first, and is redrawn alone."""
    leave = button(say("Back"), back or Back(), picture="back") if way_back else None
    header = join(leave, tag("h1", title, tabindex=-1), corner)
    column = region("column", "div", join(*contents), cls="column")
    body = region("body", "div", (lead, column) if lead else (column,), cls="scroll", tabindex=0)
    return region(name, "main", (region("header", "header", header), body), cls="page", id=name)


def names_switch(shown: bool) -> Markup:
    """Draw the switch that shows or hides pupils' real names."""
    return button(say("Names"), ShowNames(not shown), pressed=shown, cls="names-switch")


def way_back_button(route: Route | None) -> Markup | None:
    """Draw the button that returns a pupil to what they were sent to, if there is such a thing."""
    return button(route.way_back, route, picture="play", cls="main") if route else None
