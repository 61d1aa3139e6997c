"""A check or an exit ticket has one try at each question, on a tablet or on a printed sheet.

A round from paper holds one answer for each blank that the sheet has under that question.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from dothall.core.words import phrase
from dothall.questions.attempts import Attempt
from dothall.questions.marking import Mark, Marker
from dothall.tasks.task import LessonTask, Marked, RoundMarks
from dothall.work import Round

#: The teacher enters these for a wrong answer that is none of the usual ones, and for no answer.
ANOTHER, BLANK = "other", "blank"
NOT_COPIED = {ANOTHER: phrase("Another answer"), BLANK: phrase("Left blank")}
#: Every usual wrong answer to a check is one of these numbers.
NUMBERS = tuple(map(str, range(200)))


class Blank(NamedTuple):
    """A blank is one thing that a printed question asks for."""

    marker: type[Marker]
    question: str
    accepts: Callable[[str], bool]
    #: The right answer and the usual wrong ones are among these.
    likely: Iterable[str]
    #: Whether the pupil chooses among those answers, and so can give no other.
    is_a_choice: bool = False
    is_drawn: bool = False

    def usual_answers(self) -> dict[str, Mark]:
        """Return every choice or else the right answer, and then one for each named mistake."""
        marks = {answer: self.marker(self.question, answer).mark() for answer in self.likely}
        if self.is_a_choice:
            return marks
        firsts: dict[Mark, str] = {}
        for answer, mark in sorted(marks.items(), key=lambda one: not one[1].right):
            if mark.right or mark.mistake:
                firsts.setdefault(mark, answer)
        return {answer: mark for mark, answer in firsts.items()}

    def marked(self, answer: str) -> Marked:
        """Mark an answer, or raise ValueError if it could not be one."""
        attempt = Attempt(self.marker.kind, self.question, answer)
        if answer in (ANOTHER, BLANK):
            skill = self.marker(self.question, next(iter(self.likely))).mark().skill
            return Marked(attempt, Mark(skill, False))
        if not self.accepts(answer):
            raise ValueError(f"{answer!r} is no answer to that.")
        return Marked(attempt, self.marker(self.question, answer).mark())


class OneTryTask(LessonTask):
    one_try = True

    @abstractmethod
    def blanks(self, seed: str, number: int) -> Sequence[Blank]:
        """Return what one question asks for on a printed sheet."""

    def mark_paper(self, seed: str, number: int, one: Round) -> RoundMarks:
        blanks = self.blanks(seed, number)
        if len(one.answers) > len(blanks):
            raise ValueError("too many answers")
        marked = tuple(map(Blank.marked, blanks, one.answers))
        return RoundMarks(len(marked) == len(blanks), marked)
