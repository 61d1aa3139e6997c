"""When a frame forbids something, this offers the page in its own tab, or else its address."""

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall_page.actions import OpenInNewTab
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import copy_field


def way_out(why: str, address: str, tabs_forbidden: bool) -> Markup:
    offer = None
    if tabs_forbidden and address:
        offer = copy_field(say("Open this address in a new tab:"), "own-address", address)
    elif not tabs_forbidden:
        offer = button(say("Open in a new tab"), OpenInNewTab())
    return tag("div", tag("p", why), offer, cls="way-out")
