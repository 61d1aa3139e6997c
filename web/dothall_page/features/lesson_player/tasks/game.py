"""A game against a rival, or against a partner on the same tablet."""

from dothall.core.grid import Point
from dothall.core.markup import Markup
from dothall.core.position import Position
from dothall.core.rivals import Rival
from dothall.core.words import say
from dothall.lessons.games import MOST_GAMES, answer_for, end_of, has_room_for_a_try, seat_in
from dothall.questions.attempts import Attempt
from dothall.questions.marking import mark
from dothall.registry import RIVALS
from dothall_page import routes
from dothall_page.actions import Action
from dothall_page.board.playable_board import BOARD_ACTIONS, BoardInput
from dothall_page.board.players import badge
from dothall_page.board.tools import play_stage
from dothall_page.features.lesson_player.current_task import TaskErrand
from dothall_page.features.lesson_player.task_screen import TaskScreen
from dothall_page.platform.display import Display
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Outcome, PlayOn, Visit
from dothall_page.state.games.match import RIVAL_PAUSE_MILLISECONDS, News, Player, Rematch
from dothall_page.state.settings import Settings
from dothall_page.widgets.controls import tool


class GameScreen(TaskScreen):
    """There is no Undo and no Hint, since each move is evidence of planning."""

    def __init__(
        self, visit: Visit, errand: TaskErrand, settings: Settings, display: Display, room: str
    ) -> None:
        super().__init__(visit, errand, settings)
        self._input = BoardInput(errand.task.start, settings, display, on_attempt=self._tried)
        self._room = room

    def _take_up(self) -> None:
        self._set(max(len(self._errand.work.rounds) - 1, 0))

    def _set(self, number: int) -> None:
        self._number, self._round = number, self._errand.round(number)
        self._show(end_of(self._errand.task, self._round))

    def _show(self, position: Position) -> None:
        tasks, rival = self._visit.tasks, self._rival
        self._input.start_from(position)
        tasks.cancel("rival")

        def decided(move: str) -> None:
            tasks.later("rival", RIVAL_PAUSE_MILLISECONDS, lambda: self._move(position.play(move)))

        if rival and position.player != self._seat and not position.over:
            tasks.work(
                "rival", rival.think(position, self._errand.run.seed + self._number), decided
            )

    @property
    def _seat(self) -> int:
        return seat_in(self._number)

    @property
    def _rival(self) -> Rival | None:
        return RIVALS.get(self._errand.task.shifted(self._round.shift).rival)

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return self._input.action_for_key(key, point)

    def act(self, action: Action) -> None:
        my_turn = not self._rival or self._input.position.player == self._seat
        if isinstance(action, Rematch):
            self._set(self._number + 1)
        elif not isinstance(action, BOARD_ACTIONS):
            super().act(action)
        elif after := self._input.act(action, my_turn):
            self._move(after)

    def returned(self, outcome: Outcome) -> None:
        if isinstance(outcome, PlayOn):
            self._visit.navigator.go(
                routes.TryOut(self._room, outcome.position.code, outcome.better)
            )

    def _tried(self, attempt: Attempt) -> None:
        """A partner's tries are not this pupil's."""
        own = self._input.position.player == self._seat
        if own and (answer := answer_for(attempt)) and has_room_for_a_try(self._round):
            misses = None if mark(attempt).right else attempt.misses
            self._round = self._errand.tried(self._number, self._round, answer, misses)
            self._up_to_date()

    def _move(self, after: Position) -> None:
        self._round = self._errand.tried(self._number, self._round, after.moves[-1], None)
        self._up_to_date()
        self._show(after)

    def view(self) -> Region:
        errand, position, rival = self._errand, self._input.position, self._rival
        other = Player(say(rival.title), f"face-{rival.name}") if rival else Player(say("Partner"))
        players = [Player(say("You")), other][:: -1 if self._seat else 1]
        names = [player.name for player in players]
        rules = tool(say("Rules"), routes.Rules(self._room, position.game), "rules")
        return play_stage(
            "lesson-game",
            errand.task.title,
            self._input,
            self._settings.draw_options,
            top=[badge(position, seat, player) for seat, player in enumerate(players)],
            news=self._news(names),
            offers=self._offers(names),
            tools=[errand.way_out(), rules],
        )

    def _offers(self, names: list[str]) -> list[Markup]:
        over, more = self._input.position.over, self._number + 1 < MOST_GAMES
        again = [tool(say("Rematch"), Rematch(), "swap")] if over and more else []
        if over and self._errand.task.game.search:
            review = routes.Review(self._room, self._input.position.code, (*names,))
            again.append(tool(say("Where did it turn?"), review, "look"))
        return [*again, self._errand.onward()] if over or self._number else []

    def _news(self, names: list[str]) -> News:
        position, guide, rival = self._input.position, self._input.guide, self._rival
        name, own = names[position.player], position.player == self._seat
        if position.over:
            won = position.winners == (self._seat,)
            result = say("You win!") if won else say("{name} wins!", name=names[1 - self._seat])
            draw = len(position.winners) > 1
            return News(
                say("It is a draw!") if draw else result, guide.ending(position, names), won=won
            )
        aside = guide.recap(position, names, self._settings.draw_options)
        if len(position.moves) < 3:
            habit = rival and say("{name}: {habit}", name=say(rival.title), habit=say(rival.habit))
            aside = self._errand.words or habit or say("Take turns on this tablet.")
        if rival and not own:
            return News(say("{name} is thinking…", name=name), aside)
        turn = say("Your turn.") if own else say("{name}’s turn.", name=name)
        return News(f"{turn} {guide.prompt(position)}", aside)
