"""A screen with a board that takes moves, by finger, mouse or keyboard."""

from abc import abstractmethod
from typing import Any, NamedTuple

from dothall import IllegalMove
from dothall.grid import Point, move_points, name_of
from dothall.guide import Guide
from dothall.markup import Content, Markup
from dothall.pictures.shapes import Shape
from dothall.position import Position
from dothall.registry import GAMES
from dothall.words import say
from dothall_page.screens.screen import Screen
from dothall_page.state.aim import Aim
from dothall_page.state.quiz import Quiz
from dothall_page.widgets.board import board, tap_targets
from dothall_page.widgets.controls import button
from dothall_page.widgets.stage import stage, status_line

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


class Note(NamedTuple):
    """Words, marks and a button that stand in for the usual ones until the next move."""

    main: str
    aside: str = ""
    marks: tuple[Shape, ...] = ()
    offer: Markup | None = None
    #: Whether seeing it counts as having had a hint.
    helps: bool = True


class BoardScreen(Screen):
    refused: IllegalMove | None = None
    _aim: Aim | None = None
    _quiz: Quiz | None = None
    _cursor: Point = (0, 0)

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

    def key(self, key: str, point: Point | None) -> bool:
        quiz, grid = self._quiz, self.position.grid
        if quiz and (
            key.isdecimal() or key in ("Backspace", "Escape") or (point and key == "Enter")
        ):
            self.do_key(key)
        elif point and key in _ARROWS:
            x, y = (at + step for at, step in zip(point, _ARROWS[key], strict=True))
            self._cursor = (x, y) if grid.holds((x, y)) else point
            self.app.device.focus(f'[data-point="{name_of(self._cursor)}"]')
        elif point and key in ("Enter", " "):
            self.tap(point, echo=False)
        elif key == "Escape":
            self.clear_marks()
        else:
            return False
        return True

    def attempt(self, move: str | None) -> None:
        if move is None:
            return
        asked = self.app.settings["sums"] == "asked"
        question = (
            self.guide.question(self.position, move, self.app.draw_options) if asked else None
        )
        self._quiz = Quiz(move, question) if question else None
        if not question:
            self._play_or_refuse(move)

    def do_key(self, key: str) -> None:
        quiz = self._quiz
        if quiz and key == "Escape":
            self._quiz = None
        elif quiz and quiz.press(key):
            self._quiz = None
            self._play_or_refuse(quiz.move)

    def _play_or_refuse(self, move: str) -> None:
        self.app.notices.clear()
        try:
            after = self.position.play(move)
        except IllegalMove as error:
            self.refused = self.guide.why_not(self.position, move, error, self.app.draw_options)
        else:
            self.clear_marks()
            self.moved(after)

    def clear_marks(self) -> None:
        self.refused = self._aim = self._quiz = None

    def picture(self, *marks: Shape) -> Markup:
        position, view = self.position, self.app.draw_options
        shapes = [*self.guide.shapes(position, view, self.refused), *marks, *self.aim.shapes()]
        if self._quiz:
            shapes = [shape for shape in shapes if "step-sum" not in shape.style] + self._quiz.marks
        notes = self.guide.occupants(position)
        if view.help:
            for point in (move_points(move)[-1] for move in position.legal_moves()):
                notes.setdefault(point, say("in reach"))
        cursor = self._cursor if position.grid.holds(self._cursor) else (0, 0)
        label = f"{say(GAMES[position.game].title)} {position.grid.label}"
        return board(position, shapes, label, tap_targets(position, notes, cursor))

    def line(self, main: str, aside: str = "") -> Markup:
        moves = self.position.moves
        if self._quiz:
            return status_line(*self._quiz.words, mood="sum")
        if self.refused:
            return status_line(str(self.refused), mood="refused")
        spoken = say("Last move: {move}.", move=moves[-1]) if moves else ""
        return status_line(self.aim.advice or main, aside, "ended" * self.position.over, spoken)

    def stage(
        self, name: str, title: str, top: Content, line: Markup, picture: Markup, *bars: Content
    ) -> Markup:
        offers, tools = (None, self._quiz.keypad()) if self._quiz else bars
        return stage(name, title, top, line, picture, offers, tools, keying=bool(self._quiz))

    def help_button(self) -> Markup:
        return button(say("Help"), "help", picture="help", pressed=self.app.draw_options.help)

    def do_help(self) -> None:
        self.app.settings.choose("help", "off" if self.app.draw_options.help else "on")

    def do_rules(self) -> None:
        from dothall_page.screens.rules.game_rules import RulesScreen

        self.app.show(RulesScreen(self.app, GAMES[self.position.game], back=self))

    def do_print(self) -> None:
        self.open_sheet(self.position, {})
