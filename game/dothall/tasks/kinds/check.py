"""A check asks a few questions, with one try at each and no feedback.

The unit's first and last checks ask the same kinds of question, so their scores show growth.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from dothall.core.chance import Chance
from dothall.core.words import phrase, say, say_count
from dothall.problems.area import ALONE, Measuring
from dothall.problems.building import Building
from dothall.problems.problem import Problem
from dothall.problems.using import Comparing, Garden, Totalling
from dothall.questions.dealing import Form
from dothall.tasks.fields import ChoiceField, TaskField
from dothall.tasks.problems import ProblemsTask
from dothall.tasks.task import FIRST, LAST

Item = Callable[[Chance], Problem]


def _longer(*forms: Form) -> Item:
    return lambda chance: Comparing.deal(forms, chance)


def _tiles(form: Form) -> Item:
    return lambda chance: Measuring.of(*chance.pick([form, form[::-1]]), ALONE)


def _build(form: Form) -> Item:
    return lambda chance: Building.deal(form, chance)


def _rule(*forms: Form) -> Item:
    return lambda chance: Totalling.deal(chance.pick(forms), chance)


def _garden(*forms: Form) -> Item:
    return lambda chance: Garden.of(chance.pick(forms))


#: The pairs fool a pupil who looks only at the long side, one who adds, and both.
_BEFORE = (
    _longer((5, 2), (4, 4)),
    _longer((5, 1), (4, 3)),
    _longer((7, 1), (5, 5)),
    _tiles((5, 1)),
    _tiles((5, 2)),
    _garden((8, 3), (9, 2), (9, 3)),
)
#: These set the same traps with numbers that the week's problems have not used, so that memory
#: cannot pass for growth. They are a little larger, so growth is understated if anything.
_AFTER = (
    _longer((6, 2), (5, 4)),
    _longer((7, 2), (6, 4)),
    _longer((8, 1), (7, 4)),
    _tiles((6, 1)),
    _tiles((6, 2)),
    _garden((9, 4), (8, 5), (7, 3)),
)


class Check(NamedTuple):
    title: str
    items: Sequence[Item]


CHECKS = {
    FIRST: Check(phrase("First check"), _BEFORE),
    "squares": Check(
        phrase("Check: tilted squares"),
        (_build((2, 1)), _build((3, 1)), _tiles((2, 2)), _tiles((5, 1))),
    ),
    "rule": Check(
        phrase("Check: the rule"),
        (_rule((4, 3), (5, 1)), _rule((5, 4), (6, 3)), _rule((7, 1), (6, 4)), _rule((7, 2))),
    ),
    "using": Check(
        phrase("Check: using the rule"),
        (
            _rule((6, 3), (5, 4)),
            _longer((6, 1), (5, 3)),
            _longer((6, 1), (5, 4)),
            _longer((7, 1), (5, 5)),
        ),
    ),
    LAST: Check(phrase("Last check"), _AFTER),
}


class CheckTask(ProblemsTask):
    kind, label = "check", phrase("A check")
    marks_every_answer = one_try = True
    which: str = LAST

    def own_fields(self) -> Iterator[TaskField]:
        titles = {name: say(check.title) for name, check in CHECKS.items()}
        yield ChoiceField("which", say("Questions"), titles)

    @property
    def title(self) -> str:
        return say(CHECKS[self.which].title)

    @property
    def goal(self) -> int:
        return len(CHECKS[self.which].items)

    @property
    def about(self) -> str:
        return say_count("{count} question", "{count} questions", self.goal)

    @property
    def identifier(self) -> str:
        return f"{self.kind}-{self.which}"

    @property
    def checkpoint(self) -> str:
        return self.which if self.which in (FIRST, LAST) else ""

    def thumbnail(self) -> str:
        return self.art

    def problem(self, seed: str, number: int) -> Problem:
        return CHECKS[self.which].items[number](Chance(f"{seed}/{number}"))
