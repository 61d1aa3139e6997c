from collections.abc import Sequence
from typing import TypeVar

from dothall.core.errors import MoveRefusal
from dothall.core.grid import Point, move_points
from dothall.core.guide import Guide
from dothall.core.pictures.shapes import DrawOptions, Group, Picture
from dothall.core.words import phrase, say, say_count
from dothall.games.snakes.line_game import LineGame
from dothall.games.snakes.lines import line_tables
from dothall.games.snakes.picture import draw_line_refusal, draw_snakes
from dothall.games.snakes.snake import SharedSnake
from dothall.games.snakes.snakes import Snakes

L = TypeVar("L", bound=LineGame)

_SIDES = (phrase("Violet"), phrase("Gold"), phrase("Green"), phrase("Silver"))


class LineGuide(Guide[L]):
    style = "lines"

    def side(self, player: int) -> str:
        return say(_SIDES[player])

    def face(self, player: int) -> str:
        return f"pawn-{player}"

    def draw(self, position: L, options: DrawOptions) -> Picture:
        return draw_snakes(position, options, shared=isinstance(position, SharedSnake))

    def occupants(self, position: L) -> dict[Point, str]:
        used = position.grid.points_in(position.used & line_tables(position.grid).every_dot)
        found = dict.fromkeys(used, say("used"))
        for move, mover in zip(position.moves, position.movers, strict=True):
            found[move_points(move)[1]] = f"{self.side(mover)}, {move}"
        for end in (end for snake in position.snakes for end in snake.open_ends):
            found[end] += f", {say('can grow')}"
        return found

    def draw_refusal(self, position: L, refusal: MoveRefusal) -> Group:
        return draw_line_refusal(position, refusal)


class SnakeGuide(LineGuide[SharedSnake]):
    def prompt(self, position: SharedSnake, options: DrawOptions) -> str:
        if position.snakes:
            return say("Grow the snake from a ringed end.")
        return say("Join two dots to start the snake.")

    def recap(self, position: SharedSnake, names: Sequence[str], options: DrawOptions) -> str:
        if position.last_line_wins:
            return say("Whoever draws the last line wins.")
        return say("Whoever draws the last line gets bitten!")

    def standing(self, position: SharedSnake, player: int, options: DrawOptions) -> str:
        return say("bitten!") if position.over and player not in position.winners else ""

    def cornered(self, position: SharedSnake, player: int) -> bool:
        return len(position.legal_moves()) <= 3

    def ending(self, position: SharedSnake, names: Sequence[str]) -> str:
        return say("Neither end can grow. Last line: {name}.", name=names[position.movers[-1]])


class SnakesGuide(LineGuide[Snakes]):
    def prompt(self, position: Snakes, options: DrawOptions) -> str:
        if position.anchors:
            return say("Grow your snake from a ringed end.")
        return say("Join two free dots to start a snake.")

    def recap(self, position: Snakes, names: Sequence[str], options: DrawOptions) -> str:
        news = [
            say("{name}: a one-line snake!", name=names[snake.owner])
            if len(snake.bends) == 2
            else say("{name}: snake finished!", name=names[snake.owner])
            for snake in position.snakes
            if snake.finished_on == len(position.moves)
        ]
        news += (
            say("{name}: skipped, with no room for a new snake.", name=names[player])
            for player in position.skipped
        )
        if news:
            return " ".join(news)
        if position.players == 1:
            return say("Make as many snakes as you can.")
        return say("Most snakes wins, then fewest dots.")

    def standing(self, position: Snakes, player: int, options: DrawOptions) -> str:
        snakes, dots = position.count(player)
        return f"{self.score_words(snakes)}, {say_count('{count} dot', '{count} dots', dots)}"

    def cornered(self, position: Snakes, player: int) -> bool:
        snakes = [position.count(one)[0] for one in range(position.players)]
        return snakes[player] < max(snakes)

    def score_words(self, score: int) -> str:
        return say_count("{count} snake", "{count} snakes", score)

    def ending(self, position: Snakes, names: Sequence[str]) -> str:
        if position.players == 1:
            return say("There is no room for another snake.")
        ranking = sorted(range(position.players), key=position.merit, reverse=True)
        (snakes, dots), (next_snakes, next_dots) = map(position.count, ranking[:2])
        if snakes != next_snakes:
            return say("Most snakes: {most} against {fewer}.", most=snakes, fewer=next_snakes)
        if dots != next_dots:
            return say(
                "Level on snakes, so fewer dots wins: {fewer} against {more}.",
                fewer=dots,
                more=next_dots,
            )
        return say("Level on snakes, and level on dots.")
