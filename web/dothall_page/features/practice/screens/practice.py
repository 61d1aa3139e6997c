"""This screen asks one question after another, and gets harder as the child succeeds."""

import random
from collections.abc import Sequence
from dataclasses import replace

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.questions.attempts import Attempt
from dothall.questions.question import Exercise
from dothall.questions.registry import make_question
from dothall.questions.topics import LEVELS, TO_PASS, TOPICS
from dothall_page.actions import Action, Back
from dothall_page.board.answering import NextQuestion, answering
from dothall_page.board.cursor import Cursor
from dothall_page.board.players import plain_badge
from dothall_page.board.tools import next_challenge_tool
from dothall_page.features.practice.records import MISSES
from dothall_page.features.practice.routes import PracticeRoute
from dothall_page.routing import Region, Route, Screen, Visit, screen_for
from dothall_page.state.journey import look_of
from dothall_page.state.progress import practice_key, right_in_practice
from dothall_page.widgets.controls import art, tool

_SEEDS = 10**9


@screen_for(PracticeRoute)
class PracticeScreen(Screen):
    def __init__(self, visit: Visit, route: PracticeRoute) -> None:
        super().__init__(visit)
        self._cursor, self._missed_in_a_row = Cursor(self._display), 0
        level = route.level or _first_level(right_in_practice(self._saves.progress, route.topic))
        self._ask(replace(route, level=level, seed=route.seed or random.randrange(1, 10**5)))

    def _ask(self, which: PracticeRoute) -> None:
        self._which = which
        question = make_question(which.topic, which.level, which.seed)
        misses = self._saves.store.read(MISSES, self._record).get(str(which.seed), 0)
        exercise = Exercise.of(question)._replace(misses=misses)
        self._part = self._answering = answering(exercise, self._cursor, self._answered)
        self._just_passed = False

    @property
    def route(self) -> Route:
        """A question that has been answered is not asked again after a reload."""
        return self._following if self._answering.exercise.done else self._which

    @property
    def _record(self) -> str:
        return f"{self._which.topic}/{self._which.level}"

    @property
    def _right(self) -> list[int]:
        return right_in_practice(self._saves.progress, self._which.topic)

    @property
    def _following(self) -> PracticeRoute:
        level = _next_level(self._which.level, self._right, self._missed_in_a_row)
        return replace(self._which, level=level, seed=self._which.seed % (_SEEDS - 1) + 1)

    def act(self, action: Action) -> None:
        if isinstance(action, NextQuestion):
            self._ask(self._following)
        else:
            super().act(action)

    def _answered(self, _: Attempt) -> None:
        exercise = self._answering.exercise
        if not exercise.done:
            # Once a level is passed, nothing depends on whether an answer was a first try.
            if exercise.misses and self._right[self._which.level - 1] < TO_PASS:
                self._saves.store.add(
                    MISSES, {str(self._which.seed): exercise.misses}, self._record
                )
            return
        self._missed_in_a_row = self._missed_in_a_row + 1 if exercise.misses else 0
        key, right = (
            practice_key(self._which.topic, self._which.level),
            self._right[self._which.level - 1],
        )
        if not exercise.misses and right < TO_PASS:
            self._saves.earn({key: right + 1})
            self._just_passed = right + 1 == TO_PASS

    @property
    def look(self) -> str:
        return look_of(practice_key(self._which.topic, 1))

    def view(self) -> Region:
        topic, level = self._which.topic, self._which.level
        title = say(TOPICS[topic][1])
        about = say("Level {number} of {count}", number=level, count=len(LEVELS))
        onward = [tool(say("Next"), NextQuestion(), "next", cls="main")]
        if self._just_passed:
            more = tool(say("Keep practising"), NextQuestion(), "redo")
            onward = [more, next_challenge_tool(practice_key(topic, level))]
        return self._answering.stage(
            "practice",
            title,
            self._settings.draw_options,
            top=[plain_badge(title, about, "face-ariadne"), self._stars()],
            onward=onward,
            way_out=(say("Back"), Back()),
            praise=say("Yes! A star for your map.") if self._just_passed else "",
        )

    def _stars(self) -> Markup:
        """A level's star fills a third at a time."""
        stars = (art("star", f"third-{min(right, TO_PASS)}") for right in self._right)
        spoken = say("{count} of {all} right", count=sum(self._right), all=TO_PASS * len(LEVELS))
        return tag("li", stars, tag("span", spoken, cls="unseen"), cls="badge level-stars")


def _first_level(right: Sequence[int]) -> int:
    """Return the first level that is not passed, given how many have been right at each."""
    return next((level for level in LEVELS if right[level - 1] < TO_PASS), LEVELS[-1])


def _next_level(level: int, right: Sequence[int], missed_in_a_row: int) -> int:
    if missed_in_a_row:
        return max(level - 1, 1) if missed_in_a_row % 2 == 0 else level
    if right[level - 1] < TO_PASS:
        return level
    return level + 1 if level < LEVELS[-1] else _first_level(right)
