"""For when a frame forbids something: the same page in its own tab, or failing that its address."""

from typing import TYPE_CHECKING

from dothall.markup import Markup, tag
from dothall.words import say
from dothall_page.parts.controls import button
from dothall_page.parts.fields import copy_field

if TYPE_CHECKING:
    from dothall_page.app import App


def way_out(app: "App", why: str) -> Markup:
    if app.tabs_forbidden:
        offer = copy_field(
            say("Open this address in a new tab:"), "own-address", app.device.address()
        )
    else:
        offer = button(say("Open in a new tab"), "own_tab", picture="out")
    return tag("div", tag("p", why), offer, cls="way-out")
