"""\"Where did it turn?": a game, move by move, with who could force a win."""

from typing import TYPE_CHECKING

import dothall
from dothall.codes import replay
from dothall.markup import Markup, tag
from dothall.pictures.marks import suggestion
from dothall.pictures.shapes import Shape
from dothall.position import Position
from dothall.search.review import Review
from dothall.words import say
from dothall_page.screens.screen import Screen
from dothall_page.state.saved_game import PERSON, SavedGame
from dothall_page.widgets.board import board
from dothall_page.widgets.controls import art, button, page
from dothall_page.widgets.fields import text_field
from dothall_page.widgets.players import names_at
from dothall_page.widgets.stage import stage, status_line

if TYPE_CHECKING:
    from dothall_page.shell.app import App


class ReviewScreen(Screen):
    def __init__(self, app: "App", sitting: SavedGame, names: list[str] | None = None) -> None:
        super().__init__(app)
        self.sitting, self.names = sitting, names or names_at(sitting)
        self.guide = sitting.game.guide
        self.review = Review(replay(sitting.code), sitting.game.quick_solver)
        self.number = sitting.cursor  # of the move being looked at

    def enter(self) -> None:
        self.app.jobs.work("review", self.review.work_back(), self._done)

    def _done(self, _: None) -> None:
        if self.review.turning_point is not None:
            self.number = self.review.turning_point + 1

    def do_look(self, number: str) -> None:
        self.number = int(number)

    def do_play_on(self) -> None:
        self.app.table.begin(SavedGame.at(self._shown, self.sitting.seats)._replace(hinted=True))
        self.app.show_game()

    @property
    def _better(self) -> str | None:
        return self.review.better.get(self.number - 1)

    @property
    def _shown(self) -> Position:
        """A slip is shown from just before it, where there is still time to do better."""
        return self.review.positions[self.number - bool(self._better)]

    def view(self) -> Markup:
        position, last = self._shown, len(self.review.positions) - 1
        marks: list[Shape] = []
        if self._better:
            played = self.sitting.moves[self.number - 1]
            marks.append(suggestion(self.guide.course(position, played), wise=False))
            marks.append(suggestion(self.guide.course(position, self._better)))
        shapes = [
            *self.guide.shapes(
                position, self.app.draw_options._replace(help=False, coordinates=True)
            ),
            *marks,
        ]
        strip = tag("li", map(self._cell, range(last + 1)), cls="strip")
        play_on = button(
            say("Play on from here"),
            "play_on",
            picture="play",
            cls="main",
            enabled=not position.over,
        )
        tools = [
            button(say("Close"), "resume", picture="close"),
            button(
                say("Earlier"),
                "look",
                str(self.number - 1),
                picture="back",
                enabled=self.number > 0,
            ),
            button(
                say("Later"), "look", self.number + 1, picture="next", enabled=self.number < last
            ),
        ]
        title = say("Where did it turn?")
        picture = board(position, shapes, title)
        return stage("review", title, strip, status_line(*self._account()), picture, play_on, tools)

    def _cell(self, number: int) -> Markup:
        value, slip = self.review.values.get(number), number - 1 in self.review.better
        if value and self._shown.players == 2:
            sign = art(self.guide.face(int(value < 0)), f"face p{value < 0:d}")
        else:
            sign = tag("b", "?" if value is None else value or "=")
        spoken = tag("span", f" {self._heading(number)} {self._outlook(number)}", cls="unseen")
        return button(
            (sign, tag("small", f"{number}!" if slip else number), spoken),
            "look",
            str(number),
            pressed=number == self.number,
            cls="slip" if slip else None,
            data_reveal=number == self.number,
        )

    def _account(self) -> tuple[str, str]:
        if "review" in self.app.jobs:
            return say("Working it out…"), ""
        if self._better:
            name = self.names[self._shown.player]
            played = self.sitting.moves[self.number - 1]
            return self._heading(self.number), say(
                "{name} played {played}. Better: the star, {better}.",
                name=name,
                played=played,
                better=self._better,
            )
        clean = not self.review.better and self.number == self.sitting.cursor
        if clean and 0 in self.review.values:
            return say("Nobody slipped in this game."), self._outlook(self.number)
        return self._heading(self.number), self._outlook(self.number)

    def _heading(self, number: int) -> str:
        if number - 1 in self.review.better:
            return say("Move {number} gave it away.", number=number)
        return say("After move {number}.", number=number) if number else say("At the start.")

    def _outlook(self, number: int) -> str:
        value = self.review.values.get(number)
        if value is None:
            return say("There are too many moves here to check.")
        if self._shown.score is not None:
            return say("Best possible: {score}.", score=self.guide.score_words(value))
        if not value:
            return say("Best play makes it a draw.")
        return say("{name} can force a win.", name=self.names[value < 0])


class PasteScreen(Screen):
    """Takes the code or link of a game from another tablet, or from paper."""

    typed = problem = ""

    def do_typed(self, text: str = "") -> None:
        self.typed, self.problem = text, ""

    def do_submit(self) -> None:
        try:
            position = dothall.load(self.typed)
        except dothall.BadCode as error:
            self.problem = str(error)
            return
        if position.players > 2:
            self.problem = say("Only games for one or two players can be reviewed.")
        else:
            self.app.show(
                ReviewScreen(self.app, SavedGame.at(position, (PERSON,) * position.players))
            )

    def view(self) -> Markup:
        return page(
            "paste",
            say("Where did it turn?"),
            tag("p", say("Paste a game’s link, or type its moves like this:")),
            tag("code", "ariadne:5x5:b3,c1,a4,b5,b2,e2"),
            text_field(say("Link or code"), "typed", self.typed),
            tag("p", self.problem, cls="problem", role="alert"),
            button(say("Review it"), "submit", picture="look", cls="main"),
            back="games",
        )
