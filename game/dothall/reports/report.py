"""Who understood: the same for a live class and for codes that were handed in."""

from collections.abc import Sequence
from typing import NamedTuple

from dothall.core.grid import Stretch, legs
from dothall.lab.lab import GRID, Lab
from dothall.questions.attempts import read_steps
from dothall.questions.comparing import LETTERS, SAME, total
from dothall.reports.summary import ENOUGH, Summary, habits


class Pupil(NamedTuple):
    #: What their work is asked for by.
    key: int
    alias: str
    #: The number of their alias, which also says what they look like.
    picture: int
    #: Empty if the teacher has none for them.
    name: str
    #: None if they have done nothing.
    summary: Summary | None
    #: How many tasks they could have done.
    tasks: int = 0


class Cell(NamedTuple):
    right: int
    tried: int

    @classmethod
    def of(cls, summary: Summary | None, skill: str) -> "Cell":
        if not summary:
            return cls(0, 0)
        return cls(summary["right"].get(skill, 0), summary["tried"].get(skill, 0))

    @property
    def band(self) -> str:
        if self.tried < ENOUGH:
            return "too-few"
        if 4 * self.right >= 3 * self.tried:
            return "secure"
        return "nearly" if 2 * self.right >= self.tried else "needs-help"


class Example(NamedTuple):
    """A mistake for the whole class to look at."""

    picture: Lab
    #: A number, or a step's letter.
    answer: str
    kind: str


class Habit(NamedTuple):
    mistake: str
    pupils: list[Pupil]
    example: Example | None


def class_habits(pupils: Sequence[Pupil]) -> list[Habit]:
    """The one that most pupils have comes first."""
    having: dict[str, list[Pupil]] = {}
    for pupil in pupils:
        for mistake in habits(pupil.summary) if pupil.summary else ():
            having.setdefault(mistake, []).append(pupil)
    found = []
    for mistake, who in sorted(having.items(), key=lambda item: -len(item[1])):
        made = (pupil.summary["examples"].get(mistake) for pupil in who if pupil.summary)
        examples = (_example(*attempt) for attempt in made if attempt)
        found.append(Habit(mistake, who, next(filter(None, examples), None)))
    return found


def _example(kind: str, question: str, answer: str) -> Example | None:
    """Its steps are laid afresh, so that the picture is not that of anyone's screen."""
    steps = read_steps(question)
    if max(leg for step in steps for leg in legs(*step)) >= GRID.width:
        return None
    if kind == "order":
        kind, steps, answer = "longer", _out_of_order(steps, answer), "B"
    if kind == "longer":
        (across, up), (over, down) = (legs(*step) for step in steps)
        far = GRID.width - 1
        apart = ((0, 0), (across, up)), ((far - over, far - down), (far, far))
        return Example(Lab(apart), answer if answer in LETTERS else SAME, kind)
    across, up = legs(*steps[0])
    x, y = (GRID.width - across) // 2, (GRID.height - up) // 2
    middle = (x, y), (x + across, y + up)
    return Example(Lab((middle, Lab().steps[1]), "why"), answer, kind)


def _out_of_order(steps: Sequence[Stretch], answer: str) -> tuple[Stretch, ...]:
    """Two that were put side by side, the longer one first."""
    ordered = [steps[LETTERS.index(letter)] for letter in answer]
    pairs = ((one, ordered[n + 1]) for n, one in enumerate(ordered[:-1]))
    return max(pairs, key=lambda pair: total(pair[0]) - total(pair[1]))
