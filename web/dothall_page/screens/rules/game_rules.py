"""The rules, as short demos played by the real engine."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

import dothall
from dothall.game import Game
from dothall.grid import Point, move_points
from dothall.markup import Markup, tag
from dothall.pictures.shapes import Group, Token
from dothall.position import Position
from dothall.words import say
from dothall_page.screens.screen import Screen
from dothall_page.widgets.board import board
from dothall_page.widgets.controls import button
from dothall_page.widgets.stage import stage, status_line

if TYPE_CHECKING:
    from dothall_page.shell.app import App

F = TypeVar("F")


class FilmScreen(Screen, Generic[F]):
    """Chapters, each a title, a rule and a loop of frames."""

    def __init__(self, app: "App", chapters: list[tuple[str, str]], back: Screen) -> None:
        super().__init__(app)
        self.chapters, self.back = chapters, back
        self.chapter = self.frame = 0
        self.paused = False
        self.frames = self.film()

    @abstractmethod
    def film(self) -> list[F]:
        """The frames of the current chapter."""

    @abstractmethod
    def milliseconds(self, frame: F) -> int: ...

    @abstractmethod
    def scene(self, frame: F, title: str) -> tuple[Markup, Markup]:
        """The line of words, and the picture."""

    def enter(self) -> None:
        if self.paused:
            self.app.jobs.cancel("demo")
        else:
            self.app.jobs.later("demo", self.milliseconds(self.frames[self.frame]), self._advance)

    def do_chapter(self, number: str) -> None:
        self.chapter, self.frame, self.paused = int(number), 0, False
        self.frames = self.film()
        self.enter()

    def do_pause(self) -> None:
        self.paused = not self.paused
        self.enter()

    def do_close(self) -> None:
        self.app.show(self.back)

    def _advance(self) -> None:
        self.frame = (self.frame + 1) % len(self.frames)
        self.enter()

    def view(self) -> Markup:
        title, words = map(say, self.chapters[self.chapter])
        rule = tag("li", tag("h2", title), tag("p", words), cls="rule")
        chapters = [
            button(
                number + 1,
                "chapter",
                str(number),
                pressed=number == self.chapter,
                aria_label=f"{number + 1}. {say(other)}",
            )
            for number, (other, _) in enumerate(self.chapters)
        ]
        tools = [
            button(say("Back"), "close", picture="back"),
            button(say("Pause"), "pause", picture="pause", pressed=self.paused),
            button(say("Play!"), "close", picture="play", cls="main")
            if self.chapter + 1 == len(self.chapters)
            else button(say("Next"), "chapter", self.chapter + 1, picture="next", cls="main"),
        ]
        line, picture = self.scene(self.frames[self.frame], title)
        return stage("rules", say("Rules"), rule, line, picture, chapters, tools)


class Frame(NamedTuple):
    position: Position
    milliseconds: int
    finger: Point | None = None
    refused: dothall.IllegalMove | None = None


class RulesScreen(FilmScreen[Frame]):
    def __init__(self, app: "App", game: Game, back: Screen) -> None:
        self.game = game
        super().__init__(app, [(demo.title, demo.rule) for demo in game.demos], back)

    def film(self) -> list[Frame]:
        demo = self.game.demos[self.chapter]
        position = dothall.load(f"{self.game.name}:{demo.size}:{demo.set_up}")
        frames = [Frame(position, 700)]
        for move in demo.tries.split():
            frames += (Frame(position, 650, point) for point in move_points(move))
            try:
                position = position.play(move)
            except dothall.IllegalMove as error:
                error = self.game.guide.why_not(position, move, error, self.app.draw_options)
                frames.append(Frame(position, 3200, refused=error))
            else:
                frames.append(Frame(position, 5000 if position.over else 1400))
        return [*frames, Frame(position, 1500)]

    def milliseconds(self, frame: Frame) -> int:
        return frame.milliseconds

    def scene(self, frame: Frame, title: str) -> tuple[Markup, Markup]:
        (position, _, finger, refused), guide = frame, self.game.guide
        view = self.app.draw_options._replace(help=False)
        names = [guide.side(seat) for seat in range(position.players)]
        shapes = guide.shapes(position, view, refused)
        if finger:
            shapes.append(Group((Token(finger, "finger", "finger"),), key=f"finger-{self.frame}"))
        aside = (
            guide.ending(position, names) if position.over else guide.recap(position, names, view)
        )
        line = status_line(guide.state_of_play(position, names), aside)
        picture = board(position, shapes, title)
        return status_line(str(refused), mood="refused") if refused else line, picture
