"""A child plays on from a review, for both sides, inside a room or a lesson. Nothing is saved."""

from dothall.codes import load
from dothall.core.pictures.marks import suggestion
from dothall.core.position import Position
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_page.actions import Action
from dothall_page.board.playable_board import PlayableBoard
from dothall_page.board.players import badges
from dothall_page.board.tools import back_tool
from dothall_page.features.review.routes import TryOutRoute
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.state.games.match import Player, Status, Undo
from dothall_page.widgets.controls import tool


@screen_for(TryOutRoute)
class TryOutScreen(Screen):
    def __init__(self, visit: Visit, route: TryOutRoute) -> None:
        super().__init__(visit)
        self._part = self._board = PlayableBoard(
            visit, load(route.code), self._moved, own_seat=lambda _: False
        )
        self._better = route.better if route.better in self._board.position.legal_moves() else ""
        self._earlier: list[Position] = []

    def act(self, action: Action) -> None:
        if isinstance(action, Undo):
            self._board.start_from(self._earlier.pop() if self._earlier else self._board.position)
        else:
            super().act(action)

    def _moved(self, after: Position) -> None:
        self._earlier.append(self._board.position)
        self._board.start_from(after)

    def view(self) -> Region:
        position, guide = self._board.position, self._board.guide
        names = [guide.side(seat) for seat in range(position.players)]
        trying = say("Just trying. It won’t count.")
        aside = guide.ending(position, names) if position.over else trying
        starred = self._better and not self._earlier
        return self._board.stage(
            "try-out",
            say(GAMES[position.game].title),
            top=badges(position, map(Player, names), self._board.options),
            status=Status(guide.state_of_play(position, names), aside),
            marks=[suggestion(guide.course(position, self._better))] if starred else [],
            tools=[back_tool(), tool(say("Undo"), Undo(), "undo", enabled=bool(self._earlier))],
        )
