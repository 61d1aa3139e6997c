"""The pupil plays a rival, or a partner on the same tablet."""

from dothall.core.markup import Markup
from dothall.core.position import Position
from dothall.core.words import say
from dothall.questions.attempts import Attempt
from dothall.questions.marking import mark
from dothall.registry import RIVALS
from dothall.tasks.boards import answer_for
from dothall.tasks.kinds.game import MOST_GAMES, GameTask, has_room_for_a_try, seat_in
from dothall_page.actions import Action
from dothall_page.board.playable_board import PlayableBoard
from dothall_page.board.players import badges
from dothall_page.board.tools import rules_tool
from dothall_page.features.lesson_player.current_task import CurrentTask
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS, TaskScreen
from dothall_page.features.play.routes import RulesRoute
from dothall_page.features.review.routes import ReviewRoute, TryOutRoute
from dothall_page.routing import Outcome, PlayOn, Region, Visit
from dothall_page.state.games.match import RIVAL_PAUSE_MILLISECONDS, PlayAgain, Player, Status
from dothall_page.widgets.controls import tool


@TASK_SCREENS.register(GameTask)
class GameScreen(TaskScreen[GameTask]):
    """There is no Undo and no Hint, since each move is evidence of planning."""

    def __init__(self, visit: Visit, current: CurrentTask[GameTask]) -> None:
        super().__init__(visit, current)
        self._part = self._board = PlayableBoard(
            visit,
            current.task.start,
            self._move,
            self._my_turn,
            on_attempt=self._tried,
            own_seat=lambda seat: seat == self._seat,
        )

    def _my_turn(self) -> bool:
        return not self._rival or self._board.position.player == self._seat

    def _resume(self) -> None:
        self._set(max(len(self._current.work.rounds) - 1, 0))

    def _set(self, number: int) -> None:
        self._rival = RIVALS.get(self._go_to(number).rival)
        self._show(self._task.end_of(self._round))

    def _show(self, position: Position) -> None:
        jobs, rival = self._visit.jobs, self._rival
        self._board.start_from(position)
        jobs.cancel("rival")

        def decided(move: str) -> None:
            jobs.later("rival", RIVAL_PAUSE_MILLISECONDS, lambda: self._move(position.play(move)))

        if rival and position.player != self._seat and not position.over:
            jobs.work(
                "rival", rival.think(position, self._current.run.seed + self._number), decided
            )

    @property
    def _seat(self) -> int:
        return seat_in(self._number)

    def act(self, action: Action) -> None:
        if isinstance(action, PlayAgain):
            self._set(self._number + 1)
        else:
            super().act(action)

    def returned(self, outcome: Outcome) -> None:
        if isinstance(outcome, PlayOn):
            self._visit.navigator.go(TryOutRoute(self._room, outcome.position.code, outcome.better))

    def _tried(self, attempt: Attempt) -> None:
        """Keep a typed number or a refused step, unless it was the partner's."""
        own = self._board.position.player == self._seat
        if own and (answer := answer_for(attempt)) and has_room_for_a_try(self._round):
            self._keep(answer, mark(attempt).right, attempt.misses)

    def _move(self, after: Position) -> None:
        self._keep(after.moves[-1])
        self._show(after)

    def view(self) -> Region:
        current, position, rival = self._current, self._board.position, self._rival
        other = Player(say(rival.title), f"face-{rival.name}") if rival else Player(say("Partner"))
        players = [Player(say("You")), other][:: -1 if self._seat else 1]
        names = [player.name for player in players]
        rules = rules_tool(RulesRoute(self._room, position.game))
        return self._board.stage(
            "lesson-game",
            current.task.title,
            top=badges(position, players, self._board.options),
            status=self._status(names),
            offers=self._offers(names),
            tools=[current.way_out(), rules],
        )

    def _offers(self, names: list[str]) -> list[Markup]:
        over, more = self._board.position.over, self._number + 1 < MOST_GAMES
        again = [tool(say("Rematch"), PlayAgain(), "swap")] if over and more else []
        if over and self._task.game.search:
            review = ReviewRoute(self._room, self._board.position.code, (*names,))
            again.append(tool(say("Where did it turn?"), review, "look"))
        return [*again, self._current.onward()] if over or self._number else []

    def _status(self, names: list[str]) -> Status:
        position, guide, rival = self._board.position, self._board.guide, self._rival
        name, own = names[position.player], position.player == self._seat
        if position.over:
            won = position.winners == (self._seat,)
            result = say("You win!") if won else say("{name} wins!", name=names[1 - self._seat])
            draw = len(position.winners) > 1
            return Status(
                say("It is a draw!") if draw else result, guide.ending(position, names), won=won
            )
        aside = guide.recap(position, names, self._settings.draw_options)
        if len(position.moves) < 3:
            habit = rival and say("{name}: {habit}", name=say(rival.title), habit=say(rival.habit))
            aside = self._current.words or habit or say("Take turns on this tablet.")
        if rival and not own:
            return Status(say("{name} is thinking…", name=name), aside)
        turn = say("Your turn.") if own else say("{name}’s turn.", name=name)
        return Status(f"{turn} {guide.prompt(position, self._board.options)}", aside)
