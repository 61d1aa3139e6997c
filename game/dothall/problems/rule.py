"""The pupil chooses a rule from the table, and tests it on a square that is not in the table."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from dothall.core.chance import Chance
from dothall.core.pictures.labels import Labels
from dothall.core.pictures.shapes import Extent, Group
from dothall.core.sums import tiles
from dothall.core.words import labelled, phrase, say
from dothall.games.ariadne.picture import pillars
from dothall.games.ariadne.step_sum import leg_counts, leg_lines
from dothall.problems.area import BOX, Measuring
from dothall.problems.problem import Part, Problem, Working, keyed, prediction
from dothall.questions.steps_picture import Figure


class Rule(NamedTuple):
    words: str
    says: Callable[[int, int], int]

    @property
    def in_words(self) -> str:
        return say(self.words)

    def worked(self, across: int, up: int) -> str:
        return self.words.replace("across", str(across)).replace("up", str(up))


#: Each false rule fits some of the table. The fourth fits the whole of its first two rows.
RULES = {
    "add": Rule(phrase("across + up"), lambda a, u: a + u),
    "double": Rule(phrase("2 × across + 2 × up"), lambda a, u: 2 * a + 2 * u),
    "box": Rule(phrase("(across + up) × (across + up)"), lambda a, u: (a + u) ** 2),
    "one": Rule(phrase("across × across + up"), lambda a, u: a * a + u),
    "both": Rule(phrase("across × across + up × up"), lambda a, u: a * a + u * u),
}
TRUE_RULE = "both"
#: None of these is in the table, even turned round, and every false rule fails on each.
#: A sheet has only the first, either way round, for a rule of the pupil's own. So it has no 1, no 2
#: and no equal legs, on which doubling or multiplying can pass for squaring.
_TESTS = (5, 3), (5, 2), (4, 4), (1, 5), (5, 4)
#: A trial's parts are a rule, what it says, the three numbers of a boxed square, and a verdict.
_MEASURING, _PARTS = slice(2, 5), 6


@dataclass(frozen=True)
class RuleTesting(Problem):
    #: The rules are offered in this order, and each trial takes the next of these squares.
    rules: tuple[str, ...]
    tests: tuple[Measuring, ...]

    @classmethod
    def deal(cls, chance: Chance) -> Self:
        forms = chance.pick([_TESTS[0], _TESTS[0][::-1]]), *_TESTS[1:]
        tests = tuple(Measuring.of(*form, BOX, ready_cut=True) for form in forms)
        return cls(tests[-1].grid, tuple(chance.shuffled(RULES)), tests)

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        for trial, test in enumerate(self.tests):
            tried = passed[: trial * _PARTS : _PARTS]
            asking = say("Which rule fits the table?")
            if tried:
                asking = say("A rule that fails once is out. Which will you try next?")
            left = {name: RULES[name].in_words for name in self.rules if name not in tried}
            yield prediction(asking, left, say("Try it on a few numbers first."))
            name, (across, up) = passed[trial * _PARTS], test.square.legs
            rule, says = RULES[name], RULES[name].says(across, up)
            yield keyed(
                says,
                say("What does your rule say for this new square?"),
                say("What is {working}?", working=rule.worked(across, up)),
                rule.in_words,
            )
            advice = say("Your rule says {number}. Now measure it.", number=says)
            yield from (part._replace(aside=advice) for part in test.parts(()))
            yield keyed(
                "yes" if name == TRUE_RULE else "no",
                say("Did your rule pass the test?"),
                say("Is {said} the same as {found}?", said=says, found=test.square.tiles),
                say(
                    "It said {number}, and the square has {tiles}.",
                    number=says,
                    tiles=tiles(test.square.tiles),
                ),
                {"yes": say("Yes"), "no": say("No")},
            )
            if name == TRUE_RULE:
                return

    def conclusion(self, passed: Sequence[str]) -> tuple[str, str]:
        return RULES[TRUE_RULE].in_words, say("It passed. But will it work for every square?")

    def method(self, passed: Sequence[str]) -> tuple[str, str]:
        return (passed[0], RULES[passed[0]].in_words) if passed else ("", "")

    def _trial(self, working: Working) -> tuple[Measuring, tuple[str, ...]]:
        """Return the square that is on show, and the answers in its trial."""
        trial = max(len(working.passed) - 1, 0) // _PARTS
        return self.tests[trial], working.passed[trial * _PARTS :]

    def figure(self, working: Working) -> Figure:
        test, given = self._trial(working)
        if len(given) >= _MEASURING.start:
            wrong = working.wrong if len(given) < _MEASURING.stop else ()
            return test.figure(Working(test, given[_MEASURING], wrong))
        grid, step = test.grid, test.square.step
        legs = *leg_lines(step), *leg_counts(step, Labels(Extent.of(grid)))
        fill, thread = test.square.shapes()
        return Figure(grid, [fill, pillars(grid), thread, Group(legs, "p0")])

    def caption(self, working: Working) -> str:
        said, (_, given) = super().caption(working), self._trial(working)
        return labelled(RULES[given[0]].in_words, said) if 0 < len(given) < _PARTS else said

    def describe(self, working: Working) -> str:
        test, _ = self._trial(working)
        across, up = test.square.legs
        legs = say("Its step goes {across} across and {up} up.", across=across, up=up)
        return f"{test.square.description} {legs}"


def is_choosing(working: Working) -> bool:
    """Whether the pupil is to pick a rule now, and so needs the table."""
    return bool(working.part) and not len(working.passed) % _PARTS
