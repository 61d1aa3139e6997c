"""The rules, as short demos played by the real engine."""

from typing import TYPE_CHECKING, NamedTuple

import dothall
from dothall.grid import move_points
from dothall.markup import Markup, tag
from dothall.pictures.shapes import Group, Token
from dothall.position import Position
from dothall.registry import Game
from dothall.words import say
from dothall_page.parts.board import board
from dothall_page.parts.controls import button
from dothall_page.parts.stage import stage, status_line
from dothall_page.screens.screen import Screen

if TYPE_CHECKING:
    from dothall_page.app import App


class Frame(NamedTuple):
    position: Position
    milliseconds: int
    finger: tuple[int, int] | None = None
    refused: dothall.IllegalMove | None = None


class RulesScreen(Screen):
    def __init__(self, app: "App", game: Game, back: Screen) -> None:
        super().__init__(app)
        self.game, self.back = game, back
        self.chapter = self.frame = 0
        self.paused = False
        self.frames = self._film()

    def enter(self) -> None:
        if self.paused:
            self.app.jobs.cancel("demo")
        else:
            self.app.jobs.later("demo", self.frames[self.frame].milliseconds, self._advance)

    def do_chapter(self, number: str) -> None:
        self.chapter, self.frame, self.paused = int(number), 0, False
        self.frames = self._film()
        self.enter()

    def do_pause(self) -> None:
        self.paused = not self.paused
        self.enter()

    def do_close(self) -> None:
        self.app.show(self.back)

    def _advance(self) -> None:
        self.frame = (self.frame + 1) % len(self.frames)
        self.enter()

    def _film(self) -> list[Frame]:
        demo = self.game.demos[self.chapter]
        position = dothall.load(f"{self.game.name}:{demo.size}:{demo.set_up}")
        frames = [Frame(position, 700)]
        for move in demo.tries.split():
            points = move_points(move)
            frames += (Frame(position, 650, point) for point in points)
            try:
                position = position.play(move)
            except dothall.IllegalMove as error:
                error = self.game.guide.why_not(position, move, error, self.app.picture_view)
                frames.append(Frame(position, 3200, refused=error))
            else:
                frames.append(Frame(position, 5000 if position.over else 1400))
        return [*frames, Frame(position, 1500)]

    def view(self) -> Markup:
        demos, guide = self.game.demos, self.game.guide
        demo = demos[self.chapter]
        position, _, finger, refused = self.frames[self.frame]
        view = self.app.picture_view._replace(help=False)
        names = [guide.side(seat) for seat in range(position.players)]
        shapes = guide.shapes(position, view, refused)
        if refused:
            line = status_line(str(refused), mood="refused")
        elif position.over:
            line = status_line(guide.state_of_play(position, names), guide.ending(position, names))
        else:
            recap = guide.recap(position, names, view)
            line = status_line(guide.state_of_play(position, names), recap)
        if finger:
            shapes.append(Group((Token(finger, "finger", "finger"),), key=f"finger-{self.frame}"))
        rule = tag("li", tag("h2", say(demo.title)), tag("p", say(demo.rule)), cls="rule")
        chapters = [
            button(
                number + 1,
                "chapter",
                str(number),
                pressed=number == self.chapter,
                aria_label=f"{number + 1}. {say(other.title)}",
            )
            for number, other in enumerate(demos)
        ]
        last = self.chapter + 1 == len(demos)
        tools = [
            button(say("Back"), "close", picture="back"),
            button(say("Pause"), "pause", picture="pause", pressed=self.paused),
            button(say("Play!"), "close", picture="play", cls="main")
            if last
            else button(say("Next"), "chapter", self.chapter + 1, picture="next", cls="main"),
        ]
        picture = board(position, shapes, say(demo.title))
        return stage("rules", say("Rules"), rule, line, picture, chapters, tools)
