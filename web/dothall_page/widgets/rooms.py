"""The screens of rooms and contests share these parts, which are in the archive `online`."""

from collections.abc import Iterable
from math import ceil

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.rooms.names import spoken_name
from dothall.rooms.protocol import ENTRY_SECONDS
from dothall.rooms.views import EntrantView, HostView
from dothall_page.platform.clock import Clock
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.link_warnings import local_warning
from dothall_page.widgets.qr import qr_svg
from dothall_page.widgets.stage import minutes_and_seconds


def invitation(code: str, link: str, *more: Markup) -> Markup:
    words = tag("p", say("Room code")), tag("p", code, cls="room-code")
    box = copy_field(say("Link"), "invite-link", link, data_invite=link)
    beside = tag("div", words, box, local_warning(link), more)
    return tag("section", qr_svg(link, say("QR code")), beside, cls="card invitation")


def name_list(names: Iterable[str]) -> Markup:
    return tag("ul", (tag("li", name) for name in names), cls="name-list")


def contest_state(view: EntrantView | HostView, now: float, clock: Clock) -> str:
    contest = view["contest"]
    if not contest:
        return say("Waiting for the teacher to set a contest.")
    if contest["standings"]:
        return say("The contest is over.")
    if view["paused"]:
        return say("The contest is paused.")
    if contest["log"]:
        return say("The contest has started.")
    if not contest["start"]:
        return say("It starts when the teacher says so.")
    left = ceil(contest["start"] - now)
    if not contest["entrants"] and left < ENTRY_SECONDS:
        return say("It starts {count} seconds after the first entry.", count=ENTRY_SECONDS)
    if left < 3600:
        return say("It starts in {time}.", time=minutes_and_seconds(left))
    return f"{say('Starts')}: {clock.in_words(contest['start'])}"


def contest_card(view: EntrantView | HostView, now: float, clock: Clock) -> Markup:
    """Show when the contest starts, and who is in it."""
    state, contest = tag("h2", contest_state(view, now, clock)), view["contest"]
    if not contest:
        return tag("section", state, cls="card contest")
    names = [f"{n} {spoken_name(name)}" for n, name in enumerate(contest["entrants"], 1)]
    count = say("Entered: {count} of {most}.", count=len(names), most=contest["snakes"])
    if contest["start"] and not contest["log"] and 0 < contest["start"] - now < 3600:
        count = f"{say('Starts')}: {clock.in_words(contest['start'])}. {count}"
    return tag("section", state, tag("p", count), name_list(names), cls="card contest")
