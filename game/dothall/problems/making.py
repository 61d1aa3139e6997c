"""A pupil makes a puzzle by tapping pillars, and its form says whether it will do.

A puzzle's code has one letter for each pillar, in the order in which they were tapped.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from string import ascii_letters, digits
from typing import ClassVar, NamedTuple

from dothall.core.game import Game
from dothall.core.grid import Grid, Point, name_of
from dothall.core.pictures.shapes import Shape
from dothall.core.words import say
from dothall.problems.problem import Problem
from dothall.questions.steps_picture import Figure

#: These name the pillars of a hall of up to 8×8, in index order.
_LETTERS = ascii_letters + digits + "!@"

#: A draft is the pillars that have been tapped so far.
Draft = tuple[Point, ...]


class Objection(NamedTuple):
    """This says why a pillar cannot be added to a draft, and may show it."""

    words: str
    marks: Sequence[Shape] = ()


class PuzzleForm(ABC):
    title: ClassVar[str]
    #: This says what to make.
    brief: ClassVar[str]
    #: A sheet's key tells the teacher this, since every pupil's puzzle is different.
    to_check_on_paper: ClassVar[str]
    grid: ClassVar[Grid]
    #: The pupil needs the rules of this game.
    game: ClassVar[Game | None] = None
    #: A draft can be checked once it has the fewest pillars, and never has more than the most.
    fewest: ClassVar[int] = 4
    most: ClassVar[int] = 4
    #: A pupil with no class, or who is the first to finish, can try these. Each is some pillars.
    examples: ClassVar[Sequence[Draft]]

    @abstractmethod
    def prompt(self, draft: Draft, notation: str) -> str:
        """Say what to tap next."""

    @abstractmethod
    def figure(self, draft: Draft) -> Figure: ...

    @abstractmethod
    def fault(self, draft: Draft) -> str:
        """Say why a draft with enough pillars will not do, or nothing if it will."""

    @abstractmethod
    def problem(self, draft: Draft) -> Problem:
        """Set a draft that has no fault as a problem to solve."""

    @abstractmethod
    def strokes(self, draft: Draft) -> list[Draft]:
        """Return the lines that the pupil has drawn."""

    def objection(self, draft: Draft, pillar: Point, notation: str) -> Objection | None:
        if len(draft) >= self.most:
            return Objection(say("That is enough pillars. Press Undo to change one."))
        return (
            Objection(say("You have used that pillar. Try another.")) if pillar in draft else None
        )

    def tidied(self, draft: Draft) -> Draft:
        """Put a puzzle in its usual order and place, so that two that are alike have one code."""
        return draft

    def board_code(self, draft: Draft) -> str:
        """Return the code of the game or the Lab picture that shows a puzzle, if there is one."""
        return ""

    def describe(self, draft: Draft) -> str:
        tapped = ", ".join(map(name_of, draft))
        return say("Pillars so far: {pillars}.", pillars=tapped) if draft else say(self.brief)

    def landmarks(self, draft: Draft) -> dict[Point, str]:
        return dict.fromkeys(draft, say("chosen"))

    def write(self, draft: Draft) -> str:
        return "".join(_LETTERS[self.grid.index_of(pillar)] for pillar in draft)

    def read(self, code: str) -> Draft:
        """Read a draft, or raise ValueError if nobody could have tapped it."""
        draft: Draft = ()
        for letter in code:
            pillar = self.grid.point_at(_LETTERS.index(letter))
            if not self.grid.holds(pillar) or self.objection(draft, pillar, "times"):
                raise ValueError(f"{code!r} cannot be drawn.")
            draft += (pillar,)
        return draft

    def code_of(self, draft: Draft) -> str:
        return self.write(self.tidied(draft))

    def puzzle(self, code: str) -> Problem:
        """Read a puzzle, or raise ValueError if it would not have been passed."""
        draft = self.read(code)
        if len(draft) < self.fewest or self.fault(draft) or self.code_of(draft) != code:
            raise ValueError(f"{code!r} is no puzzle.")
        return self.problem(draft)

    @property
    def ready_made(self) -> list[str]:
        return [*map(self.code_of, self.examples)]
