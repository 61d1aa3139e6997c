"""With no server, the teacher counts hands and types them in. The address keeps the counts."""

from dataclasses import replace

from dothall.core.markup import Markup, join, tag
from dothall.core.words import labelled, say
from dothall.lessons.reading import read_lesson
from dothall.lessons.votes import Counts, VoteStep, after_step, new_vote
from dothall.tasks.scenes import Poll
from dothall_page.actions import Action, Back, Submit, Typed
from dothall_page.board.revealing import Revealing
from dothall_page.features.classes.routes import ShowOfHandsRoute
from dothall_page.features.classes.vote_parts import poll_region, vote_buttons
from dothall_page.routing import Region, Route, Screen, Visit, region, screen_for
from dothall_page.widgets.controls import button

_MOST_DIGITS = 3


class StepHands(Action):
    once = True
    step: VoteStep


@screen_for(ShowOfHandsRoute)
def open_show_of_hands(visit: Visit, route: ShowOfHandsRoute) -> Screen | None:
    lesson = read_lesson(route.lesson)
    tasks = lesson.tasks[route.task - 1 : route.task]
    poll = tasks[0].poll(lesson.notation) if tasks else None
    return ShowOfHandsScreen(visit, route, poll) if poll else None


def _number(text: str) -> int:
    return int("".join(filter(str.isdecimal, text[:20]))[:_MOST_DIGITS] or 0)


class ShowOfHandsScreen(Screen):
    def __init__(self, visit: Visit, route: ShowOfHandsRoute, poll: Poll) -> None:
        super().__init__(visit)
        self._route, self._poll, self._revealing = route, poll, Revealing(visit)
        self._counts: list[Counts] = [
            dict(zip(poll.choices, map(_number, text.split("-", len(poll.choices))), strict=False))
            for text in (route.first, route.second)
        ]
        self._vote = new_vote()
        self._step("again" if route.second else "show")

    def _step(self, step: VoteStep) -> None:
        """The class has seen the hands, so every round's counts are on show."""
        self._vote = after_step(after_step(self._vote, step, []), "show", [])

    def start(self) -> None:
        self._revealing.start()

    def update(self) -> None:
        self._revealing.follow(self._poll.swings and self._vote["revealed"])

    @property
    def route(self) -> Route:
        first, second = (
            "-".join(str(each.get(one, 0)) for one in self._poll.choices) for each in self._counts
        )
        return replace(self._route, first=first, second=second if self._vote["rounds"] > 1 else "")

    def act(self, action: Action) -> None:
        match action:
            case StepHands(step):
                self._step(step)
            case Typed(name, text):
                number, choice = name.split(" ")
                self._counts[int(number)][choice] = _number(text)
            case _ if not isinstance(action, Submit):
                super().act(action)

    def _box(self, number: int, choice: str) -> Markup:
        title = say("Second vote") if number else say("First vote")
        return tag(
            "input",
            type="text",
            inputmode="numeric",
            maxlength=_MOST_DIGITS,
            autocomplete="off",
            placeholder="0",
            value=self._counts[number].get(choice) or "",
            data_typed=f"{number} {choice}",
            aria_label=labelled(title, self._poll.choices[choice]),
        )

    def view(self) -> Region:
        poll, vote = self._poll, self._vote
        header = join(
            button(say("Back"), Back(), picture="back"),
            tag("h1", say("Show of hands"), tabindex=-1),
        )
        advice = "" if vote["revealed"] else say("Count the hands, and type the numbers.")
        contents = (
            region("header", "header", header),
            poll_region(poll, vote, self._counts, advice, self._revealing.moved, self._box),
            region("steps", "div", join(vote_buttons(poll, vote, StepHands)[1:]), cls="choices"),
        )
        return region("show-of-hands", "main", contents, cls="page", id="show-of-hands")
