"""This screen starts a game on any board, with a person or a rival in any seat."""

from dothall.core.grid import Grid
from dothall.core.markup import Markup
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_page.actions import Action, StartGame
from dothall_page.features.play.routes import SetUpRoute
from dothall_page.features.rooms.routes import NewRoomRoute
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.state.games.saved_game import PERSON
from dothall_page.widgets.controls import art, button, page
from dothall_page.widgets.fields import field
from dothall_page.widgets.sizes import Resize, size_fields


class TakeSeat(Action):
    seat: int
    holder: str


@screen_for(SetUpRoute)
class SetUpScreen(Screen):
    def __init__(self, visit: Visit, route: SetUpRoute) -> None:
        super().__init__(visit)
        self._game = game = GAMES[route.game]
        self._grid = game.boards[0]
        self._seats = [PERSON] * game.rules.players

    def act(self, action: Action) -> None:
        match action:
            case Resize(width, height):
                self._grid = Grid(width, height)
            case TakeSeat(seat, holder):
                self._seats[seat] = holder
            case _:
                super().act(action)

    def view(self) -> Region:
        game, board = self._game, f"{self._game.name}:{self._grid}"
        return page(
            "set-up",
            say(game.title),
            size_fields(self._grid),
            map(self._seat_field, range(len(self._seats))) if game.rivals else None,
            button(say("Play!"), StartGame(board, tuple(self._seats)), picture="play", cls="main"),
            button(say("Play online"), NewRoomRoute(board), picture="out"),
        )

    def _seat_field(self, seat: int) -> Markup:
        guide = self._game.guide
        holders = {PERSON: (art(guide.face(seat), f"face p{seat}"), say("A person"))}
        for rival in self._game.rivals:
            holders[rival.name] = art(f"face-{rival.name}"), say(rival.title)
        buttons = (
            button(label, TakeSeat(seat, holder), pressed=holder == self._seats[seat])
            for holder, label in holders.items()
        )
        return field(f"{seat + 1}. {guide.side(seat)}", buttons)
