"""A screen built round a board that takes moves: one line above it, and a few large buttons."""

from abc import abstractmethod
from typing import Any, NamedTuple

from dothall import IllegalMove
from dothall.grid import Point
from dothall.guides.guide import Guide
from dothall.markup import Content, Markup, tag
from dothall.pictures.shapes import Shape
from dothall.position import Position
from dothall.registry import GAMES
from dothall.words import say
from dothall_page.aim import Aim
from dothall_page.parts.board import board
from dothall_page.parts.controls import button
from dothall_page.screens.screen import Screen


class Note(NamedTuple):
    """Words, marks and a button that stand in for the usual ones until the next move."""

    main: str
    aside: str = ""
    marks: tuple[Shape, ...] = ()
    offer: Markup | None = None
    #: Whether seeing it counts as having had a hint.
    helps: bool = True


def stage(
    name: str, title: str, top: Content, line: Markup, picture: Markup, *bars: Content
) -> Markup:
    """The layout that never scrolls. `bars` are the offers of the moment, then the tools."""
    offers, tools = bars
    return tag(
        "main",
        tag("h1", title, cls="unseen", tabindex=-1),
        tag("ul", top, cls="badges"),
        line,
        tag("div", picture, cls="hall"),
        tag("div", offers, cls="offers"),
        tag("nav", tools, cls="tools", aria_label=say("Tools")),
        cls="stage",
        id=name,
    )


def status_line(main: str, aside: str = "", mood: str = "") -> Markup:
    length = " long" if len(main) + len(aside) > 84 else ""
    words = tag("b", main), " ", tag("span", aside)
    return tag("p", tag("span", words), cls=f"line {mood}{length}", role="status")


class BoardScreen(Screen):
    refused: IllegalMove | None = None
    _aim: Aim | None = None

    @property
    @abstractmethod
    def position(self) -> Position:
        """The position on the board."""

    @property
    @abstractmethod
    def listening(self) -> bool:
        """False while it is someone else's turn."""

    @abstractmethod
    def moved(self, after: Position) -> None:
        """A person has made a legal move."""

    @property
    def guide(self) -> Guide[Any]:
        return GAMES[self.position.game].guide

    @property
    def aim(self) -> Aim:
        if not self._aim or self._aim.position != self.position:
            self._aim = Aim(self.position)
        return self._aim

    @property
    def aiming(self) -> bool:
        return self.aim.start is not None

    @property
    def _taking_input(self) -> bool:
        # When the game is over, a single point can still be asked about.
        return self.listening and (self.position.points_per_move == 1 or not self.position.over)

    def tap(self, point: Point, echo: bool) -> None:
        if self._taking_input:
            if not echo:
                self.refused = None
            self.attempt(self.aim.tap(point, echo))

    def preview(self, start: Point | None, end: Point | None) -> bool:
        return self._taking_input and self.aim.preview(start, end)

    def drag(self, start: Point, end: Point) -> None:
        if self._taking_input:
            self.attempt(self.aim.drag(start, end))

    def attempt(self, move: str | None) -> None:
        if move is None:
            return
        try:
            after = self.position.play(move)
        except IllegalMove as error:
            self.refused = self.guide.why_not(self.position, move, error, self.app.picture_view)
        else:
            self.clear_marks()
            self.moved(after)

    def clear_marks(self) -> None:
        self.refused = self._aim = None

    def picture(self, *marks: Shape) -> Markup:
        position = self.position
        shapes = [*self.guide.shapes(position, self.app.picture_view, self.refused), *marks]
        shapes += self.aim.shapes()
        label = f"{say(GAMES[position.game].title)} {position.grid.label}"
        return board(position, shapes, label, in_play=True)

    def line(self, main: str, aside: str = "") -> Markup:
        if self.refused:
            return status_line(str(self.refused), mood="refused")
        return status_line(self.aim.advice or main, aside, "ended" if self.position.over else "")

    def help_button(self) -> Markup:
        return button(say("Help"), "help", picture="help", pressed=self.app.picture_view.help)

    def do_help(self) -> None:
        self.app.store.choose("help", "off" if self.app.picture_view.help else "on")

    def do_rules(self) -> None:
        from dothall_page.screens.rules import RulesScreen

        self.app.show(RulesScreen(self.app, GAMES[self.position.game], back=self))

    def do_print(self) -> None:
        self.open_sheet(self.position, {})
