"""A report says who understood, in the same way for a live class and for hand-in codes."""

from collections.abc import Sequence
from typing import NamedTuple

from dothall.core.grid import legs
from dothall.lab.lab import GRID, Lab
from dothall.questions.marking import MARKERS
from dothall.reports.summary import Summary, habits


class Pupil(NamedTuple):
    #: Their work is asked for by this key.
    key: int
    alias: str
    #: This is the number of their alias, which also says what they look like.
    picture: int
    #: The name is empty if the teacher has none for them.
    name: str
    #: The summary is None if they have done nothing.
    summary: Summary | None
    #: They could have done this many tasks.
    tasks: int = 0


class Example(NamedTuple):
    """An example shows a mistake for the whole class to look at."""

    kind: str
    answer: str
    #: It is shown in the Length Lab if it can be. Otherwise its marker draws this question.
    picture: Lab | None
    question: str = ""


class Habit(NamedTuple):
    mistake: str
    pupils: list[Pupil]
    example: Example | None


def class_habits(pupils: Sequence[Pupil]) -> list[Habit]:
    """Return the mistakes that pupils keep making, starting with the one that most pupils make."""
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
    """Lay a mistake's steps afresh in the Length Lab, so that it is not anyone's own picture."""
    made = MARKERS[kind](question, answer) if kind in MARKERS else None
    if made and made.working_to_discuss():
        return Example(kind, answer, None, question)
    if not (made and (shown := made.for_discussion())):
        return None
    if max(leg for step in made.steps for leg in legs(*step)) >= GRID.width:
        return None
    (across, up), *others = (legs(*step) for step in shown.steps)
    if others:
        (over, down), far = others[0], GRID.width - 1
        lab = Lab((((0, 0), (across, up)), ((far - over, far - down), (far, far))))
    else:
        x, y = (GRID.width - across) // 2, (GRID.height - up) // 2
        lab = Lab((((x, y), (x + across, y + up)), Lab().steps[1]), "why")
    return Example(shown.kind, shown.answer, lab)
