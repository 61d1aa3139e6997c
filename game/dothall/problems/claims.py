"""The pupil claims that a step wins, and defends the claim against the replies of a doubter."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import sqrt
from typing import Self

from dothall.codes import load
from dothall.core.errors import IllegalMove
from dothall.core.grid import Point, Stretch, legs, name_of, point_named, squared_length
from dothall.core.pictures.marks import crosses, suggestion
from dothall.core.pictures.shapes import Circle, DrawOptions, Group, Line, Shape
from dothall.core.sums import tiles
from dothall.core.words import say
from dothall.games.ariadne.rules import Hall
from dothall.problems.problem import Part, Problem, Working, keyed
from dothall.problems.using import by_the_rule, leg_squares
from dothall.questions.marking import Mark, Marker
from dothall.questions.steps_picture import Figure
from dothall.registry import FIRST_GAME

#: In each of these games, just one step leaves the other thread stuck, and one of that thread's
#: clear steps is only a little too short. Seeds deal from this list, so it never changes.
GAMES_SO_FAR = (
    "a1,b2,a2,b4,a4,d2",
    "c3,d1,c4,c2,b3,e3,b5,b2",
    "d5,e3,b5,e1,d3",
    "a2,b2,b3,c4,b5,b1",
    "d3,b5,d4,c5,b4,e5,d1",
    "a2,e1,b3,c1,c5,c4",
    "a5,c2,a3,b2,d2,a1,b5",
    "b3,e5,c3,d5,b4,b5,e2",
    "d3,d4,c2,e4,e2,b5,c1,e3",
    "b1,c5,b2,d5,c3,b3",
    "a1,c2,b3,c1,d5,d4",
    "b5,d3,b3,e3,c5,e5,b2",
    "a5,c1,a3,d2,c5,e4,a2",
    "a5,b2,b5,a1,c3,a3,e5,d1",
    "a5,e3,b4,e2,d4,b1",
)


def hall_after(moves: str) -> Hall:
    hall = load(f"ariadne:5x5:{moves}")
    assert isinstance(hall, Hall)
    return hall


def still_picture(hall: Hall) -> list[Shape]:
    return FIRST_GAME.guide.shapes(hall, DrawOptions(still=True))


class ClaimMarker(Marker):
    """The question is a game's moves, and the answer is a step that should end it."""

    kind = "claim"

    def mark(self) -> Mark:
        try:
            return Mark("planning", hall_after(self.question).play(self.answer).over)
        except IllegalMove as error:
            return Mark("planning", False, error.reason)

    def heading(self, notation: str) -> str:
        return say("Which step leaves the other thread stuck?")

    def figure(self, mark: Mark) -> Figure:
        hall = hall_after(self.question)
        tried = suggestion(FIRST_GAME.guide.course(hall, self.answer), wise=mark.right)
        return Figure(hall, [*still_picture(hall), tried])


@cache
def _won(hall: Hall) -> Hall:
    return next(after for after in map(hall.play, hall.legal_moves()) if after.over)


@cache
def _doubts(won: Hall) -> tuple[Stretch, ...]:
    """Return a reply that is long enough, the longest clear one, and another long enough."""
    head, to_beat = won.anchors[0], won.to_beat(won.player)
    replies = sorted(
        ((head, end) for end in won.grid.points()), key=lambda one: squared_length(*one)
    )
    far = [reply for reply in replies if squared_length(*reply) > to_beat]
    near = [reply for reply in replies if all(legs(*reply)) and reply not in far]
    return far[0], [reply for reply in near if not any(won.in_the_way(*reply))][-1], far[-1]


@dataclass(frozen=True)
class Defending(Problem):
    hall: Hall

    @classmethod
    def of(cls, moves: str) -> Self:
        hall = hall_after(moves)
        return cls(hall.grid, hall)

    @property
    def won(self) -> Hall:
        return _won(self.hall)

    @property
    def doubts(self) -> tuple[Stretch, ...]:
        """The doubter tries these replies in turn. Only the second is too short."""
        return _doubts(self.won)

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        hall, won = self.hall, self.won
        yield Part(
            ClaimMarker,
            ",".join(hall.moves),
            "pillar",
            won.moves[-1],
            say("Which step leaves the other thread stuck?"),
            say("Your thread ends in the ring. Tap a pillar to make your claim."),
            replies={
                "short": say("Look at the circle. Is that step longer than your last?"),
                "touch": say("Can your thread get there without touching?"),
                None: say("The other thread can still take the dashed step. Can you block it?"),
            },
        )
        to_beat = tiles(won.to_beat(won.player))
        for number, doubt in enumerate(self.doubts):
            yield keyed(
                "short" if number == 1 else "touch",
                say("The other player says: “I can take the dashed step!” Why not?"),
                say("Does it get outside the circle? Does it meet a thread?"),
                say("Their last step’s square has {tiles}.", tiles=to_beat),
                {"short": say("It is too short"), "touch": say("It touches a thread")},
            )
            if number == 1:
                asking = say("“Prove it!” How many tiles are in the dashed step’s square?")
                yield by_the_rule(
                    doubt, asking, say("It would need more than {tiles}.", tiles=to_beat)
                )

    def conclusion(self, passed: Sequence[str]) -> tuple[str, str]:
        why = say("Every pillar inside the circle is too near, and every other is blocked.")
        return say("You have defended your claim!"), why

    def _doubt(self, working: Working) -> Stretch:
        return self.doubts[(0, 1, 1, 2)[len(working.passed) - 1]]

    def figure(self, working: Working) -> Figure:
        if not working.passed:
            return self._claiming(working)
        won, marks = self.won, list[Shape]()
        circle = Circle(won.anchors[0], sqrt(won.to_beat(won.player)), "help-circle")
        if not (part := working.part):
            far = (end for end in self.grid.points() if won.refusal_at(end).reason == "touch")
            marks += circle, crosses(tuple(far), 0.13)
        else:
            doubt = self._doubt(working)
            marks += Line(doubt, "wise"), Circle(doubt[1], 0.3, "pointed-out")
            if working.wrong:
                marks.append(circle if part.choices else leg_squares(doubt, self.grid))
        extent = next((one.extent for one in marks if isinstance(one, Group)), None)
        return Figure(
            won, [*still_picture(won), Group(tuple(marks), f"p{won.player}", extent=extent)]
        )

    def _claiming(self, working: Working) -> Figure:
        hall, head = self.hall, self.hall.anchors[0]
        marks: list[Shape] = [Circle(head, 0.42, "pointed-out")]
        if working.wrong:
            marks.append(Line((head, point_named(tried := working.wrong[-1])), "pulled"))
            if working.mistake:
                refusal = hall.refusal_at(point_named(tried)).refusal
                marks.append(FIRST_GAME.guide.draw_refusal(hall, refusal))
            else:
                after = hall.play(tried)
                marks.append(Line((after.anchors[0], after.reachable(after.player)[0]), "wise"))
        return Figure(hall, [*still_picture(hall), Group(tuple(marks), f"p{hall.player}")])

    def as_drawn(self, working: Working) -> Figure:
        floor, shapes = self.figure(working._replace(wrong=()))
        head, style = self.hall.anchors[0], f"p{self.hall.player}"
        claimed = (
            Group((Line((head, end), "pulled"), Circle(end, 0.3, "chosen")), style)
            for end in working.tapped
        )
        return Figure(floor, [*shapes, *claimed])

    def describe(self, working: Working) -> str:
        if not working.passed:
            return say("Your thread ends at {point}.", point=name_of(self.hall.anchors[0]))
        if not working.part:
            return ""
        start, end = map(name_of, self._doubt(working))
        return say("The dashed step goes from {start} to {end}.", start=start, end=end)

    def has_grip(self, working: Working, point: Point) -> bool:
        return point in self.hall.anchors

    def landmarks(self, working: Working) -> dict[Point, str]:
        return FIRST_GAME.guide.occupants(self.hall)
