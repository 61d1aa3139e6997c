"""The pupil plays a board for one, with the scores to beat above it."""

from collections.abc import Iterator
from contextlib import suppress

from dothall.codes import load
from dothall.core.markup import Markup
from dothall.core.position import Position
from dothall.core.words import labelled, say
from dothall.tasks.boards import BoardTask
from dothall.tasks.kinds.solitaire import SolitaireTask
from dothall.work import Round
from dothall_page.actions import Action
from dothall_page.board.playable_board import PlayableBoard
from dothall_page.board.players import badge
from dothall_page.board.tools import as_a_record, keep_record_tool, rules_tool
from dothall_page.features.lesson_player.current_task import CurrentTask
from dothall_page.features.lesson_player.lesson_run import LessonRun
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS, TaskScreen
from dothall_page.features.play.routes import RulesRoute
from dothall_page.features.puzzles.routes import OpenQuestionRoute
from dothall_page.routing import Region, Visit
from dothall_page.state.games.match import Player, Status, Undo
from dothall_page.state.own_records import keep_if_a_record
from dothall_page.widgets.controls import tool
from dothall_page.widgets.score_table import class_rows, score_tables


class TakeBoard(Action):
    """Play on a board or, given none, put the board away."""

    once = True
    board: str = ""


def own_bests(run: LessonRun) -> dict[str, int]:
    bests: dict[str, int] = {}
    for task, work in zip(run.lesson.tasks, run.work, strict=True):
        if isinstance(task, SolitaireTask):
            for one in work.rounds:
                # The task's own screen sets aside a round that breaks the rules.
                with suppress(ValueError):
                    if (last := task.end_of(one)).over:
                        bests[last.board] = max(last.score or 0, bests.get(last.board, 0))
    return bests


def tables_so_far(current: CurrentTask[BoardTask]) -> Iterator[Markup]:
    """Show the scores on the lesson's boards of this task's width, as far as this task goes."""
    run, (width, height) = current.run, current.task.start.grid
    starts = map(load, run.lesson.boards)
    boards = [one.board for one in starts if one.grid.width == width and one.grid.height <= height]
    rows = class_rows(run.lesson, run.bests, run.revealed) if run.in_class else {}
    return score_tables(boards, {say("Your best"): own_bests(run), **rows})


@TASK_SCREENS.register(SolitaireTask)
class SolitaireScreen(TaskScreen[SolitaireTask]):
    """The work holds each board's best game and any unfinished one. The one on show is last."""

    def __init__(self, visit: Visit, current: CurrentTask[SolitaireTask]) -> None:
        super().__init__(visit, current)
        self._part = self._board = PlayableBoard(
            visit, current.task.start, self._moved, self._playing, asks_sums=False
        )

    def _playing(self) -> bool:
        return self._task.is_a_game(self._round)

    def _moved(self, after: Position) -> None:
        self._change(self._round.plus(after.moves[-1]))

    def _resume(self) -> None:
        rounds = self._current.work.rounds or (Round(),)
        # Every round is played through, so that one which breaks the rules is found now.
        self._round, ends = rounds[-1], [*map(self._task.end_of, rounds)]
        self._board.start_from(ends[-1])

    def _round_on(self, board: str) -> Round:
        """Return the game that was left unfinished on a board, or else a new one."""
        ends = ((one, self._task.end_of(one)) for one in self._current.work.rounds)
        begun = (one for one, end in ends if end.board == board and end.moves and not end.over)
        return next(begun, self._task.new_round(board))

    def _change(self, changed: Round) -> None:
        current = self._current
        rounds = self._task.showing(current.work.rounds, changed)
        current.run.keep(current.index, current.work.with_rounds(rounds))
        keep_if_a_record(self._saves, end := self._task.end_of(changed))
        self._round = changed
        self._board.start_from(end)
        self._up_to_date()

    def act(self, action: Action) -> None:
        match action:
            case TakeBoard(board):
                self._change(self._round_on(board) if board else Round())
            case Undo():
                if self._board.position.moves:
                    self._change(self._round._replace(answers=self._round.answers[:-1]))
            case _:
                super().act(action)

    @property
    def _finished(self) -> set[str]:
        return {end.board for end in map(self._task.end_of, self._current.work.rounds) if end.over}

    def _way_out(self) -> Markup:
        return self._current.way_out()

    def _introduction(self) -> str:
        return self._current.words or say(self._task.game.blurb)

    def _onward(self) -> list[Markup]:
        return [self._current.onward()] if self._finished else []

    def view(self) -> Region:
        current, position, guide = self._current, self._board.position, self._board.guide
        tools = [
            self._way_out(),
            tool(say("Undo"), Undo(), "undo", bool(position.moves)),
            rules_tool(RulesRoute(self._room, position.game)),
        ]
        aside = f"{'' if position.moves else self._introduction()} {self._to_beat()}".strip()
        status, offers = Status(guide.prompt(position, self._board.options), aside), []
        if position.over:
            made = say("You made {score}!", score=guide.score_words(position.score or 0))
            status = Status(made, self._to_beat(), won=position.score == self._best_known())
            offers.append(tool(say("Try again"), TakeBoard(position.board), "swap"))
        if self._task.game.sets_a_record(position):
            status = as_a_record(status)
            offers.insert(0, keep_record_tool(OpenQuestionRoute(self._room, position.code)))
        return self._board.stage(
            "lesson-solitaire",
            self._task.title,
            top=[
                badge(position, 0, Player(position.grid.label), self._board.options),
                current.badge(),
            ],
            status=status,
            offers=[*offers, *self._onward()],
            tools=tools,
        )

    def _best_known(self) -> int:
        run, board = self._current.run, self._board.position.board
        return max(own_bests(run).get(board, 0), run.bests.get(board, 0))

    def _to_beat(self) -> str:
        run, board = self._current.run, self._board.position.board
        rows = {say("Your best"): own_bests(run), **class_rows(run.lesson, run.bests, run.revealed)}
        rows[say("Your guess")] = {
            guessed: "".join(one.answers)
            for task, work in zip(run.lesson.tasks, run.work, strict=True)
            if task.predicts
            for guessed in task.boards
            for one in work.rounds
        }
        scores = (labelled(label, row[board]) for label, row in rows.items() if board in row)
        return " · ".join(scores)
