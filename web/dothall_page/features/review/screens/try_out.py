"""Playing on from a review, for both sides, inside a room or a lesson. It is not saved."""

from dothall.core.grid import Point
from dothall.core.pictures.marks import suggestion
from dothall.core.position import Position
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_page.actions import Action, Back
from dothall_page.board.playable_board import BOARD_ACTIONS, BoardInput
from dothall_page.board.players import badge
from dothall_page.board.tools import play_stage
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Screen
from dothall_page.state.games.match import News, Player, Undo
from dothall_page.state.settings import Settings
from dothall_page.widgets.controls import tool


class TryOutScreen(Screen):
    def __init__(self, board_input: BoardInput, better: str, settings: Settings) -> None:
        self._input, self._settings = board_input, settings
        self._better = better if better in board_input.position.legal_moves() else ""
        self._earlier: list[Position] = []

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return self._input.action_for_key(key, point)

    def act(self, action: Action) -> None:
        position = self._input.position
        if isinstance(action, Undo):
            self._input.start_from(self._earlier.pop() if self._earlier else position)
        elif not isinstance(action, BOARD_ACTIONS):
            super().act(action)
        elif after := self._input.act(action, my_turn=True):
            self._earlier.append(position)
            self._input.start_from(after)

    def view(self) -> Region:
        position, guide = self._input.position, self._input.guide
        names = [guide.side(seat) for seat in range(position.players)]
        aside = (
            guide.ending(position, names) if position.over else say("Just trying. It won’t count.")
        )
        starred = self._better and not self._earlier
        return play_stage(
            "try-out",
            say(GAMES[position.game].title),
            self._input,
            self._settings.draw_options,
            top=[badge(position, seat, Player(name)) for seat, name in enumerate(names)],
            news=News(guide.state_of_play(position, names), aside),
            marks=[suggestion(guide.course(position, self._better))] if starred else [],
            offers=[],
            tools=[
                tool(say("Back"), Back(), "back"),
                tool(say("Undo"), Undo(), "undo", enabled=bool(self._earlier)),
            ],
        )
