"""A check asks a few questions, with one try at each and no feedback.

The unit's first and last checks ask the same kinds of question, so their scores show growth.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from dothall.core.chance import Chance
from dothall.core.grid import Grid, Stretch, squared_length
from dothall.core.words import phrase, say, say_count
from dothall.problems.area import ALONE, Measuring
from dothall.problems.building import Building
from dothall.problems.counting import Counting
from dothall.problems.problem import Problem
from dothall.problems.using import Comparing, Garden, Totalling
from dothall.questions.attempts import write_steps
from dothall.questions.dealing import Form
from dothall.questions.kinds.count import AcrossMarker, QuizMarker, UpMarker
from dothall.tasks.fields import ChoiceField, TaskField
from dothall.tasks.one_try import NUMBERS, Blank, OneTryTask
from dothall.tasks.problems import ProblemsTask
from dothall.tasks.task import FIRST, LAST

#: The name of a follow-up, and of its check, is this and then the idea that it teaches.
AGAIN = "again-"

Item = Callable[[Chance], Problem]


def _longer(*forms: Form) -> Item:
    return lambda chance: Comparing.deal(forms, chance)


def _tiles(*forms: Form) -> Item:
    either_way = [turned for form in forms for turned in (form, form[::-1])]
    return lambda chance: Measuring.of(*chance.pick(either_way), ALONE)


def _build(form: Form) -> Item:
    return lambda chance: Building.deal(form, chance)


def _rule(*forms: Form) -> Item:
    return lambda chance: Totalling.deal(chance.pick(forms), chance)


def _garden(*forms: Form) -> Item:
    return lambda chance: Garden.of(chance.pick(forms))


def _count(marker: type[QuizMarker], *forms: Form) -> Item:
    return lambda chance: Counting.deal(chance.pick(forms), marker, chance)


def _one_of(*items: Item) -> Item:
    return lambda chance: chance.pick(items)(chance)


#: The pairs fool a pupil who looks only at the long side, one who adds, and both.
_BEFORE = (
    _longer((5, 2), (4, 4)),
    _longer((5, 1), (4, 3)),
    _longer((7, 1), (5, 5)),
    _tiles((5, 1), (4, 2)),
    _tiles((5, 2), (4, 3)),
    _garden((8, 3), (9, 2), (9, 3)),
)
#: These set the same traps with numbers that the week's problems have not used, so that memory
#: cannot pass for growth. They are a little larger, so growth is understated if anything.
#: No other new squares fit on the printed sheet, so these two differ only in their order.
_AFTER = (
    _longer((6, 2), (5, 4)),
    _longer((7, 2), (6, 4)),
    _longer((8, 1), (7, 4)),
    _tiles((6, 1)),
    _tiles((6, 2)),
    _garden((9, 4), (8, 5), (7, 3)),
)

# Each question of a follow-up's check is a trap for its mistake, on a step that it did not teach.
_COUNTS = (
    _count(AcrossMarker, (4, 2), (5, 3)),
    _count(UpMarker, (4, 1), (5, 2)),
    _count(UpMarker, (5, 1), (6, 3)),
    _count(AcrossMarker, (6, 2), (6, 4)),
)
_RULES = _rule((4, 2), (4, 3)), _rule((5, 2), (5, 1)), _rule((5, 3), (6, 1)), _rule((5, 4), (6, 3))
_BUILDS = _build((3, 1)), _build((3, 2)), _build((4, 1)), _build((4, 2))
_AREAS = (
    _tiles((2, 1), (5, 1)),
    _tiles((3, 1), (5, 2)),
    _tiles((4, 1), (5, 3)),
    _tiles((4, 2), (4, 3)),
)
_FOOL_ADDING = (
    _one_of(_longer((5, 1), (4, 3)), _longer((5, 1), (3, 3))),
    _one_of(_longer((6, 1), (4, 4)), _longer((6, 1), (5, 3))),
)
_FOOL_THE_LONG_SIDE = (
    _one_of(_longer((4, 1), (3, 3)), _longer((4, 1), (4, 2))),
    _one_of(_longer((5, 1), (4, 4)), _longer((5, 2), (4, 4))),
    _one_of(_longer((6, 1), (5, 4)), _longer((6, 2), (5, 4))),
    _one_of(_longer((5, 2), (5, 3)), _longer((4, 2), (4, 3))),
    _one_of(_longer((7, 1), (6, 4)), _longer((5, 3), (5, 4))),
)
_AGAIN = {
    "added": (*_RULES[:3], *_FOOL_ADDING),
    "longest-leg": _FOOL_THE_LONG_SIDE,
    "comparing": (_FOOL_THE_LONG_SIDE[1], *_FOOL_ADDING, *_FOOL_THE_LONG_SIDE[2::2]),
    **dict.fromkeys(("doubled", "squared-total", "sum"), _RULES),
    **dict.fromkeys(("counted-pillars", "other-leg", "counting"), _COUNTS),
    **dict.fromkeys(("rhombus", "building"), _BUILDS),
    **dict.fromkeys(("box-given", "triangle-whole", "area"), _AREAS),
}


class Check(NamedTuple):
    title: str
    items: Sequence[Item]
    #: Each pupil has the items in each of these ranges in an order of their own.
    mixed: Sequence[range] = ()

    def item(self, seed: str, number: int) -> Item:
        places = next((one for one in self.mixed if number in one), range(number, number + 1))
        return self.items[Chance(f"{seed}/from {places[0]}").shuffled(places)[number - places[0]]]


_PAIRS_AND_SQUARES = range(3), range(3, 5)

CHECKS = {
    FIRST: Check(phrase("First check"), _BEFORE, _PAIRS_AND_SQUARES),
    "squares": Check(
        phrase("Check: tilted squares"),
        (_build((2, 1)), _build((3, 1)), _tiles((2, 2), (3, 1)), _tiles((5, 1), (4, 2))),
        [range(2, 4)],
    ),
    "rule": Check(
        phrase("Check: the rule"),
        (
            _rule((4, 3), (5, 1)),
            _rule((5, 4), (6, 3)),
            _rule((7, 1), (6, 4)),
            _rule((7, 2), (8, 2), (7, 5)),
        ),
        [range(4)],
    ),
    "using": Check(
        phrase("Check: using the rule"),
        (
            _rule((6, 3), (5, 4)),
            _longer((6, 1), (5, 3)),
            _longer((6, 1), (5, 4)),
            _longer((7, 1), (5, 5)),
        ),
        [range(4)],
    ),
    LAST: Check(phrase("Last check"), _AFTER, _PAIRS_AND_SQUARES),
    **{
        AGAIN + idea: Check(phrase("Now on your own"), items, [range(len(items))])
        for idea, items in _AGAIN.items()
    },
}


class CheckTask(OneTryTask, ProblemsTask):
    kind, label = "check", phrase("A check")
    marks_every_answer = True
    which: str = LAST

    def own_fields(self) -> Iterator[TaskField]:
        offered = (name for name in CHECKS if name == self.which or not name.startswith(AGAIN))
        titles = {name: say(CHECKS[name].title) for name in offered}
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
        return CHECKS[self.which].item(seed, number)(Chance(f"{seed}/{number}"))

    def blanks(self, seed: str, number: int) -> Sequence[Blank]:
        problem = self.problem(seed, number)
        (part,) = problem.parts(())
        blank = partial(Blank, part.marker, part.question, partial(part.accepts, grid=problem.grid))
        if part.is_on_the_dots:
            (step,) = part.marker(part.question).steps
            return [blank([*_parallelograms(step, problem.grid)], is_drawn=True)]
        return [blank(NUMBERS) if part.is_typed else blank(part.choices, is_a_choice=True)]


def _parallelograms(step: Stretch, grid: Grid) -> Iterator[str]:
    """Yield the other corners of each one that has a step as a side, and then as a diagonal.

    Those whose sides are nearest to the step's length come first, as a child would draw them.
    """
    (x0, y0), (x1, y1) = step
    length = squared_length(*step)
    near = sorted(grid.points(), key=lambda at: abs(squared_length(step[0], at) - length))
    sides = (((x + x1 - x0, y + y1 - y0), (x, y)) for x, y in near)
    diagonals = (((x0 + x1 - x, y0 + y1 - y), (x, y)) for x, y in near)
    return (write_steps(one) for one in (*sides, *diagonals) if grid.holds(one[0]))
