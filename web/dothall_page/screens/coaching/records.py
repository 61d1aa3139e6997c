"""Your best scores, beside the best there are."""

from typing import TYPE_CHECKING

import dothall
from dothall.game import Game
from dothall.grid import Grid
from dothall.markup import Markup, tag
from dothall.position import Position
from dothall.records import record_for
from dothall.words import say
from dothall_page.screens.board_screen import Note
from dothall_page.screens.screen import Screen
from dothall_page.state.saved_game import PERSON, SavedGame
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.players import best_words

if TYPE_CHECKING:
    from dothall_page.shell.app import App


def record_note(position: Position) -> Note:
    record = record_for(position)
    if not record:
        return Note(say("There is no record for this board yet. Set one!"), helps=False)
    words = say("The record: {record}.", record=record.standing)
    offer = button(say("Example"), "example", position.board, picture="look")
    return Note(words, offer=offer, helps=False)


def show_example(app: "App", board: str) -> None:
    """As if by a link, so that it earns nothing and your own game is one tap away."""
    if record := record_for(dothall.load(board)):
        app.table.begin(SavedGame.at(record.example, (PERSON,), linked=True))
        app.show_game()
        if record.example.score != record.score:
            app.tell(say("This is our best try. The record is {number}.", number=record.score))


class RecordsScreen(Screen):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.game = game

    def do_back(self) -> None:
        self.do_game(self.game.name)

    def view(self) -> Markup:
        titles = say("Board"), say("Your best"), say("Record"), say("Example")
        head = tag("tr", (tag("th", title, scope="col") for title in titles))
        table = tag("table", tag("thead", head), tag("tbody", map(self._row, self.game.boards)))
        return page("records", say(self.game.title), table, back="back")

    def _row(self, grid: Grid) -> Markup:
        start = self.game.rules.start(grid)
        record = record_for(start)
        assert record
        label = f"{say('Show')} {grid.label}"
        cells = (
            best_words(start, self.app.store.save.progress),
            record.standing,
            button(say("Show"), "example", start.board, aria_label=label),
        )
        return tag("tr", tag("th", grid.label, scope="row"), (tag("td", cell) for cell in cells))
