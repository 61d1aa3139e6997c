from collections.abc import Sequence
from itertools import pairwise

from dothall.core.errors import IllegalMove, MoveRefusal
from dothall.core.grid import Point, Stretch, name_of, point_named
from dothall.core.guide import Guide
from dothall.core.pictures.marks import refusal_marks
from dothall.core.pictures.shapes import DrawOptions, Group, Picture, Shape
from dothall.core.sums import root_of, sum_of
from dothall.core.words import say, say_count
from dothall.games.ariadne.picture import draw_hall, stuck_refusal
from dothall.games.ariadne.rules import Hall


class HallGuide(Guide[Hall]):
    has_ladder = True

    def side(self, player: int) -> str:
        return say("Theseus") if player else say("Minotaur")

    def face(self, player: int) -> str:
        return f"head-{player}"

    def draw(self, position: Hall, options: DrawOptions) -> Picture:
        return draw_hall(position, options)

    def prompt(self, position: Hall) -> str:
        if not position.threads[position.player]:
            return say("Tap a pillar to set your spool.")
        if to_beat := position.to_beat(position.player):
            return say("Take a longer step: beat {number}.", number=to_beat)
        return say("Tap a pillar to take your first step.")

    def recap(self, position: Hall, names: Sequence[str], options: DrawOptions) -> str:
        mover = (position.player - 1) % position.players
        thread = position.threads[mover]
        if len(thread) < 2:
            return ""
        working = sum_of(thread[-2], thread[-1], options.notation)
        if options.notation != "roots":
            return say("{name}: {sum}", name=names[mover], sum=working)
        length = root_of(position.to_beat(mover))
        return say("{name}: {sum}, length {length}", name=names[mover], sum=working, length=length)

    def occupants(self, position: Hall) -> dict[Point, str]:
        found = {}
        for player, thread in enumerate(position.threads):
            side = self.side(player)
            for start, end in pairwise(thread):
                found[end] = say("{name}, thread from {point}", name=side, point=name_of(start))
            if thread:
                found[thread[0]] = say("{name}, spool", name=side)
                found[thread[-1]] += f", {say('head')}"
        return found

    def measured(self, position: Hall, move: str) -> Stretch | None:
        *head, pillar = self.course(position, move)
        return (head[0], pillar) if head and head[0] != pillar and not position.over else None

    def standing(self, position: Hall, player: int) -> str:
        to_beat = position.to_beat(player)
        won = player in position.winners
        return say("to beat: {number}", number=to_beat) if to_beat and not won else ""

    def ladder(self, position: Hall, player: int, options: DrawOptions) -> list[str]:
        return [sum_of(*step, options.notation) for step in pairwise(position.threads[player])]

    def cornered(self, position: Hall, player: int) -> bool:
        return position.reach[player].bit_count() <= 2

    def ending(self, position: Hall, names: Sequence[str]) -> str:
        name, to_beat = names[position.player], position.to_beat(position.player)
        refusals = map(position.refusal_at, position.grid.points())
        if any(refusal.reason == "touch" for refusal in refusals):
            return say(
                "{name} got stuck: every step that beats {number} would touch a thread.",
                name=name,
                number=to_beat,
            )
        return say(
            "{name} got stuck: no pillar is far enough away to beat {number}.",
            name=name,
            number=to_beat,
        )

    def course(self, position: Hall, move: str) -> tuple[Point, ...]:
        return *position.anchors, point_named(move)

    def working(self, position: Hall, move: str, options: DrawOptions) -> str:
        *head, pillar = self.course(position, move)
        return sum_of(head[0], pillar, options.notation) if head else ""

    def legend(self) -> str:
        return f"● {say('head of a thread')}"

    def draw_ending(self, position: Hall) -> list[Shape]:
        return [self.draw_refusal(position, stuck_refusal(position))]

    def draw_refusal(self, position: Hall, refusal: MoveRefusal) -> Group:
        marks = refusal_marks(refusal)
        return marks._replace(style="no over") if position.over else marks

    def why_not(
        self, position: Hall, move: str, error: IllegalMove, options: DrawOptions
    ) -> IllegalMove:
        if error.reason not in ("short", "game-over"):
            return error
        error = position.refusal_at(point_named(move), options.notation)
        if not position.over:
            return error
        # After the game, anyone may tap a pillar to ask why the loser could not go there.
        if error.reason == "touch":
            sentence = say("That pillar is far enough, but a thread is in the way.")
        elif point_named(move) in position.anchors:
            sentence = say("This thread is stuck here.")
        else:
            sentence = say("That pillar is not outside the circle, so it is too near.")
        return IllegalMove(sentence, error.refusal._replace(circle=stuck_refusal(position).circle))


class StringGuide(HallGuide):
    def standing(self, position: Hall, player: int) -> str:
        steps = self.score_words(position.score or 0)
        return ", ".join(filter(None, (steps, super().standing(position, player))))

    def score_words(self, score: int) -> str:
        return say_count("{count} step", "{count} steps", score)
