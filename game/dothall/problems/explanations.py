"""These are the questions that a pupil can be asked to explain, each with its picture and parts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from dothall.core.chance import Chance
from dothall.core.grid import Grid, Point, Stretch, legs, name_of, point_named
from dothall.core.pictures.labels import Labels
from dothall.core.pictures.shapes import Circle, DrawOptions, Extent, Group, Line, Polygon, Shape
from dothall.core.words import phrase, say
from dothall.games.ariadne.picture import pillars
from dothall.games.ariadne.step_sum import leg_counts
from dothall.problems.area import BOX, Measuring
from dothall.problems.claims import Defending, still_picture
from dothall.problems.explaining import BLANK, Clause, Explaining, Option, marking, numbers
from dothall.problems.problem import Part, Working
from dothall.problems.proof import Proving
from dothall.problems.talks import TALKS
from dothall.problems.tilted import Tilted, outline_of, ruling
from dothall.problems.using import by_the_rule, leg_squares
from dothall.questions.comparing import LETTERS, longer_of, total
from dothall.questions.mistakes import wrong_sums
from dothall.questions.steps_picture import Figure, describe, hall_with, step_labels

_ORDERS = 1000
#: One more step ends each of these games. The stuck thread's last step is then slanted, and it has
#: a clear reply that is as long or nearly. Seeds deal from this list, so it never changes.
_NEARLY_WON = (
    "b3,d4,e1,d3,a2",
    "d2,e3,c4,d1,b1,e4",
    "e1,c3,b1,a1,d4",
    "e3,a1,b1,b2,e4",
    "d1,c5,a2,e5,d4",
    "d4,e3,b2,e4,e1,b5",
)
_BY_LOOKS = phrase("Looks have fooled us before. What can we count?")


def _tiles_on(step: Stretch) -> list[Option]:
    """Offer the tiles in a step's square, among the usual wrong sums."""
    replies, sums = by_the_rule(step).replies, wrong_sums(step)
    wrong = {
        mistake: (sums[mistake][0], replies.get(mistake) or replies[None])
        for mistake in ("added", "doubled", "counted-pillars")
        if all(legs(*step)) or mistake != "counted-pillars"
    }
    return numbers(total(step), wrong)


def _marking_legs(step: Stretch, asking: str) -> Part:
    (x0, y0), (x1, y1) = step
    reply = say("Go straight across from one end. Where are you level with the other?")
    return marking([(x1, y0), (x0, y1)], asking, reply)


def _legs_through(corner: str, step: Stretch, labels: Labels) -> tuple[Shape, ...]:
    """Draw a step's across and up, which meet at the pillar that the pupil marked."""
    at = point_named(corner)
    lines = Line((step[0], at, step[1]), "marked-legs", "suggestion"), Circle(at, 0.24, "chosen")
    return *lines, *leg_counts(step, labels, at)


def _missed_tap(working: Working) -> list[Shape]:
    return [Circle(at, 0.3, "tried") for at in working.tapped]


@dataclass(frozen=True)
class WhyLonger(Explaining):
    steps: tuple[Stretch, Stretch]
    why = phrase("Which step is longer, and why?")
    to_mark_on_paper = phrase("Draw each step’s across and up.")

    @classmethod
    def deal(cls, chance: Chance) -> Self:
        """In each pair, either adding or looking at the long side gives the wrong answer."""
        pair = chance.pick([((5, 1), (4, 4)), ((5, 1), (3, 3)), ((5, 2), (4, 3))])
        (a, u), (b, v) = chance.shuffled(pair)
        steps = ((1, v + 2), (1 + a, v + u + 2)), ((1, 1), (1 + b, 1 + v))
        return cls(Grid(8, u + v + 3), chance.below(_ORDERS), steps)

    def marks(self, passed: Sequence[str]) -> list[Part]:
        asking = phrase("Tap the corner where {letter}’s across and up meet.")
        named = zip(self.steps, LETTERS, strict=False)
        return [_marking_legs(step, say(asking, letter=letter)) for step, letter in named]

    def clauses(self) -> list[Clause]:
        longer = longer_of(self.steps)
        other, adding = "AB".replace(longer, ""), say("Does adding always pick the longer step?")
        letters = (
            Option(longer, longer),
            Option(other, other, "smaller-square", say("Which step has the bigger square?")),
        )
        reasons = (
            Option("square", say("a longer step has a bigger square")),
            Option("adds", say("its across and up add up to more"), "added", adding),
            Option("looks", say("it looks longer"), "by-looks", say(_BY_LOOKS)),
        )
        return [
            Clause(say("A’s square has {part} tiles,", part=BLANK), _tiles_on(self.steps[0])),
            Clause(say("and B’s has {part}.", part=BLANK), _tiles_on(self.steps[1])),
            Clause(say("So {part} is longer,", part=BLANK), letters),
            Clause(say("because {part}.", part=BLANK), reasons),
        ]

    def figure(self, working: Working) -> Figure:
        grid, steps, reached = self.grid, self.steps, self.clause_reached(working)
        if working.wrong and reached in (0, 1):
            helped = leg_squares(steps[reached], grid)._replace(style=f"p{reached}")
            drawn, letters = hall_with(grid, steps), step_labels(steps, grid, DrawOptions())
            return Figure(grid, [helped, drawn[0], drawn[1 + reached], letters[reached]])
        labels = Labels(Extent.of(grid))
        marked = (
            Group(_legs_through(corner, step, labels), f"p{number}")
            for number, (corner, step) in enumerate(zip(working.passed, steps, strict=False))
        )
        letters = step_labels(steps, grid, DrawOptions())
        return Figure(grid, [*hall_with(grid, steps), *marked, *letters, *_missed_tap(working)])

    @property
    def anchor(self) -> tuple[Point, ...]:
        return *self.steps[0], *self.steps[1]

    def describe(self, working: Working) -> str:
        return describe(self.steps)

    def landmarks(self, working: Working) -> dict[Point, str]:
        named = zip(self.steps, LETTERS, strict=False)
        return {end: say("an end of {letter}", letter=name) for step, name in named for end in step}


@dataclass(frozen=True)
class WhyTiles(Explaining):
    square: Tilted
    why = phrase("How many tiles does it cover, and why?")
    to_mark_on_paper = phrase("Draw the smallest box round it.")

    @classmethod
    def deal(cls, chance: Chance) -> Self:
        laid = Measuring.of(*chance.pick([(4, 3), (3, 4)]))
        return cls(laid.grid, chance.below(_ORDERS), laid.square)

    @property
    def _boxing(self) -> Measuring:
        return Measuring(self.grid, self.square, BOX)

    def marks(self, passed: Sequence[str]) -> list[Part]:
        corners = [corner for _, corner, _ in self.square.triangles(inside=False)]
        asking = say("Tap each corner of the smallest box.")
        reply = say("Follow the two dashed lines. Where would they meet?")
        return [
            marking((at for at in corners if name_of(at) not in passed[:count]), asking, reply)
            for count in range(len(corners))
        ]

    def clauses(self) -> list[Clause]:
        (across, up), side, inside = self.square.legs, self.square.box.side, self.square.tiles
        rows = say("How many rows are there, and how many tiles in each?")
        gaps = say("Did you count the pillars, or the gaps between them?")
        outside = say("Are the corners of the box part of the square?")
        half = say("Look at the dashed rectangle. How much of it is the triangle?")
        count = say("How many triangles are there?")
        box = {"round-the-edge": (4 * side, rows), "counted-pillars": ((side + 1) ** 2, gaps)}
        ways = (
            Option("four", say("take away four triangles")),
            Option("one", say("take away one triangle"), "one-triangle", count),
            Option("add", say("add four triangles"), "corners-added", outside),
        )
        each = {"triangle-whole": (across * up, half), "added": (across + up, half)}
        left = {
            "box-given": (side**2, outside),
            "one-triangle": (side**2 - across * up // 2, count),
        }
        return [
            Clause(say("The box has {part} tiles.", part=BLANK), numbers(side**2, box)),
            Clause(say("We {part},", part=BLANK), ways),
            Clause(say("of {part} tiles each.", part=BLANK), numbers(across * up // 2, each)),
            Clause(say("So the square has {part} tiles.", part=BLANK), numbers(inside, left)),
        ]

    def figure(self, working: Working) -> Figure:
        square, reached = self.square, self.clause_reached(working)
        if reached < 0:
            return self._boxing.figure(Working(self._boxing, working.passed, working.wrong))
        triangles = square.triangles(inside=False)
        shapes: list[Shape] = [Polygon(one, "triangle cut-off", "shaded") for one in triangles]
        shapes.append(ruling(*square.box.corners))
        if working.wrong and reached == 0:
            (left, bottom), (right, _) = square.box.corners
            shapes.append(Polygon(outline_of((left, bottom), (right, bottom + 1)), "stressed"))
        elif working.wrong and reached == 2:
            shapes.append(Polygon(outline_of(triangles[0][0], triangles[0][2]), "too-big"))
        elif working.wrong:
            shapes += (Polygon(one, "stressed") for one in triangles)
        fill, thread = square.shapes()
        return Figure(self.grid, [fill, Group(tuple(shapes), "p0"), pillars(self.grid), thread])

    @property
    def anchor(self) -> tuple[Point, ...]:
        return self.square.corners[:3]

    def describe(self, working: Working) -> str:
        return self._boxing.describe(Working(self._boxing, working.passed))

    def has_grip(self, working: Working, point: Point) -> bool:
        return self._boxing.has_grip(working, point)

    def about_grip(self, working: Working, point: Point) -> str:
        return self._boxing.about_grip(working, point)

    def landmarks(self, working: Working) -> dict[Point, str]:
        return self._boxing.landmarks(working)


@dataclass(frozen=True)
class WhyTheRule(Explaining):
    """The two boxes of the proof stand side by side. A larger step's would not fit in a hall."""

    proof: Proving
    why = phrase("Why does the rule always work?")
    to_mark_on_paper = phrase("Colour the bare floor in both boxes.")

    @classmethod
    def deal(cls, chance: Chance) -> Self:
        return cls(Grid(12, 6), chance.below(_ORDERS), Proving.of(3, 2))

    @property
    def bare(self) -> list[tuple[Point, ...]]:
        """The tilted square is bare in the first box, and two upright ones are in the second."""
        (across, up), side = self.proof.square.legs, self.proof.square.box.side
        after = Proving(self.grid, Tilted.on(across, up, side + 1), 0).bare_squares
        return [Tilted.on(across, up).corners, *(outline_of(*one.corners) for one in after)]

    def _inside(self, corners: Sequence[Point]) -> list[Point]:
        sides = [*zip(corners, (*corners[1:], corners[0]), strict=True)]

        def holds(x: int, y: int) -> bool:
            turns = [(c - a) * (y - b) - (d - b) * (x - a) for (a, b), (c, d) in sides]
            return min(turns) > 0 or max(turns) < 0

        return [point for point in self.grid.points() if holds(*point)]

    def marks(self, passed: Sequence[str]) -> list[Part]:
        askings = (
            say("Tap the middle of the bare floor in the left box."),
            say("Tap the middle of the bigger bare square in the right box."),
            say("Tap the middle of the smaller bare square."),
        )
        replies = (
            say("Which floor in the left box is not under a triangle?"),
            say("The right box has two bare squares. Which is bigger, and where is its middle?"),
            say("The right box has two bare squares. Which is smaller, and where is its middle?"),
        )
        return [
            marking(self._inside(corners), asking, reply)
            for corners, asking, reply in zip(self.bare, askings, replies, strict=True)
        ]

    def clauses(self) -> list[Clause]:
        across, up = self.proof.square.legs
        size = say("Did the box or any triangle get bigger or smaller?")
        bigger = say("Picture a much bigger box. Could its triangles still slide?")
        floors = (
            Option("same", say("just as much")),
            Option("more", say("more"), "floor-changes", size),
            Option("less", say("less"), "floor-changes", size),
        )
        rows = say("How many tiles are in each bare square?")
        sums = (
            Option("squares", f"{across**2} + {up**2}"),
            Option("sides", f"{across} + {up}", "added", rows),
            Option("twice", f"{2 * across} + {2 * up}", "doubled", rows),
        )
        steps = (
            Option("any", say("every step, as its triangles slide too")),
            Option("tried", say("only the steps that we have measured"), "by-examples", bigger),
        )
        return [
            Clause(say("Sliding the triangles leaves {part} floor bare.", part=BLANK), floors),
            Clause(say("So the tilted square has {part} tiles.", part=BLANK), sums),
            Clause(say("This works for {part}.", part=BLANK), steps),
        ]

    def figure(self, working: Working) -> Figure:
        reached = self.clause_reached(working)
        doubted = bool(working.wrong) and reached == 0
        _, boxes = self.proof.before_and_after(doubted, numbered=reached > 1)
        style = "asked" if doubted or reached > 1 else "stressed"
        marked = [Polygon(one, style) for one in self.bare[: len(working.passed)]]
        dots = [pillars(self.grid)] if reached < 0 else []
        return Figure(self.grid, [*boxes, *dots, *marked, *_missed_tap(working)])

    def describe(self, working: Working) -> str:
        across, up = self.proof.square.legs
        sides = say("The bare squares have sides of {across} and {up}.", across=across, up=up)
        return f"{TALKS['sure'].picture(False)[1]} {sides}"

    def landmarks(self, working: Working) -> dict[Point, str]:
        return {point: say("bare floor") for one in self.bare for point in self._inside(one)}


@dataclass(frozen=True)
class WhyTooShort(Explaining):
    game: Defending
    why = phrase("Why is the dashed step not allowed?")
    to_mark_on_paper = phrase("It ends at the star. Colour that thread’s last step.")

    @classmethod
    def deal(cls, chance: Chance) -> Self:
        game = Defending.of(chance.pick(_NEARLY_WON))
        return cls(game.grid, chance.below(_ORDERS), game)

    @property
    def steps(self) -> tuple[Stretch, Stretch]:
        """These are the last step of the thread that is stuck, and the reply that is too short."""
        *_, start, head = self.game.won.threads[self.game.won.player]
        return (start, head), self.game.doubts[1]

    def marks(self, passed: Sequence[str]) -> list[Part]:
        asking = say("Tap the pillar where that thread’s last step began.")
        reply = say("Follow the thread back from the dashed step. Where is its last bend?")
        corner = say("Tap the corner where the dashed step’s across and up meet.")
        return [marking(self.steps[0][:1], asking, reply), _marking_legs(self.steps[1], corner)]

    def clauses(self) -> list[Clause]:
        last, reply = self.steps
        equal = say("Is an equal step long enough?")
        reasons = (
            Option("more", say("it needs more tiles than the last")),
            Option("equal", say("it needs just as many as the last"), "must-match", equal),
            Option("looks", say("it looks short"), "by-looks", say(_BY_LOOKS)),
        )
        return [
            Clause(say("The last step’s square has {part} tiles,", part=BLANK), _tiles_on(last)),
            Clause(say("and the dashed step’s has {part}.", part=BLANK), _tiles_on(reply)),
            Clause(say("It is too short, because {part}.", part=BLANK), reasons),
        ]

    def figure(self, working: Working) -> Figure:
        won, (last, reply), reached = self.game.won, self.steps, self.clause_reached(working)
        labels, extent = Labels(Extent.of(self.grid)), None
        marks: list[Shape] = [Line(reply, "wise", "suggestion")]
        if working.wrong and reached in (0, 1):
            marks.append(helped := leg_squares(self.steps[reached], self.grid))
            extent = helped.extent
        else:
            marks += (
                one
                for corner in working.passed[1:2]
                for one in _legs_through(corner, reply, labels)
            )
        under = [Line(last, "marked-step")] if working.passed else []
        over = Group((*marks, *_missed_tap(working)), f"p{won.player}", extent=extent)
        return Figure(won, [*under, *still_picture(won), over])

    @property
    def anchor(self) -> tuple[Point, ...]:
        return *self.steps[0], self.steps[1][1]

    def describe(self, working: Working) -> str:
        (before, start), (_, end) = (map(name_of, step) for step in self.steps)
        dashed = say("The dashed step goes from {start} to {end}.", start=start, end=end)
        last = say("The last step went from {start} to {end}.", start=before, end=start)
        return f"{dashed} {last}"

    def landmarks(self, working: Working) -> dict[Point, str]:
        return self.game.landmarks(working)


class Explanation(NamedTuple):
    title: str
    deal: Callable[[Chance], Explaining]


#: Lessons hold these names, so they never change.
EXPLANATIONS = {
    "tiles": Explanation(phrase("Why so many tiles?"), WhyTiles.deal),
    "longer": Explanation(phrase("Why is it longer?"), WhyLonger.deal),
    "rule": Explanation(phrase("Why does the rule work?"), WhyTheRule.deal),
    "short": Explanation(phrase("Why is it too short?"), WhyTooShort.deal),
}
