"""This list shows the pupils who have tapped their pictures and wait to be let in."""

from collections import Counter
from collections.abc import Callable, Sequence

from dothall.core.markup import Markup, join, tag
from dothall.core.words import labelled, say
from dothall.rooms.views import KnockView, Person
from dothall_page.actions import Action
from dothall_page.routing import Region, region
from dothall_page.widgets.controls import button
from dothall_page.widgets.portraits import portrait


class AnswerWaitingPupils(Action):
    once = True
    numbers: tuple[int, ...]
    let_in: bool


def door_queue(
    queue: Sequence[KnockView], pupils: Sequence[Person], label_of: Callable[[Person], str]
) -> Region:
    """Draw the list. "Let them in" skips any picture that is here already or is tapped twice."""
    by_member = {pupil["member"]: pupil for pupil in pupils}
    taps = Counter(request["member"] for request in queue)

    def doubt(request: KnockView) -> str:
        if by_member[request["member"]]["here"]:
            return say("Number {number}. This pupil is here already.", number=request["number"])
        if taps[request["member"]] > 1:
            return say(
                "Number {number}. Another tapped this picture too.", number=request["number"]
            )
        return ""

    def row(request: KnockView) -> Markup:
        pupil, one = by_member[request["member"]], (request["number"],)
        name, why = label_of(pupil), doubt(request)
        answers = (
            button(label, AnswerWaitingPupils(one, let_in), aria_label=labelled(label, name))
            for label, let_in in ((say("Let in"), True), (say("No"), False))
        )
        words = tag("span", tag("b", name), " ", tag("small", why) if why else None)
        return tag("li", portrait(pupil["name"]), words, answers, cls="doubt" if why else None)

    if not queue:
        return region("queue", "section", Markup(), hidden=True)
    clear = tuple(request["number"] for request in queue if not doubt(request))
    count = say("Waiting to be let in: {count}", count=len(queue))
    let_all_in = AnswerWaitingPupils(clear, True)
    top = (
        tag("span", tag("b", count), role="status"),
        tag("p", say("Let in only those who are in the room.")),
        button(say("Let them in"), let_all_in, cls="main", enabled=bool(clear)),
    )
    return region("queue", "section", join(tag("div", top), tag("ul", map(row, queue))), cls="door")
