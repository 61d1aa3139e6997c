"""A `Lab` is one picture in the Length Lab, with a code such as `lab:1:b2-f3,c4-f7:why-a-2`."""

import re
from math import dist
from typing import Literal, NamedTuple

from dothall.core.errors import BadCode
from dothall.core.grid import Grid, Point, Stretch, legs
from dothall.core.sums import PLAIN, tiles, tiles_of
from dothall.core.words import quoted, say
from dothall.questions.attempts import read_steps, write_steps
from dothall.questions.comparing import LETTERS, longer_of, total, verdict

GRID = Grid(8, 8)
#: Of the four triangles, three move up to the fourth.
SLIDES = 3

LONGEST_CODE = 200

# With no numbers, steps that differ by less than this get no verdict. It takes in √17 and √18.
_TOO_CLOSE = 0.15
_VERSION = 1
_CODE = r"lab:([0-9]{1,4}):([^:]*)(?::(longer|why-([ab])-([0-3])))?"


class Lab(NamedTuple):
    #: The opening steps are √17 and √18 long, which is too close to judge by eye.
    steps: tuple[Stretch, ...] = (((1, 1), (5, 2)), ((2, 3), (5, 6)))
    #: The picture shows the question, its answer, or the tilted square on one step.
    show: Literal["ask", "longer", "why"] = "ask"
    chosen: int = 0
    slid: int = 0

    @classmethod
    def read(cls, code: str) -> "Lab":
        """Read a code, or raise BadCode. An empty one gives the picture that the Lab opens with."""
        wrong = BadCode(say("{text} is not a Length Lab picture.", text=quoted(code)))
        if len(code) > LONGEST_CODE:
            raise wrong
        if not code.strip():
            return cls()
        if not (found := re.fullmatch(_CODE, "".join(code.lower().split()))):
            raise wrong
        if int(found[1]) != _VERSION:
            raise BadCode(say("That picture is from a newer Dot Hall."))
        try:
            steps = read_steps(found[2])
        except ValueError:
            raise wrong from None
        if len(steps) != 2 or not all(total(step) and all(map(GRID.holds, step)) for step in steps):
            raise wrong
        if not found[4]:
            return cls(steps, "longer" if found[3] else "ask")
        lab = cls(steps, "why", "ab".index(found[4]))
        return lab._replace(slid=int(found[5]) if lab.slanted else 0)

    @property
    def code(self) -> str:
        endings = {"ask": "", "longer": ":longer", "why": f":why-{'ab'[self.chosen]}-{self.slid}"}
        return f"lab:{_VERSION}:{write_steps(*self.steps)}{endings[self.show]}"

    @property
    def slanted(self) -> bool:
        return all(legs(*self.steps[self.chosen]))

    @property
    def ends(self) -> dict[Point, int]:
        """Map each end that is in sight to its step. Where two meet, B lies on top."""
        shown = [self.chosen] if self.show == "why" else [0, 1]
        return {end: number for number in shown for end in self.steps[number]}

    def moved(self, end: Point, to: Point) -> "Lab":
        """Move an end to ask a new question, unless that would shrink its step to nothing."""
        number = self.ends[end]
        start, finish = (to if point == end else point for point in self.steps[number])
        if start == finish or end == to:
            return self
        steps = tuple((start, finish) if n == number else step for n, step in enumerate(self.steps))
        return Lab(steps, "why" if self.show == "why" else "ask", self.chosen)

    def is_plain(self, notation: str) -> bool:
        """Whether it has no numbers. The square on a step is about the rule, and so always has."""
        return notation == PLAIN and self.show != "why"

    @property
    def too_close(self) -> bool:
        """Whether swinging one step onto the other leaves it unclear which is longer."""
        first, second = (dist(*step) for step in self.steps)
        return abs(first - second) < _TOO_CLOSE

    @property
    def asks_about_floor(self) -> bool:
        """Whether the triangles are waiting for the child to say what their sliding will do."""
        return self.show == "why" and self.slanted and not self.slid

    def caption(self, notation: str) -> tuple[str, str]:
        """Return the two sentences that go with the picture. The second may be empty."""
        if self.show == "ask":
            return say("Which step is longer?"), ""
        if self.show == "why":
            return self._about_the_square()
        swings = say("B swings round its circle, onto A.")
        if notation != PLAIN:
            return verdict(self.steps), swings
        if self.too_close:
            return say("Too close to call!"), say("How could we be sure?")
        return say("{letter} reaches further.", letter=longer_of(self.steps)), swings

    def _about_the_square(self) -> tuple[str, str]:
        step, bigger = self.steps[self.chosen], say("The longer the step, the bigger its square.")
        if not self.slanted:
            count = tiles(total(step))
            return say("A straight step’s square is easy to count: {tiles}.", tiles=count), bigger
        if not self.slid:
            return say("Will the bare floor grow, shrink or stay the same?"), say(
                "It is the tilted square on {letter}, until the triangles slide.",
                letter=LETTERS[self.chosen],
            )
        if self.slid == 1:
            sliding = say("A triangle slides, but covers no more and no less.")
            return sliding, say("So just as much floor is bare.")
        if self.slid < SLIDES:
            return say("One more slide. What shapes will the bare floor make?"), ""
        working = tiles_of(*step, "times")
        return say("The same bare floor is now two squares: {tiles}.", tiles=working), bigger


def code_of_pair(steps: tuple[Stretch, ...]) -> str:
    """Return the code that asks about these steps, or "" unless there are two and they fit."""
    fit = len(steps) == 2 and all(GRID.holds(end) for step in steps for end in step)
    return Lab(steps).code if fit else ""
