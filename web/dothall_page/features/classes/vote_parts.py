"""A vote is drawn for the whole room to read: its question, its picture and its bars."""

from collections.abc import Callable, Sequence

from dothall.core.markup import Content, Markup, join, tag
from dothall.core.words import say
from dothall.lessons.votes import Counts, Vote, VoteStep
from dothall.tasks.scenes import Poll
from dothall_page.actions import Action
from dothall_page.routing import Region, region
from dothall_page.widgets.controls import button
from dothall_page.widgets.task_picture import figure_region

#: This draws what stands in for a bar, given its round and its choice.
CountBox = Callable[[int, str], Content]


def poll_region(
    poll: Poll,
    vote: Vote,
    counts: Sequence[Counts],
    status: str,
    moved: float,
    box: CountBox | None = None,
) -> Region:
    """Draw the rounds that are on show. The answer is given once its picture has stopped moving."""
    words, figure = poll.revealed(moved=moved) if vote["revealed"] else ("", poll.figure)
    settled = vote["revealed"] and moved == 1
    bars = _bars(poll, counts[: vote["shown"]], poll.answer if settled else "", box)
    verdict = tag("p", words, cls="verdict") if settled and words else None
    beside = join(bars, tag("div", verdict, tag("p", status), role="status"))
    contents = (
        region("asking", "h2", join(poll.asking)),
        region("picture", "div", (figure_region(figure, poll.description),), cls="on-show"),
        region("bars", "div", beside, cls="beside"),
    )
    return region("poll", "section", contents, cls="poll")


def _bars(poll: Poll, counts: Sequence[Counts], answer: str, box: CountBox | None) -> Markup:
    most = max((count for each in counts for count in each.values()), default=0) or 1

    def cell(number: int, choice: str) -> Markup:
        count = counts[number].get(choice, 0)
        length = tag("rect", width=round(100 * count / most), height=1)
        bar = tag(
            "svg", length, viewBox="0 0 100 1", preserveAspectRatio="none", aria_hidden="true"
        )
        return tag("td", tag("div", box(number, choice) if box else tag("b", count), bar))

    def row(choice: str, label: str) -> Markup:
        best = choice == answer
        heading = tag("th", "✓ " if best else None, label, scope="row")
        return tag(
            "tr",
            heading,
            (cell(n, choice) for n in range(len(counts))),
            cls="best" if best else None,
        )

    titles = (tag("th", title, scope="col") for title in (say("First vote"), say("Second vote")))
    head = tag("thead", tag("tr", tag("td"), titles)) if counts[1:] else None
    return tag("table", head, tag("tbody", (row(*one) for one in poll.choices.items())), cls="bars")


def voted_in_words(vote: Vote, counts: Sequence[Counts], pupils: int) -> str:
    if vote["revealed"]:
        return ""
    count = sum(counts[-1].values())
    voted = say("Voted: {count} of {all}.", count=count, all=max(count, pupils))
    talking = vote["shown"] < vote["rounds"] > 1
    return f"{say('Talk with a partner. Then vote again.')} {voted}" if talking else voted


def vote_buttons(
    poll: Poll, vote: Vote, taking: Callable[[VoteStep], Action], live: bool = True
) -> list[Markup]:
    """Draw every step, so that no button moves from under a finger when another is used up."""
    open_, hidden = not vote["revealed"], vote["shown"] < vote["rounds"]
    steps: list[tuple[str, VoteStep, bool, bool]] = [
        (say("Show the votes"), "show", hidden, hidden),
        (say("Talk, then vote again"), "again", live and open_ and vote["rounds"] == 1, False),
    ]
    if poll.explain:
        steps.append((say("Reveal"), "reveal", open_, open_ and not hidden))
    return [
        button(label, taking(step), enabled=enabled, cls="main" if next_ else None)
        for label, step, enabled, next_ in steps
    ]
