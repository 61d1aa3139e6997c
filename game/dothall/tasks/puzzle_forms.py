"""A pupil can make a pair of steps that fools the eye, a tilted square, or a position to win."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import atan2, sqrt

from dothall.core.grid import Grid, Point, Stretch, legs, move_points, name_of, squared_length
from dothall.core.pictures.marks import crosses
from dothall.core.pictures.shapes import Circle, DrawOptions, Group, Line, Polygon, Shape
from dothall.core.sums import PLAIN
from dothall.core.words import phrase, say, say_count
from dothall.games.ariadne.picture import pillars
from dothall.games.ariadne.rules import Hall
from dothall.lab.lab import GRID, Lab
from dothall.lab.picture import draw_lab
from dothall.problems.area import Measuring
from dothall.problems.claims import Defending, still_picture
from dothall.problems.making import Draft, Objection, PuzzleForm
from dothall.problems.problem import Part, Problem, Working
from dothall.problems.tilted import Tilted
from dothall.problems.using import Comparing
from dothall.questions.comparing import LETTERS, longer_of, total
from dothall.questions.steps_picture import Figure, describe, hall_with, step_labels
from dothall.registry import FIRST_GAME

_GUIDE, _NO_NUMBERS = FIRST_GAME.guide, DrawOptions(notation=PLAIN)
#: The eye can be fooled if one step is less than this many times as long as the other.
_CLOSE = 1.25
#: A step whose square has fewer tiles than this is too small to misjudge.
_FEWEST_TILES = 4


def _drafts(*written: str) -> list[Draft]:
    return [*map(move_points, written)]


def _rings(points: Sequence[Point], number: int = 0) -> Group:
    return Group(tuple(Circle(point, 0.3, "chosen") for point in points), f"p{number}")


def _misjudged_by(steps: Sequence[Stretch]) -> list[str]:
    """Return the usual mistakes that give the wrong answer for a pair."""
    answers = {
        "added": longer_of(steps, lambda step: sum(legs(*step))),
        "longest-leg": longer_of(steps, lambda step: max(legs(*step))),
    }
    return [mistake for mistake, answer in answers.items() if answer != longer_of(steps)]


@dataclass(frozen=True)
class Judging(Comparing):
    """A pair is settled by the swing, with no numbers, so it can come before the rule."""

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        reply = say("B has swung onto A. Which one reaches further?")
        for part in super().parts(passed):
            yield part._replace(replies={None: reply})

    def figure(self, working: Working) -> Figure:
        swung = working.passed or working.wrong
        return Figure(GRID, draw_lab(Lab(self.steps, "longer" if swung else "ask"), _NO_NUMBERS))

    def conclusion(self, passed: Sequence[str]) -> tuple[str, str]:
        verdict, swing = Lab(self.steps, "longer").caption(PLAIN)
        return f"{say('Yes!')} {verdict}", swing

    def method(self, passed: Sequence[str]) -> tuple[str, str]:
        """A maker's method is the way in which their pair fools people."""
        ways = {
            "added": say("Fools anyone who adds"),
            "longest-leg": say("Fools anyone who looks at the long side"),
            "close": say("Close in length"),
        }
        key, *_ = *_misjudged_by(self.steps), "close"
        return key, ways[key]


class PairForm(PuzzleForm):
    title, grid = phrase("Fool the eye"), GRID
    brief = phrase("Draw two steps, so that it is hard to see which is longer.")
    to_check_on_paper = phrase("Pairs settle each puzzle with a strip of paper.")
    examples = _drafts("b2-b6-d3-g6", "a7-f7-c1-g5", "b1-c6-d3-h5")

    def strokes(self, draft: Draft) -> list[Draft]:
        return [one for one in (draft[:2], draft[2:]) if one]

    @staticmethod
    def _steps(draft: Draft) -> tuple[Stretch, ...]:
        return tuple(zip(draft[::2], draft[1::2], strict=False))

    def prompt(self, draft: Draft, notation: str) -> str:
        letter = LETTERS[len(draft) // 2]
        if len(draft) % 2:
            return say("Tap where step {letter} ends.", letter=letter)
        return say("Tap where step {letter} starts.", letter=letter)

    def figure(self, draft: Draft) -> Figure:
        steps = self._steps(draft)
        letters = step_labels(steps, GRID, DrawOptions())
        begun = _rings(draft[2 * len(steps) :], len(steps))
        return Figure(GRID, [*hall_with(GRID, steps), *letters, begun])

    def describe(self, draft: Draft) -> str:
        return describe(self._steps(draft)) if len(draft) == self.most else super().describe(draft)

    def fault(self, draft: Draft) -> str:
        steps = self._steps(draft)
        less, more = sorted(map(total, steps))
        if sorted(legs(*steps[0])) == sorted(legs(*steps[1])):
            return say("Those are the same step twice. Can you slant one differently?")
        if less < _FEWEST_TILES:
            return say("A tiny step fools nobody. Can you make it longer?")
        if Lab(steps).too_close:
            return say("Even a swing cannot settle those! Can you make one a little longer?")
        if sqrt(more / less) > _CLOSE and not _misjudged_by(steps):
            return say("That would fool nobody. Can you make them closer in length?")
        return ""

    def tidied(self, draft: Draft) -> Draft:
        return *sorted(draft[:2]), *sorted(draft[2:])

    def board_code(self, draft: Draft) -> str:
        return Lab(self._steps(draft)).code

    def problem(self, draft: Draft) -> Problem:
        return Judging(GRID, self._steps(draft))


class SquareForm(PuzzleForm):
    title, grid = phrase("A tilted square"), Grid(7, 7)
    brief = phrase("Make a tilted square, for others to find its tiles.")
    to_check_on_paper = phrase("Check that each side goes the same across and up, turned.")
    examples = tuple(Tilted.on(*form).corners for form in ((1, 2), (2, 3), (2, 4)))

    @staticmethod
    def _in_turn(draft: Draft) -> Draft:
        """Put corners in order anticlockwise, so that they may be tapped in any order."""
        x, y = (sum(along) / len(draft) for along in zip(*draft, strict=True))
        return tuple(sorted(draft, key=lambda at: atan2(at[1] - y, at[0] - x)))

    def strokes(self, draft: Draft) -> list[Draft]:
        if len(draft) < self.most:
            return [draft] if draft else []
        corners = self._in_turn(draft)
        return [(*corners, corners[0])]

    def prompt(self, draft: Draft, notation: str) -> str:
        return say("Tap corner {number} of 4.", number=len(draft) + 1)

    def figure(self, draft: Draft) -> Figure:
        whole = len(draft) == self.most
        shape: Shape = Polygon(self._in_turn(draft), "tilted") if whole else Line(draft, "pulled")
        return Figure(self.grid, [Group((shape,), "p0"), pillars(self.grid), _rings(draft)])

    def fault(self, draft: Draft) -> str:
        a, b, c, d = self._in_turn(draft)
        if len({squared_length(*side) for side in pairwise((a, b, c, d, a))}) > 1:
            return say("That is not a square yet. Are all four sides as long as each other?")
        if squared_length(a, c) != squared_length(b, d):
            return say("Your sides are equal. Are your corners square?")
        return "" if all(legs(a, b)) else say("That square is upright. Can you tilt it?")

    def _legs(self, draft: Draft) -> tuple[int, int]:
        """Return the across and up of the side that rises to the right from the lowest corner."""
        return legs(min(draft, key=lambda at: at[1]), max(draft))

    def tidied(self, draft: Draft) -> Draft:
        return Tilted.on(*self._legs(draft)).corners

    def problem(self, draft: Draft) -> Problem:
        return Measuring.of(*self._legs(draft), ready_cut=True)


@dataclass(frozen=True)
class Winning(Defending):
    """Any step that ends the game will do, and there is no doubter."""

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        aside = say("The thread in the ring moves next.")
        yield next(super().parts(passed))._replace(aside=aside)

    def figure(self, working: Working) -> Figure:
        if not working.passed:
            return super().figure(working)
        won = self.hall.play(working.passed[0])
        circle = Circle(won.anchors[0], sqrt(won.to_beat(won.player)), "help-circle")
        free = (end for end in self.grid.points() if not any(end in one for one in won.threads))
        far = tuple(end for end in free if won.refusal_at(end).reason == "touch")
        marks = Group((circle, crosses(far, 0.13)), f"p{won.player}")
        return Figure(won, [*still_picture(won), marks])

    def describe(self, working: Working) -> str:
        threads = (
            f"{_GUIDE.side(player)}, {', '.join(map(name_of, thread))}."
            for player, thread in enumerate(self.hall.threads)
        )
        return " ".join((*threads, super().describe(Working(self))))

    def conclusion(self, passed: Sequence[str]) -> tuple[str, str]:
        why = say("Every pillar inside the circle is too near, and every other is blocked.")
        return say("Yes! The other thread is stuck."), why

    def method(self, passed: Sequence[str]) -> tuple[str, str]:
        if sum(self.hall.play(move).over for move in self.hall.legal_moves()) > 1:
            return "several", say("More than one step wins")
        return "only", say("Just one step wins")


@lru_cache(maxsize=32)
def _hall(draft: Draft) -> Hall:
    return _hall(draft[:-1]).play(name_of(draft[-1])) if draft else Hall.start(WinForm.grid)


def _wins(hall: Hall) -> set[bool]:
    """Return whether each step ends the game. A puzzle has steps of both sorts."""
    return {hall.play(move).over for move in hall.legal_moves()}


@lru_cache(maxsize=32)
def _way_back(draft: Draft) -> tuple[int, str] | None:
    """Return the fewest steps to undo for a puzzle, and the step to take then if it needs one."""
    for back in range(1, len(draft) - WinForm.fewest + 2):
        hall = _hall(draft[:-back])
        if len(hall.moves) >= WinForm.fewest and len(_wins(hall)) > 1:
            return back, ""
        for move in hall.legal_moves():
            if len(_wins(hall.play(move))) > 1:
                return back, move
    return None


def _advice(draft: Draft) -> str:
    """Say how to get from a dead end to a puzzle, or else to go back to the spools."""
    back, move = _way_back(draft) or (len(draft) - 2, None)
    if move is None:
        return say_count(
            "Undo {count} step, and try shorter ones.",
            "Undo {count} steps, and try shorter ones.",
            back,
        )
    if move:
        return say_count(
            "Undo {count} step, tap {pillar}, and press Check it.",
            "Undo {count} steps, tap {pillar}, and press Check it.",
            back,
            pillar=move,
        )
    return say_count(
        "Undo {count} step, and press Check it.", "Undo {count} steps, and press Check it.", back
    )


class WinForm(PuzzleForm):
    title, grid, most = phrase("A position to win"), Grid(5, 5), 15
    game = FIRST_GAME
    brief = phrase("Play both threads. Stop when the next step can win.")
    to_check_on_paper = phrase(
        "Some step must leave the other thread stuck, and some other step must not."
    )
    examples = _drafts("b2-b3-b1-b4-d3-a5-a2", "b3-e5-a2-e3-b4-d1-c1", "d5-e3-b5-e1-d3")

    def strokes(self, draft: Draft) -> list[Draft]:
        return [thread for thread in _hall(draft).threads if thread]

    def prompt(self, draft: Draft, notation: str) -> str:
        if False not in _wins(hall := _hall(draft)):
            return self.fault(draft)
        turn = say("{name} to move.", name=_GUIDE.side(hall.player))
        return f"{turn} {_GUIDE.prompt(hall, DrawOptions(notation=notation))}"

    def figure(self, draft: Draft) -> Figure:
        hall = _hall(draft)
        return Figure(hall, _GUIDE.shapes(hall, DrawOptions(help=True, still=True)))

    def objection(self, draft: Draft, pillar: Point, notation: str) -> Objection | None:
        hall = _hall(draft)
        if hall.over:
            return Objection(self.fault(draft))
        if pillar in hall.reachable(hall.player):
            return super().objection(draft, pillar, notation)
        error = hall.refusal_at(pillar, notation)
        return Objection(str(error), [_GUIDE.draw_refusal(hall, error.refusal)])

    def landmarks(self, draft: Draft) -> dict[Point, str]:
        return _GUIDE.occupants(_hall(draft))

    def fault(self, draft: Draft) -> str:
        hall = _hall(draft)
        if hall.over:
            return f"{say('That thread is stuck already.')} {_advice(draft)}"
        if not any(wins := _wins(hall)):
            return say("No step wins yet. Can you play on, until one thread is nearly stuck?")
        if all(wins):
            return f"{say('Every step wins here.')} {_advice(draft)}"
        return ""

    def board_code(self, draft: Draft) -> str:
        return _hall(draft).code

    def problem(self, draft: Draft) -> Problem:
        return Winning(self.grid, _hall(draft))


#: Lessons hold these names, so they never change.
FORMS: dict[str, PuzzleForm] = {"pair": PairForm(), "square": SquareForm(), "win": WinForm()}
