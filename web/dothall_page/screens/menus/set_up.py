"""A game on any board, with a person or a rival in any seat."""

from typing import TYPE_CHECKING

from dothall.game import Game
from dothall.grid import LARGEST_SIDE, SMALLEST_SIDE, Grid
from dothall.markup import Markup
from dothall.words import say
from dothall_page.screens.screen import Screen
from dothall_page.state.saved_game import PERSON
from dothall_page.widgets.controls import art, button, page
from dothall_page.widgets.fields import choice_field, stepper_field

if TYPE_CHECKING:
    from dothall_page.shell.app import App


class SetUpScreen(Screen):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.game = game
        self.grid = game.boards[0]
        self.seats = [PERSON] * game.rules.players

    def do_width(self, width: str) -> None:
        self.grid = Grid(int(width), self.grid.height)

    def do_height(self, height: str) -> None:
        self.grid = Grid(self.grid.width, int(height))

    def do_seat(self, choice: str) -> None:
        seat, name = choice.split()
        self.seats[int(seat)] = name

    def do_back(self) -> None:
        self.do_game(self.game.name)

    def view(self) -> Markup:
        game, sides = self.game, range(SMALLEST_SIDE, LARGEST_SIDE + 1)
        fields = [
            stepper_field(say("Dots across"), "width", self.grid.width, sides),
            stepper_field(say("Dots up"), "height", self.grid.height, sides),
        ]
        if game.rivals:
            fields += map(self._seat_field, range(len(self.seats)))
        choice = " ".join((f"{game.name}:{self.grid}", *self.seats))
        start = button(say("Play!"), "start", choice, picture="play", cls="main")
        online = button(say("Play online"), "new_room", f"{game.name}:{self.grid}", picture="out")
        return page("set-up", say(game.title), fields, start, online, back="back")

    def _seat_field(self, seat: int) -> Markup:
        guide = self.game.guide
        options = {f"{seat} {PERSON}": (art(guide.face(seat), f"face p{seat}"), say("A person"))}
        for rival in self.game.rivals:
            options[f"{seat} {rival.name}"] = art(f"face-{rival.name}"), say(rival.title)
        label = f"{seat + 1}. {guide.side(seat)}"
        return choice_field(label, "seat", f"{seat} {self.seats[seat]}", options)
