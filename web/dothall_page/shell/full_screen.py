"""A learning platform's frame is small, so every screen in one has a button for full screen."""

from dothall.core.markup import Markup
from dothall.core.words import say
from dothall_page.actions import ToggleFullScreen
from dothall_page.routing import Region, region
from dothall_page.widgets.controls import tool


def with_full_screen_button(main: Region) -> Region:
    if isinstance(main.contents, Markup):
        return main
    switch = tool(say("Full screen"), ToggleFullScreen(), "full")
    return main._replace(
        attributes=main.attributes | {"data_enlarges": "true"},
        contents=(*main.contents, region("full-screen", "div", switch, cls="full-screen")),
    )
