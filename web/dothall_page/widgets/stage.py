"""The layout that never scrolls: one line, the board, and a few large buttons."""

from dothall.markup import Content, Markup, join, tag
from dothall.words import say
from dothall_page.widgets.controls import offline_mark


def stage(
    name: str,
    title: str,
    top: Content,
    line: Markup,
    picture: Markup,
    offers: Content,
    tools: Content,
    keying: bool = False,
) -> Markup:
    """Offers are the buttons of the moment; tools are always there."""
    badges, offered = join(top), join(offers)
    busy = offered.count("<button") > 1 or "<input" in offered
    return tag(
        "main",
        tag("h1", title, cls="unseen", tabindex=-1),
        tag("ul", badges, cls="badges many" if badges.count("<li") > 2 else "badges"),
        line,
        tag("div", picture, cls="hall"),
        tag("div", offered, cls="offers"),
        tag("nav", tools, cls="tools", aria_label=say("Tools")),
        offline_mark(),
        cls="stage" + " busy" * busy + " keying" * keying,
        id=name,
    )


def status_line(main: str, aside: str = "", mood: str = "", spoken: str = "") -> Markup:
    """A screen reader announces it whenever it changes, with `spoken` first."""
    length = " long" if len(main) + len(aside) > 70 else ""
    words = tag("span", spoken, cls="unseen"), " ", tag("b", main), " ", tag("span", aside)
    return tag("p", tag("span", words), cls=f"line {mood}{length}", role="status")
