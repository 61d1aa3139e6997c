"""The child says which of two steps is longer, or that they are the same."""

from collections.abc import Sequence
from itertools import combinations
from typing import ClassVar

from dothall.core.grid import Stretch, legs
from dothall.core.sums import tiles
from dothall.core.words import labelled, phrase, say
from dothall.questions.comparing import LETTERS, SAME, Measure, longer_of, total, verdict
from dothall.questions.dealing import Deck, form_total, forms_up_to
from dothall.questions.marking import Mark, Marker
from dothall.questions.mistakes import Mistake, only_cause
from dothall.questions.question import Question

_WRONG_MEASURES: dict[Mistake, Measure] = {
    "added": lambda step: sum(legs(*step)),
    "longest-leg": lambda step: max(legs(*step)),
}


class LongerMarker(Marker):
    """The question is two steps, and the answer is A, B or `SAME`."""

    kind = "longer"

    def judge(self, steps: Sequence[Stretch], measure: Measure = total) -> str:
        """Return the answer of a child who measures steps in this way."""
        return longer_of(steps, measure)

    def _wrong_answers(self, steps: Sequence[Stretch]) -> dict[Mistake, list[str]]:
        return {name: [self.judge(steps, way)] for name, way in _WRONG_MEASURES.items()}

    def mark(self) -> Mark:
        if self.answer == self.judge(steps := self.steps):
            return Mark("comparing", True)
        return Mark("comparing", False, only_cause(self.answer, self._wrong_answers(steps)))

    def possible_mistakes(self) -> set[Mistake | None]:
        wrong, right = self._wrong_answers(steps := self.steps), self.judge(steps)
        return {only_cause(answer, wrong) for (answer,) in wrong.values() if answer != right}

    def heading(self, notation: str) -> str:
        return f"{say('Which is longer?')} {_in_words(longer_of(self.steps))} ({self._sums()})"

    def _sums(self) -> str:
        return ", ".join(map(labelled, LETTERS, (tiles(total(step)) for step in self.steps)))

    def answer_in_words(self) -> str:
        return _in_words(self.answer)

    def retold(self) -> str:
        if self.answer == SAME:
            return say("Someone said that these are the same length.")
        return say("Someone said that {letter} is longer.", letter=self.answer)


class LongerQuestion(Question):
    topic, marker = "longer", LongerMarker
    asking = phrase("Which step is longer?")
    replies: ClassVar = {
        "added": phrase("Adding the sides can fool you. Compare their squares."),
        "longest-leg": phrase("Both sides count, not just the long one."),
    }
    traps = "longest-leg", "added", "longest-leg", "added", None
    asking_on_paper = phrase("Which is longer: A, B, or are they the same?")
    blanks = (phrase("Longer:"),)

    @staticmethod
    def deck(level: int) -> Deck:
        longest, gaps = {1: (3, range(4, 20)), 2: (4, range(1, 5)), 3: (6, range(2))}[level]
        least = {1: 2, 2: 5, 3: 16}[level]
        forms = [form for form in forms_up_to(longest) if form_total(form) >= least]
        pairs = [(a, b) for a, b in combinations(forms, 2) if form_total(b) - form_total(a) in gaps]
        # Level 2 has the same step turned. Level 3 has the one true tie that fits, twice more.
        ties = {1: [], 2: [((3, 2), (3, 2)), ((4, 1), (4, 1))], 3: [((5, 0), (4, 3))] * 2}[level]
        return (8 if level == 1 else 9), [*pairs, *ties]

    def choices(self) -> dict[str, str]:
        return {answer: _in_words(answer) for answer in ("A", "B", SAME)}

    def conclusion(self, answer: str, notation: str) -> str:
        return verdict(self.steps)

    def answer_on_paper(self, notation: str) -> str:
        first, second = map(total, self.steps)
        unbroken = tiles(second).replace(" ", "\u00a0")
        return f"{_in_words(longer_of(self.steps))}\u00a0({first},\u00a0{unbroken})."


def _in_words(answer: str) -> str:
    return say("The same") if answer == SAME else answer
