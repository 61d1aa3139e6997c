"""A talk is a picture and a question to argue about. Each answer gets a response, and no mark."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dothall.core.grid import Grid, Stretch, name_of
from dothall.core.pictures.marks import suggestion
from dothall.core.pictures.shapes import DrawOptions, Shape
from dothall.core.sums import tiles
from dothall.core.words import phrase, say
from dothall.games.ariadne.picture import pillars
from dothall.problems.claims import Defending, still_picture
from dothall.problems.problem import Part, Problem, Working, prediction
from dothall.problems.proof import Proving
from dothall.problems.tilted import Tilted
from dothall.questions.steps_picture import Figure, describe, hall_with, step_labels

#: A picture comes with its description.
Described = tuple[Figure, str]


class Talk(NamedTuple):
    title: str
    asking: str
    #: This draws the picture, given whether the pupil has answered.
    picture: Callable[[bool], Described]
    #: Each answer has its label, and the response to it.
    choices: Mapping[str, tuple[str, str]]
    #: The key and the teacher take this answer as the best.
    best: str
    #: The response to each of these answers speaks of another picture.
    afterwards: Mapping[str, Callable[[], Described]] = {}


def _steps(*steps: Stretch, with_legs: bool = False) -> Described:
    grid = Grid(*(max(end[axis] for step in steps for end in step) + 1 for axis in (0, 1)))
    labels = step_labels(steps, grid, DrawOptions(), with_legs=with_legs)
    return Figure(grid, [*hall_with(grid, steps), *labels]), describe(steps)


def _squares(*forms: tuple[int, int], numbered: bool = True) -> Described:
    """Stand some squares in a row, with their boxes touching."""
    squares: list[Tilted] = []
    for form in forms:
        squares.append(Tilted.on(*form, sum(one.box.side for one in squares)))
    sides = [one.box.side for one in squares]
    grid = Grid(sum(sides) + 1, max(sides) + 1)
    fills, threads = zip(*(one.shapes(n) for n, one in enumerate(squares)), strict=True)
    shapes: list[Shape] = [*fills, pillars(grid), *threads]
    shapes += (one.tag(grid) for one in squares if numbered)
    words = (f"{one.description} {tiles(one.tiles)}" for one in squares)
    return Figure(grid, shapes), " ".join(words)


def _diamond(answered: bool) -> Described:
    corners = ", ".join(map(name_of, Tilted.on(3, 2).corners))
    figure, _ = _squares((3, 2), numbered=False)
    return figure, say("A shape has its corners at {corners}.", corners=corners)


def _slid(answered: bool) -> Described:
    words = say("The same four triangles leave either one tilted square or two upright ones bare.")
    return Proving.of(3, 2).before_and_after(), words


def _won_by_the_longest(answered: bool) -> Described:
    game = Defending.of("b2,b3,b1,b4,d3,a5,a2")
    hall, end = game.hall, game.won.threads[game.hall.player][-1]
    words = say(
        "The dashed step goes from {start} to {end}.",
        start=name_of(hall.anchors[0]),
        end=name_of(end),
    )
    return Figure(hall, [*still_picture(hall), suggestion((hall.anchors[0], end), answered)]), words


def _finished_game(answered: bool) -> Described:
    won = Defending.of("b3,e5,a2,e3,b4,d1,c1").won
    return Figure(won, still_picture(won)), say("The other thread is stuck.")


_ALWAYS, _SOMETIMES, _NEVER = phrase("Always"), phrase("Sometimes"), phrase("Never")

#: Lessons hold these names, and work holds the names of the choices, so neither ever changes.
TALKS = {
    "ruler": Talk(
        phrase("Too close to call"),
        phrase("How could we be sure which of these is longer?"),
        lambda _: _steps(((0, 4), (4, 5)), ((1, 0), (4, 3))),
        {
            "measure": (
                phrase("Measure more carefully"),
                phrase("They differ by less than a pencil line. Is there something we can count?"),
            ),
            "add": (
                phrase("Add across and up"),
                phrase("Adding picks B in this pair, but A swings further. Can we trust it?"),
            ),
            "new": (
                phrase("We need a new idea"),
                phrase("We do. Next time, we will find something that we can count exactly."),
            ),
        },
        "new",
        {"add": lambda: _steps(((0, 4), (4, 4)), ((1, 0), (4, 2)), with_legs=True)},
    ),
    "diamond": Talk(
        phrase("Is it a square?"),
        phrase("Is this shape a square?"),
        _diamond,
        {
            "yes": (
                phrase("Yes"),
                phrase("It is. It has four equal sides and four square corners, tilted or not."),
            ),
            "no": (
                phrase("No, it is a diamond"),
                phrase(
                    "Turn your head. Four equal sides and four square corners make it a square."
                ),
            ),
        },
        "yes",
    ),
    "bigger": Talk(
        phrase("What do the squares tell us?"),
        phrase(
            "These squares stand on the two steps that were too close to call. Which is longer?"
        ),
        lambda _: _squares((4, 1), (3, 3)),
        {
            "more": (
                phrase("The step whose square has 18 tiles"),
                phrase("Yes. A longer step has a bigger square, and tiles can be counted exactly."),
            ),
            "fewer": (
                phrase("The step whose square has 17 tiles"),
                phrase("Make a square’s side longer. Could the square get smaller?"),
            ),
            "unknown": (
                phrase("We still cannot tell"),
                phrase("Could two squares have equal sides, and different numbers of tiles?"),
            ),
        },
        "more",
    ),
    "growing": Talk(
        phrase("What comes next?"),
        phrase("Each step goes 1 up. Guess the tiles for a step 5 across and 1 up."),
        lambda _: _squares((1, 1), (2, 1), (3, 1)),
        {
            "20": ("20", phrase("It has 26. How much do the squares grow each time?")),
            "25": ("25", phrase("Close! It has 26. What do you notice about 2, 5, 10, 17 and 26?")),
            "26": ("26", phrase("It has 26. Would your pattern work for a step that goes 2 up?")),
        },
        "26",
        dict.fromkeys(("20", "25", "26"), lambda: _squares((4, 1), (5, 1))),
    ),
    "sure": Talk(
        phrase("How sure are we?"),
        phrase("What shows that the rule works for every step, even one that nobody has drawn?"),
        _slid,
        {
            "table": (
                phrase("It fits the whole table"),
                phrase("That is 16 squares. Did any false rule fit some of the table too?"),
            ),
            "test": (
                phrase("It passed a test"),
                phrase("A test can show that a rule is wrong. Can it try every step?"),
            ),
            "slide": (
                phrase("The triangles can always slide"),
                phrase("Yes. That reason does not depend on the numbers, so it is a proof."),
            ),
        },
        "slide",
    ),
    "adding": Talk(
        phrase("Does adding work?"),
        phrase("“Adding across and up tells you which step is longer.” How often is that true?"),
        lambda answered: _steps(((0, 4), (5, 5)), ((1, 0), (5, 3)), with_legs=True),
        {
            "always": (
                _ALWAYS,
                phrase("Adding picks B here. But A’s square has 26 tiles, and B’s has only 25."),
            ),
            "sometimes": (
                _SOMETIMES,
                phrase(
                    "Yes, so it cannot be trusted. Here it picks B, but A wins by 26 tiles to 25."
                ),
            ),
            "never": (
                _NEVER,
                phrase("It does fail here. But try it on a very short step and a very long one."),
            ),
        },
        "sometimes",
    ),
    "longest": Talk(
        phrase("Does the longest step lose?"),
        phrase("“Taking your longest step loses the game.” How often is that true?"),
        _won_by_the_longest,
        {
            "always": (
                _ALWAYS,
                phrase("It often does. But here the longest step, to the star, wins at once."),
            ),
            "sometimes": (
                _SOMETIMES,
                phrase("Yes. It often loses, but here it blocks the other thread and wins."),
            ),
            "never": (
                _NEVER,
                phrase("It wins here. But what happened to Strider, who always takes it?"),
            ),
        },
        "sometimes",
    ),
    "convince": Talk(
        phrase("What convinces you?"),
        phrase("Three people say that this game is over. Whose reason is best?"),
        _finished_game,
        {
            "looks": (
                phrase("It looks stuck"),
                phrase("Looks fooled us on day 1. What could a doubter still ask?"),
            ),
            "tried": (
                phrase("I tried three steps, and none worked"),
                phrase("That is a start. What about a fourth?"),
            ),
            "every": (
                phrase("Every pillar is too near or blocked"),
                phrase("Yes. A reason that covers every case leaves nothing to doubt."),
            ),
        },
        "every",
    ),
}


@dataclass(frozen=True)
class Talking(Problem):
    name: str
    has_right_answers = False

    @property
    def talk(self) -> Talk:
        return TALKS[self.name]

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        labels = {answer: say(label) for answer, (label, _) in self.talk.choices.items()}
        asked = prediction(say(self.talk.asking), labels, say("Choose, and be ready to say why."))
        yield asked._replace(solution=self.talk.best)

    def conclusion(self, passed: Sequence[str]) -> tuple[str, str]:
        label, response = self.talk.choices[passed[0]]
        return say("You said: {answer}", answer=say(label)), say(response)

    def _picture(self, working: Working) -> Described:
        other = working.passed and self.talk.afterwards.get(working.passed[0])
        return other() if other else self.talk.picture(bool(working.passed))

    def figure(self, working: Working) -> Figure:
        return self._picture(working)[0]

    def describe(self, working: Working) -> str:
        return self._picture(working)[1]
