"""A pupil votes on this part of a screen, or two who share a tablet vote one after the other."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dothall.core.markup import Markup
from dothall.core.words import labelled, say
from dothall.lessons.votes import Vote, vote_in_round
from dothall.questions.steps_picture import Figure
from dothall.rooms.names import spoken_name
from dothall.tasks.scenes import Poll
from dothall_page.actions import Action
from dothall_page.routing import Region, ScreenPart
from dothall_page.widgets.controls import tool
from dothall_page.widgets.pupil_badge import pupil_badge
from dothall_page.widgets.stage import controls, stage, status_line
from dothall_page.widgets.task_picture import figure_region

#: Choices with more letters than this between them get a row each.
_ONE_ROW = 32


class CastBallot(Action):
    once = True
    answer: str


class TakeTheTablet(Action):
    once = True


class Voter(NamedTuple):
    member: int
    name: int
    votes: Sequence[str]

    @property
    def latest(self) -> str:
        return next(filter(None, self.votes[::-1]), "")


class Ballot(ScreenPart):
    def __init__(self, cast: Callable[[int, int, str], None], everyone_votes: bool) -> None:
        """`cast` is given a member, a round and a choice.

        With `everyone_votes`, one who comes after the reveal votes before they see the answer.
        """
        self._cast, self._everyone_votes = cast, everyone_votes
        #: This member has just voted, and the tablet has yet to be handed to their partner.
        self._holder = 0

    def show(self, poll: Poll, vote: Vote, voters: Sequence[Voter]) -> None:
        self._poll, self._voters, self._round = poll, voters, vote["rounds"] - 1
        waiting = [one for one in voters if not vote_in_round(one.votes, self._round)]
        self._revealed = vote["revealed"]
        if self._revealed:
            waiting = [one for one in voters if self._everyone_votes and not one.latest]
        self._voter = waiting[0] if waiting else None
        self.shows_the_answer = self._revealed and not waiting
        if not waiting:
            self._holder = 0

    @property
    def _handing_over(self) -> bool:
        """Whether the choices are put away, so that a second tap cannot be the partner's vote."""
        return bool(self._voter and self._holder not in (0, self._voter.member))

    def act(self, action: Action) -> bool:
        if isinstance(action, TakeTheTablet):
            self._holder = 0
        elif isinstance(action, CastBallot) and self._voter and not self._handing_over:
            self._holder = self._voter.member
            self._cast(self._voter.member, self._round, action.answer)
        return isinstance(action, TakeTheTablet | CastBallot)

    def stage(
        self,
        title: str,
        badge: Markup,
        advice: str = "",
        tools: Sequence[Markup] = (),
        onward: Sequence[Markup] = (),
        moved: float = 1,
    ) -> Region:
        poll, voter, offers = self._poll, self._voter, list[Markup]()
        figure, top = poll.figure, [badge]
        if self.shows_the_answer:
            line, figure = self._answer(moved)
        elif not voter:
            promise = say("Think why. Your teacher will show the answer.")
            waiting = promise if poll.explain else say("Think why.")
            line = status_line(
                self._said() if len(self._voters) == 1 else say("You have both voted."), waiting
            )
        elif self._handing_over:
            line = status_line(say("Now it is {name}’s vote.", name=spoken_name(voter.name)))
            tools = *tools, tool(say("My turn"), TakeTheTablet(), "next", cls="main")
        else:
            if self._round and not self._revealed:
                advice = say("Talk with a partner. Then vote again.")
            line = status_line(poll.asking, advice, spoken=poll.description)
            offers = [tool(label, CastBallot(answer)) for answer, label in poll.choices.items()]
        if voter and self._voters[1:]:
            top = [pupil_badge(voter.name, say("Your own vote"))]
        return stage(
            "ballot",
            title,
            top=top,
            line=line,
            picture=figure_region(figure, poll.description),
            offers=controls(offers),
            tools=[*tools, *(() if voter else onward)],
            listing=len("".join(poll.choices.values())) > _ONE_ROW,
        )

    @property
    def _choice(self) -> str:
        """This is what everyone at the tablet chose last, or "" if they differ."""
        choice, *others = {voter.latest for voter in self._voters}
        return choice if choice in self._poll.choices and not others else ""

    def _said(self) -> str:
        choice = self._choice
        return say("You said: {answer}", answer=self._poll.choices[choice]) if choice else ""

    def _answer(self, moved: float) -> tuple[Region, Figure]:
        poll = self._poll
        words, figure = poll.revealed(self._choice, moved)
        if moved < 1:
            return status_line(poll.asking, self._said()), figure
        best = labelled(say("Answer"), poll.choices[poll.answer]) if poll.answer else poll.asking
        right = poll.answer and self._choice == poll.answer
        return status_line(self._said() or best, words, "ended right" if right else ""), figure
