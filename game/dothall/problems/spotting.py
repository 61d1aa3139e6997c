"""The pupil finds the first wrong line in someone else's working, and puts the answer right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from dothall.core.pictures.shapes import Group, Polygon, Shape
from dothall.core.sums import tiles, tiles_of
from dothall.core.words import phrase, say
from dothall.games.ariadne.picture import pillars
from dothall.games.ariadne.step_sum import leg_lines
from dothall.problems.area import BOX, Measuring, working_for
from dothall.problems.problem import Part, PartMarker, Problem, Working
from dothall.problems.tilted import Tilted, outline_of, ruling
from dothall.problems.using import by_the_rule, leg_squares
from dothall.questions.marking import HABITS, Mark
from dothall.questions.mistakes import Mistake
from dothall.questions.steps_picture import Figure

#: Each mistake that is planted first shows in this line of the working.
PLANTED = {
    "doubled": 2,
    "counted-pillars": 1,
    "box-given": 3,
    "triangle-whole": 2,
    "multiplied": 3,
    "added": 2,
}
_BOXED = "box-given", "triangle-whole"
_MULTIPLIED = phrase("Multiplies the two squares")


def lines_of(square: Tilted, mistake: Mistake) -> list[str]:
    """Write three lines of working, each of which follows from those before but for the mistake."""
    across, up = square.legs
    if mistake in _BOXED:
        box, corner = (across + up) ** 2, across * up // (1 if mistake == "triangle-whole" else 2)
        return [
            say("The box has {tiles}.", tiles=tiles(box)),
            say("Each corner has {tiles}.", tiles=tiles(corner)),
            say("So the square has {tiles}.", tiles=tiles(box))
            if mistake == "box-given"
            else f"{box} − 4×{corner} = {tiles(box - 4 * corner)}",
        ]
    if mistake == "counted-pillars":
        across, up = across + 1, up + 1
    times = {"doubled": (2, 2), "added": (1, 1)}.get(mistake, (across, up))
    first, second = across * times[0], up * times[1]
    squares = f"{across}×{across} = {first}, {up}×{up} = {second}"
    if mistake == "added":
        squares = say(
            "The two squares have {first} and {second} tiles.", first=first, second=second
        )
    return [
        say("It goes {across} across and {up} up.", across=across, up=up),
        squares,
        f"{first}×{second} = {tiles(first * second)}"
        if mistake == "multiplied"
        else f"{first} + {second} = {tiles(first + second)}",
    ]


def name_of_mistake(mistake: Mistake) -> str:
    return say(HABITS.get(mistake, _MULTIPLIED))


class SpottingMarker(PartMarker):
    """The question is a step and the mistake that was planted. The answer is a line's number."""

    kind = "spotted"
    counts = False

    def mark(self) -> Mark:
        line = PLANTED[self.details[0]]
        return Mark("sum", int(self.answer) == line, "later" if int(self.answer) > line else None)

    def heading(self, notation: str) -> str:
        lines = " / ".join(lines_of(Tilted(*self.steps[0]), self.details[0]))
        return f"{say('Which line goes wrong first?')} {lines}"

    def answer_in_words(self) -> str:
        return say("Line {number}", number=self.answer)


@dataclass(frozen=True)
class Spotting(Problem):
    square: Tilted
    mistake: Mistake

    @classmethod
    def of(cls, across: int, up: int, mistake: Mistake) -> Self:
        laid = Measuring.of(across, up)
        return cls(laid.grid, laid.square, mistake)

    @property
    def boxed(self) -> bool:
        """Whether the working boxes the square in, rather than using the rule."""
        return self.mistake in _BOXED

    @property
    def _measuring(self) -> Measuring:
        return Measuring(self.grid, self.square, BOX, ready_cut=True)

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        lines, wrong = lines_of(self.square, self.mistake), PLANTED[self.mistake]
        yield Part(
            SpottingMarker,
            f"{self.square.written} {self.mistake}",
            "choice",
            str(wrong),
            say("Which line goes wrong first?"),
            say("Someone worked out this square’s tiles."),
            {str(number): f"{number}) {line}" for number, line in enumerate(lines, 1)},
            {
                "later": say("That follows from the lines above it. Are they right?"),
                None: say("Check that line against the picture. Which one does not match?"),
            },
        )
        aside = say(
            "Yes! “{line}” is wrong. Find the true answer.", line=lines[wrong - 1].rstrip(".")
        )
        if self.boxed:
            yield [*self._measuring.parts(())][-1]._replace(aside=aside)
        else:
            yield by_the_rule(self.square.step, aside=aside)

    def conclusion(self, passed: Sequence[str]) -> tuple[str, str]:
        square = self.square
        working = working_for(square, BOX) if self.boxed else tiles_of(*square.step, "times")
        return f"{say('Yes!')} {working}", say("What would you tell the person who got it wrong?")

    def figure(self, working: Working) -> Figure:
        grid, square = self.grid, self.square
        fill, thread = square.shapes()
        if working.wrong and not self.boxed:
            return Figure(grid, [leg_squares(square.step, grid), pillars(grid), thread])
        shapes: list[Shape] = []
        if self.boxed:
            corners = square.triangles(inside=False)
            shapes += (Polygon(one, "triangle cut-off", "shaded") for one in corners)
            shapes.append(ruling(*square.box.corners))
            if working.wrong[-1:] == ("1",) and not working.passed:
                shapes.append(Polygon(outline_of(*square.box.corners), "stressed"))
            elif working.wrong:
                shapes += (Polygon(one, "stressed") for one in corners)
                shapes.append(Polygon(outline_of(corners[0][0], corners[0][2]), "too-big"))
        else:
            shapes += leg_lines(square.step)
        tag = [] if working.part else [square.tag(grid)]
        return Figure(grid, [fill, Group(tuple(shapes), "p0"), pillars(grid), thread, *tag])

    def caption(self, working: Working) -> str:
        """Give every line, since the class cannot judge one without the others."""
        first, said = next(self.parts(())), super().caption(working)
        if working.wrong and not working.passed:
            said = f"{first.asking} {say('Line {number}', number=working.wrong[-1])}"
        return "\n".join(filter(None, (*first.choices.values(), said)))

    def describe(self, working: Working) -> str:
        return self.square.description
