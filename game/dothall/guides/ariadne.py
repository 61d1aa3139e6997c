"""Ariadne's String in words and pictures."""

from collections.abc import Sequence

from dothall.errors import IllegalMove
from dothall.grid import point_named
from dothall.guides.guide import Demo, Guide
from dothall.pictures.hall import draw_hall, draw_stuck
from dothall.pictures.shapes import Picture, Shape, View
from dothall.rules.ariadne import Hall
from dothall.sums import root_of, sum_of
from dothall.words import phrase, say

DEMOS = (
    Demo(
        phrase("Spools"),
        phrase(
            "The Minotaur sets a spool on any pillar. Then Theseus sets his, "
            "but not on the same pillar, and not exactly opposite."
        ),
        "ariadne:5x5",
        ("b2", "b2", "d4", "d3"),
    ),
    Demo(
        phrase("Longer steps"),
        phrase(
            "Take turns to pull your thread straight to a pillar. "
            "Each step must be longer than your last one."
        ),
        "ariadne:5x5:a1,e4",
        ("c2", "e5", "e2", "a4"),
    ),
    Demo(
        phrase("No touching"),
        phrase("A step may not touch or cross any thread, not even your own."),
        "ariadne:5x5:b2,d2,b3,d4",
        ("e3", "b1", "c5"),
    ),
    Demo(
        phrase("Losing"),
        phrase("If it is your turn and you have no step left, you lose."),
        "ariadne:5x5:b3,c1",
        ("a4", "b5", "b2", "e2"),
    ),
)


class HallGuide(Guide[Hall]):
    def side(self, player: int) -> str:
        return say("Theseus") if player else say("Minotaur")

    def face(self, player: int) -> str:
        return f"head-{player}"

    def draw(self, position: Hall, view: View) -> Picture:
        return draw_hall(position, view)

    def prompt(self, position: Hall) -> str:
        if not position.threads[position.player]:
            return say("Tap a pillar to set your spool.")
        if to_beat := position.to_beat(position.player):
            return say("Take a longer step: beat {number}.", number=to_beat)
        return say("Tap a pillar to take your first step.")

    def recap(self, position: Hall, names: Sequence[str], view: View) -> str:
        mover = (position.player - 1) % position.players
        thread = position.threads[mover]
        if len(thread) < 2:
            return ""
        return say(
            "{name}: {sum}, length {length}",
            name=names[mover],
            sum=sum_of(*thread[-2:]),
            length=root_of(position.to_beat(mover)),
        )

    def standing(self, position: Hall, player: int) -> str:
        to_beat = position.to_beat(player)
        return say("to beat: {number}", number=to_beat) if to_beat else ""

    def ending(self, position: Hall, names: Sequence[str]) -> str:
        to_beat = position.to_beat(position.player)
        refusals = map(position.refusal_at, position.grid.points())
        if any(refusal.reason == "touch" for refusal in refusals):
            return say("Every step that beats {number} would touch a thread.", number=to_beat)
        return say("No pillar is far enough away to beat {number}.", number=to_beat)

    def draw_ending(self, position: Hall) -> list[Shape]:
        return [draw_stuck(position)]

    def why_not(self, position: Hall, move: str, error: IllegalMove, view: View) -> IllegalMove:
        # After the game, a tap asks "but why not there?"
        return position.refusal_at(point_named(move)) if error.reason == "game-over" else error
