"""A task says what a class can look at together: a pupil's work, a vote, or a puzzle they made."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from dothall.core.grid import Point
from dothall.questions.steps_picture import Figure

#: A stroke is a line through some pillars, or a mark on one.
Stroke = tuple[Point, ...]


class Scene(NamedTuple):
    """A scene is a pupil's work at one moment. It holds no verdict, so that it can be projected."""

    figure: Figure
    #: This is what they have just said, or where their game stands.
    caption: str = ""
    #: This is what the figure shows, for someone who cannot see it.
    description: str = ""
    #: A game or a pair of steps has a code, by which the class can be asked about it.
    code: str = ""
    #: They have drawn these. The anchor is a line of the question, which lines up turned copies.
    strokes: Sequence[Stroke] = ()
    anchor: Stroke = ()
    #: Their way of working has a key, by which the notes name it, and its words.
    method: tuple[str, str] = "", ""


class Poll(NamedTuple):
    """A poll is a question on which everyone commits to an answer before any is shown."""

    asking: str
    choices: Mapping[str, str]
    figure: Figure
    description: str
    #: This is the best choice, or empty if the question is left open.
    answer: str = ""
    #: Given a choice, and how far the picture has moved from 0 to 1, this explains the answer.
    explain: Callable[[str, float], tuple[str, Figure]] | None = None
    #: Whether the picture does move.
    swings: bool = False

    def revealed(self, choice: str = "", moved: float = 1) -> tuple[str, Figure]:
        """Return the words and the picture for someone who made a choice, or else for everyone."""
        return self.explain(choice or self.answer, moved) if self.explain else ("", self.figure)


class Offering(NamedTuple):
    """This is what a pupil's work adds to their class's gallery of puzzles."""

    #: This is the code of the puzzle that they made and solved, if they have.
    made: str = ""
    #: They have tried the puzzles with these codes. Each says whether they were right first time.
    tried: Mapping[str, bool] = {}
