"""This bar shows the current notice. It has a row of its own, so that it covers nothing."""

from dothall.core.markup import Content, Markup, join, tag
from dothall.core.words import say
from dothall_page.actions import Dismiss, OpenInNewTab
from dothall_page.routing import Region, region
from dothall_page.state.fetch_failures import PASS_ON
from dothall_page.state.notices import Notice
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import copy_field


def notice_bar(notice: Notice | None, fetching: bool, address_to_copy: str | None) -> Region:
    """Draw the bar. `address_to_copy` is None until a new tab is forbidden, and may be empty."""
    contents = Markup()
    if notice:
        done = None if notice.lasting else button(say("OK"), Dismiss())
        contents = tag("div", _words(notice, address_to_copy), done, cls="notice")
    if notice and notice.for_it:
        for_it = copy_field(say(PASS_ON), "notice-for-it", notice.for_it)
        contents = join(contents, tag("div", for_it, cls="notice for-it"))
    busy = "true" if fetching else None
    return region("notices", "div", contents, id="notices", role="alert", aria_busy=busy)


def _words(notice: Notice, address_to_copy: str | None) -> Content:
    sentence, offer = tag("p", notice.sentence), notice.offer
    match offer:
        case None:
            return sentence
        case OpenInNewTab() if address_to_copy:
            box = tag("input", type="text", readonly=True, value=address_to_copy)
            return tag("label", say("Open this address in a new tab:"), box)
        case OpenInNewTab() if address_to_copy is not None:
            return sentence
        case OpenInNewTab():
            return sentence, button(say("Open in a new tab"), offer)
    return sentence, button(notice.label or say("Try again"), offer)
