from collections.abc import Sequence
from itertools import pairwise

from dothall.core.errors import IllegalMove, MoveRefusal
from dothall.core.grid import Point, Stretch, name_of, point_named
from dothall.core.guide import Guide
from dothall.core.pictures.marks import refusal_marks
from dothall.core.pictures.shapes import DrawOptions, Group, Picture, Shape
from dothall.core.sums import PLAIN, root_of, tiles, tiles_of
from dothall.core.words import phrase, say, say_count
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

    def prompt(self, position: Hall, options: DrawOptions) -> str:
        if not position.threads[position.player]:
            return say("Tap a pillar to set your spool.")
        if not (to_beat := position.to_beat(position.player)):
            return say("Tap a pillar to take your first step.")
        if options.notation == PLAIN:
            return say("Take a longer step than your last.")
        if options.notation == "roots":
            return say("Take a longer step: beat {length}.", length=f"√{to_beat}")
        return say("Take a longer step: beat a square of {tiles}.", tiles=tiles(to_beat))

    def recap(self, position: Hall, names: Sequence[str], options: DrawOptions) -> str:
        mover = (position.player - 1) % position.players
        thread = position.threads[mover]
        if len(thread) < 2 or options.notation == PLAIN:
            return ""
        name, working = names[mover], tiles_of(thread[-2], thread[-1], options.notation)
        if options.notation != "roots":
            return say("{name}: a square of {tiles}", name=name, tiles=working)
        # A link can open a game at any move, so any of them may be a child's first sight of √.
        sentence = phrase("{name}: {length}, the side of a square of {tiles}")
        return say(sentence, name=name, length=root_of(position.to_beat(mover)), tiles=working)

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

    def standing(self, position: Hall, player: int, options: DrawOptions) -> str:
        to_beat = position.to_beat(player)
        if not to_beat or player in position.winners or options.notation == PLAIN:
            return ""
        if options.notation == "roots":
            return say("to beat: {length}", length=f"√{to_beat}")
        return say("square: {tiles}", tiles=tiles(to_beat))

    def ladder(self, position: Hall, player: int, options: DrawOptions) -> list[str]:
        return [tiles_of(*step, options.notation) for step in pairwise(position.threads[player])]

    def cornered(self, position: Hall, player: int) -> bool:
        return position.reach[player].bit_count() <= 2

    def ending(self, position: Hall, names: Sequence[str]) -> str:
        name, refusals = names[position.player], map(position.refusal_at, position.grid.points())
        if any(refusal.reason == "touch" for refusal in refusals):
            return say("{name} got stuck: every longer step would touch a thread.", name=name)
        return say("{name} got stuck: no pillar is far enough away for a longer step.", name=name)

    def course(self, position: Hall, move: str) -> tuple[Point, ...]:
        return *position.anchors, point_named(move)

    def working(self, position: Hall, move: str, options: DrawOptions) -> str:
        *head, pillar = self.course(position, move)
        numbered = head and options.notation != PLAIN
        return tiles_of(head[0], pillar, options.notation) if numbered else ""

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
            sentence = say("That pillar is too near. A step must end outside the circle.")
        return IllegalMove(sentence, error.refusal._replace(circle=stuck_refusal(position).circle))


class StringGuide(HallGuide):
    def standing(self, position: Hall, player: int, options: DrawOptions) -> str:
        steps = self.score_words(position.score or 0)
        return ", ".join(filter(None, (steps, super().standing(position, player, options))))

    def score_words(self, score: int) -> str:
        return say_count("{count} step", "{count} steps", score)
