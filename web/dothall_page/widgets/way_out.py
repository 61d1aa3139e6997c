"""For when a frame forbids something: the same page in its own tab, or failing that its address."""

from typing import TYPE_CHECKING

from dothall.markup import Markup, tag
from dothall.words import say
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import copy_field

if TYPE_CHECKING:
    from dothall_page.shell.app import App


def own_tab(app: "App") -> Markup:
    if app.tabs_forbidden:
        return copy_field(
            say("Open this address in a new tab:"), "own-address", app.device.address()
        )
    return button(say("Open in a new tab"), "own_tab")


def way_out(app: "App", why: str) -> Markup:
    return tag("div", tag("p", why), own_tab(app), cls="way-out")
