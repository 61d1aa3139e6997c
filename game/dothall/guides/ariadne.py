"""Ariadne's String in words and pictures."""

from collections.abc import Sequence

from dothall.errors import IllegalMove
from dothall.grid import Point, point_named
from dothall.guides.guide import Guide
from dothall.pictures.hall import draw_hall, draw_stuck
from dothall.pictures.shapes import Picture, Shape, View
from dothall.rules.ariadne import Hall
from dothall.sums import root_of, sum_of
from dothall.words import say, say_count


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
            sum=sum_of(thread[-2], thread[-1], view.notation),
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

    def course(self, position: Hall, move: str) -> tuple[Point, ...]:
        return *position.threads[position.player][-1:], point_named(move)

    def working(self, position: Hall, move: str, view: View) -> str:
        *head, pillar = self.course(position, move)
        return sum_of(head[0], pillar, view.notation) if head else ""

    def draw_ending(self, position: Hall) -> list[Shape]:
        return [draw_stuck(position)]

    def why_not(self, position: Hall, move: str, error: IllegalMove, view: View) -> IllegalMove:
        # After the game, a tap asks "but why not there?"
        return position.refusal_at(point_named(move)) if error.reason == "game-over" else error


class StringGuide(HallGuide):
    def standing(self, position: Hall, player: int) -> str:
        steps = self.score_words(position.score or 0)
        return ", ".join(filter(None, (steps, super().standing(position, player))))

    def score_words(self, score: int) -> str:
        return say_count("{count} step", "{count} steps", score)
