from typing import NamedTuple

import dothall
from dothall.core.grid import Point, move_points
from dothall.core.pictures.shapes import Group, Token
from dothall.core.position import Position
from dothall.registry import GAMES
from dothall_page.board.animated_rules import AnimatedRulesScreen
from dothall_page.features.play.routes import RulesRoute
from dothall_page.routing import Region, Visit, screen_for
from dothall_page.widgets.board import board
from dothall_page.widgets.stage import status_line


class Frame(NamedTuple):
    position: Position
    milliseconds: int
    finger: Point | None = None
    refused: dothall.IllegalMove | None = None


@screen_for(RulesRoute)
class RulesScreen(AnimatedRulesScreen[Frame]):
    def __init__(self, visit: Visit, route: RulesRoute) -> None:
        self._game = GAMES[route.game]
        super().__init__(visit, [(demo.title, demo.rule) for demo in self._game.demos])

    @property
    def look(self) -> str:
        return self._game.look

    def frames_of(self, chapter: int) -> list[Frame]:
        demo = self._game.demos[chapter]
        position = dothall.load(f"{self._game.name}:{demo.size}:{demo.set_up}")
        frames = [Frame(position, 700)]
        for move in demo.tries.split():
            frames += (Frame(position, 650, point) for point in move_points(move))
            try:
                position = position.play(move)
            except dothall.IllegalMove as error:
                error = self._game.guide.why_not(position, move, error, self._settings.draw_options)
                frames.append(Frame(position, 3200, refused=error))
            else:
                frames.append(Frame(position, 5000 if position.over else 1400))
        return [*frames, Frame(position, 1500)]

    def milliseconds(self, frame: Frame) -> int:
        return frame.milliseconds

    def scene(self, frame: Frame, title: str) -> tuple[Region, Region]:
        (position, _, finger, refused), guide = frame, self._game.guide
        options = self._settings.draw_options._replace(help=False)
        names = [guide.side(seat) for seat in range(position.players)]
        shapes = guide.shapes(position, options, refused)
        if finger:
            shapes.append(Group((Token(finger, "finger", "finger"),)))
        picture = board(position, shapes, title)
        if refused:
            return status_line(str(refused), mood="refused"), picture
        over = position.over
        aside = guide.ending(position, names) if over else guide.recap(position, names, options)
        return status_line(guide.state_of_play(position, names), aside), picture
