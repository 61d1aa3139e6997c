"""A game's progress map: a pack for each rival, and the boards for playing a friend."""

from typing import TYPE_CHECKING

import dothall
from dothall.grid import Grid
from dothall.markup import Markup, tag
from dothall.registry import Game
from dothall.rivals.rival import Rival
from dothall.words import say
from dothall_page.parts.controls import art, button, page
from dothall_page.progress import WON, pack_key
from dothall_page.screens.screen import Screen
from dothall_page.sitting import PERSON, Sitting

if TYPE_CHECKING:
    from dothall_page.app import App


class PacksScreen(Screen):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.game = game

    def do_start(self, choice: str) -> None:
        board, *seats = choice.split()
        self.app.table.begin(Sitting.at(dothall.load(board), tuple(seats)))
        self.app.show_game()

    def view(self) -> Markup:
        packs = map(self._pack, self.game.rivals)
        return page("packs", say(self.game.title), packs, self._together())

    def _pack(self, rival: Rival) -> Markup:
        stops = [self._stop(rival, grid, seat) for grid in self.game.boards for seat in (0, 1)]
        return _card(f"face-{rival.name}", say(rival.title), say(rival.habit), stops)

    def _stop(self, rival: Rival, grid: Grid, seat: int) -> Markup:
        board = f"{self.game.name}:{grid}"
        seats = (rival.name, PERSON) if seat else (PERSON, rival.name)
        level = self.app.store.save.progress.get(pack_key(board, rival.name, seat), 0)
        order = say("go second") if seat else say("go first")
        label = f"{grid.label} {order}, {say(rival.title)}"
        star = art("star", "star") if level == WON else None
        face = art(self.game.guide.face(seat), f"face p{seat}")
        return button(
            (face, tag("b", grid.label), " ", tag("small", order), star),
            "start",
            " ".join((board, *seats)),
            cls="stop won" if level else "stop",
            aria_label=say("{game}: won", game=label) if level else label,
        )

    def _together(self) -> Markup:
        game, title = self.game, say(self.game.together)
        seats = " ".join([PERSON] * game.rules.players)
        stops = [
            button(
                tag("b", grid.label),
                "start",
                f"{game.name}:{grid} {seats}",
                cls="stop",
                aria_label=f"{grid.label} {title}",
            )
            for grid in game.boards
        ]
        return _card("face-friends", title, say("Share this tablet with a friend."), stops)


def _card(face: str, title: str, about: str, stops: list[Markup]) -> Markup:
    heading = tag("div", art(face), tag("div", tag("h2", title), tag("p", about)), cls="intro")
    return tag("section", heading, tag("div", stops, cls="trail"), cls="card")
