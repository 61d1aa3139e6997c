from dothall.best_scores import record_for
from dothall.core.game import Game
from dothall.core.grid import Grid
from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_page.actions import Action
from dothall_page.board.players import best_words
from dothall_page.features.play.routes import PlayRoute
from dothall_page.features.puzzles.routes import OpenQuestionRoute, RecordsRoute
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.state.examples import show_example
from dothall_page.widgets.controls import button, page


class ShowRecord(Action):
    board: str


@screen_for(RecordsRoute)
def open_records(visit: Visit, route: RecordsRoute) -> Screen | None:
    game = GAMES[route.game]
    return RecordsScreen(visit, game) if game.has_records else None


class RecordsScreen(Screen):
    def __init__(self, visit: Visit, game: Game) -> None:
        super().__init__(visit)
        self._game = game

    def act(self, action: Action) -> None:
        if isinstance(action, ShowRecord):
            show_example(self._games, action.board)
            self._visit.navigator.go(PlayRoute())
        else:
            super().act(action)

    def view(self) -> Region:
        titles = say("Board"), say("Your best"), say("Record"), say("Example")
        head = tag("tr", (tag("th", title, scope="col") for title in titles))
        table = tag(
            "table", tag("thead", head), tag("tbody", map(self._row, self._game.all_boards))
        )
        return page("records", say(self._game.title), table)

    def _row(self, grid: Grid) -> Markup:
        start = self._game.rules.start(grid)
        record = record_for(start)
        assert record
        standing: str = record.standing
        if record.open:
            label, route = say("Open question"), OpenQuestionRoute(code=start.board)
            question = button(label, route, cls="main", aria_label=f"{label} {grid.label}")
            standing = tag("div", standing, question, cls="choices")
        cells = (
            best_words(start, self._saves.progress),
            standing,
            button(say("Show"), ShowRecord(start.board), aria_label=f"{say('Show')} {grid.label}"),
        )
        return tag("tr", tag("th", grid.label, scope="row"), (tag("td", cell) for cell in cells))
