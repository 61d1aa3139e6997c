"""The stage is the layout of a screen with a board: one line, the board, and a few buttons."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from dothall.core.markup import Content, Markup, join, tag
from dothall.core.words import language_in_use, say
from dothall_page.actions import OpenMore
from dothall_page.routing import Region, region
from dothall_page.widgets.controls import button, offline_mark

MOST_BUTTONS = 5
#: A stage ends with a region that has one of these keys. shell/more_panel.py adds the switches for
#: sound and for reading aloud to it, and shows the folded tools only when they are asked for.
TOOLS, FOLDED = "tools", "folded"
_SWITCHES = 2
_CONTROLS = '<div class="controls">'


def stage(
    name: str,
    title: str,
    *,
    top: Sequence[Region | Markup],
    line: Region,
    picture: Region,
    offers: Sequence[Markup],
    tools: Sequence[Markup],
    wide_offer: bool = False,
    keying: bool = False,
    listing: bool = False,
    ladders: Region | None = None,
) -> Region:
    """Lay out a screen. Offers are the buttons of the moment, and tools are always there.

    Give the tools in order of importance, with the way out first. The stage shows every offer,
    and as many tools as make five buttons. If that is not all of them, the fifth is More.

    With `keying`, the tools are a keypad, which is shown whole. With `listing`, each offer has a
    row to itself.
    """
    style, offered = "stage", Markup("".join(offers))
    if wide_offer or offered.count("<button") > 1:
        style += " busy"
    if keying:
        style += " keying asking" if offered else " keying"
    if listing:
        style += " listing"
    if ladders:
        style += " with-ladders"
    heading, offline = _fixed(title, language_in_use())
    contents: tuple[Region | Markup, ...] = (
        heading,
        region("top", "ul", tuple(top), cls="badges many" if len(top) > 2 else "badges"),
        *([ladders] if ladders else []),
        line,
        region("hall", "div", (picture,), cls="hall", translate="no"),
        region("offers", "div", offered, cls="offers"),
        offline,
        *_tool_regions(offers, tools, keying),
    )
    return region(name, "main", contents, cls=style, id=name)


def controls(*buttons: Content) -> list[Markup]:
    """Mark offers as what the screen is worked with, such as a question's answers.

    They are not counted among the five buttons, so they push no tool out of sight.
    """
    inner = join(*buttons)
    return [Markup(f"{_CONTROLS}{inner}</div>")] if inner else []


def _tool_regions(offers: Sequence[Markup], tools: Sequence[Markup], keying: bool) -> list[Region]:
    def row(shown: Sequence[Markup]) -> Region:
        return region(TOOLS, "nav", Markup("".join(shown)), cls="tools", aria_label=say("Tools"))

    more = _more_button(language_in_use())
    if keying:
        corner = region("corner", "div", more, cls="corner")
        return [row(tools), corner, region(FOLDED, "div", Markup())]
    counted = sum(one.count("<button") for one in offers if not one.startswith(_CONTROLS))
    if counted + len(tools) + _SWITCHES <= MOST_BUTTONS:
        return [row(tools)]
    room = max(0, MOST_BUTTONS - counted - 1)
    return [row([*tools[:room], more]), region(FOLDED, "div", Markup("".join(tools[room:])))]


def status_line(
    main: str, aside: str = "", mood: str = "", spoken: str = "", mistake: str | None = None
) -> Region:
    """Draw the line over the board. A screen reader announces each change, with `spoken` first."""
    style = f"line {mood} long" if len(main) + len(aside) > 70 else f"line {mood}"
    words = join(tag("span", spoken, " ", cls="unseen"), tag("b", main, " "), tag("span", aside))
    contents = (region("words", "span", words),)
    return region("line", "p", contents, cls=style, role="status", data_mistake=mistake)


def minutes_and_seconds(left: float) -> str:
    """Write the seconds left in a countdown, which never shows 0:00."""
    minutes, seconds = divmod(max(1, ceil(left)), 60)
    return f"{minutes}:{seconds:02}"


def strip(buttons: Sequence[Markup]) -> Region:
    """Draw a row of small buttons that scrolls, in place of the badges."""
    return region("strip", "li", join(buttons), cls="strip")


@lru_cache(maxsize=2)
def _more_button(_language: str) -> Markup:
    return button(say("More"), OpenMore(), picture="more", cls="more", aria_haspopup="dialog")


@lru_cache(maxsize=8)
def _fixed(title: str, _language: str) -> tuple[Markup, Markup]:
    return tag("h1", title, cls="unseen", tabindex=-1), offline_mark()
