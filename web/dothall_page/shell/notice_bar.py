"""The notice that is showing. It has a row of its own, so that it covers nothing."""

from dothall.markup import Markup, tag
from dothall.words import say
from dothall_page import routes
from dothall_page.actions import Action, Dismiss, OpenInNewTab
from dothall_page.state.notices import Notice
from dothall_page.widgets.controls import button
from dothall_page.widgets.regions import Region, region


def notice_bar(notice: Notice | None, fetching: bool, address_to_copy: str) -> Region:
    """`address_to_copy` is given where a new tab has turned out to be forbidden."""
    contents = Markup()
    if notice:
        offer = _offer(notice.offer, address_to_copy) if notice.offer else None
        okay = button(say("OK"), Dismiss())
        contents = tag("div", tag("p", notice.sentence), offer, okay, cls="notice")
    busy = "true" if fetching else None
    return region("notices", "div", contents, id="notices", role="alert", aria_busy=busy)


def _offer(action: Action, address_to_copy: str) -> Markup:
    if isinstance(action, OpenInNewTab) and address_to_copy:
        label = say("Open this address in a new tab:")
        return tag("label", label, tag("input", type="text", readonly=True, value=address_to_copy))
    if isinstance(action, OpenInNewTab):
        return button(say("Open in a new tab"), action)
    saved = isinstance(action, routes.SavedGames)
    return button(say("Saved games") if saved else say("Try again"), action)
