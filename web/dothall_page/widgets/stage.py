"""The stage is the layout that never scrolls: one line, the board, and a few large buttons."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from dothall.core.markup import Markup, join, tag
from dothall.core.words import language_in_use, say
from dothall_page.routing import Region, region
from dothall_page.widgets.controls import offline_mark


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

    With `listing`, each offer has a row to itself.
    """
    style = "stage"
    if wide_offer or len(offers) > 1:
        style += " busy"
    if keying:
        style += " keying asking" if offers else " keying"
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
        region("offers", "div", Markup("".join(offers)), cls="offers"),
        region("tools", "nav", Markup("".join(tools)), cls="tools", aria_label=say("Tools")),
        offline,
    )
    return region(name, "main", contents, cls=style, id=name)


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


@lru_cache(maxsize=8)
def _fixed(title: str, _language: str) -> tuple[Markup, Markup]:
    return tag("h1", title, cls="unseen", tabindex=-1), offline_mark()
