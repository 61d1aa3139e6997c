"""Boards for one: a single board, or a table of them to fill in, and a guess at the next."""

from collections.abc import Iterator

from dothall.codes import load
from dothall.core.markup import Content, Markup, tag
from dothall.core.position import Position
from dothall.core.words import labelled, say
from dothall.lessons.games import end_of, new_round, showing
from dothall.work import Round, TaskWork
from dothall_page.actions import Action, Choose, Submit
from dothall_page.board.playable_board import PlayableBoard
from dothall_page.board.players import badge
from dothall_page.board.tools import as_a_record, keep_record_tool
from dothall_page.features.lesson_player.current_task import CurrentTask
from dothall_page.features.lesson_player.lesson_run import LessonRun
from dothall_page.features.lesson_player.task_screen import TaskScreen
from dothall_page.features.play.routes import RulesRoute
from dothall_page.features.puzzles.routes import OpenQuestionRoute
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Visit
from dothall_page.state.games.match import Player, Status, Undo
from dothall_page.state.own_records import keep_if_a_record
from dothall_page.widgets.controls import button, tool
from dothall_page.widgets.score_table import class_rows, score_tables
from dothall_page.widgets.stage import status_line


class TakeBoard(Action):
    """With none, back to the table."""

    once = True
    board: str = ""


def own_bests(run: LessonRun) -> dict[str, int]:
    bests: dict[str, int] = {}
    for task, work in zip(run.lesson.tasks, run.work, strict=True):
        for one in work.rounds if task.kind in ("solitaire", "table") else ():
            try:
                last = end_of(task, one)
            except ValueError:
                continue  # its own screen will set it aside
            if last.over:
                bests[last.board] = max(last.score or 0, bests.get(last.board, 0))
    return bests


def _tables(current: CurrentTask) -> Iterator[Markup]:
    """All the lesson's boards of this task's width, as far as this task goes."""
    run, (width, height) = current.run, current.task.start.grid
    starts = map(load, run.lesson.boards)
    boards = [one.board for one in starts if one.grid.width == width and one.grid.height <= height]
    rows = class_rows(run.lesson, run.bests, run.revealed) if run.in_class else {}
    return score_tables(boards, {say("Your best"): own_bests(run), **rows})


class SolitaireScreen(TaskScreen):
    """The work holds each board's best game and any unfinished one. The one on show is last."""

    def __init__(self, visit: Visit, current: CurrentTask) -> None:
        super().__init__(visit, current)
        self._part = self._board = PlayableBoard(
            visit, current.task.start, self._moved, lambda: bool(self._round), asks_sums=False
        )
        self._is_table = current.task.kind == "table"
        #: This is None while the table is on show.
        self._round: Round | None = None

    def _moved(self, after: Position) -> None:
        assert self._round
        self._change(self._round.plus(after.moves[-1]))

    def _end_of(self, one: Round) -> Position:
        return end_of(self._current.task, one)

    def _take_up(self) -> None:
        rounds = self._current.work.rounds
        ends = [*map(self._end_of, rounds)]
        self._round = None
        if rounds and (rounds[-1].answers or not self._is_table):
            self._round = rounds[-1]
            self._board.start_from(ends[-1])
        elif not self._is_table:
            self._round = self._on(self._current.task.board)
            self._board.start_from(self._current.task.start)

    def _on(self, board: str) -> Round:
        """The game that was left unfinished there, or else a new one."""
        ends = ((one, self._end_of(one)) for one in self._current.work.rounds)
        begun = (one for one, end in ends if end.board == board and end.moves and not end.over)
        return next(begun, new_round(self._current.task, board))

    def _change(self, changed: Round) -> None:
        current, to_the_table = self._current, self._is_table and not changed.answers
        rounds = showing(current.task, current.work.rounds, changed)
        current.run.keep(current.index, TaskWork(current.work.edits + 1, rounds))
        keep_if_a_record(self._saves, self._end_of(changed))
        self._round = None if to_the_table else changed
        self._board.start_from(self._end_of(changed))
        self._up_to_date()

    def act(self, action: Action) -> None:
        one = self._round
        match action:
            case TakeBoard(""):
                self._change(Round())
            case TakeBoard(board):
                self._change(self._on(board))
            case Undo():
                if one and self._board.position.moves:
                    self._change(one._replace(answers=one.answers[:-1]))
            case _:
                super().act(action)

    @property
    def _finished(self) -> set[str]:
        return {end.board for end in map(self._end_of, self._current.work.rounds) if end.over}

    def view(self) -> Region:
        current, position, guide = self._current, self._board.position, self._board.guide
        if not self._round:
            return self._table()
        tools = [
            tool(say("Table"), TakeBoard(), "back") if self._is_table else current.way_out(),
            tool(say("Undo"), Undo(), "undo", bool(position.moves)),
            tool(say("Rules"), RulesRoute(self._room, position.game), "rules"),
        ]
        news, offers = Status(guide.prompt(position), self._to_beat()), []
        if not position.moves and not self._is_table:
            words = current.words or say(current.task.game.blurb)
            news = news._replace(aside=f"{words} {news.aside}".strip())
        if position.over:
            made = say("You made {score}!", score=guide.score_words(position.score or 0))
            news = Status(made, self._to_beat(), won=position.score == self._best_known())
            offers.append(tool(say("Try again"), TakeBoard(position.board), "swap"))
        if current.task.game.sets_a_record(position):
            news = as_a_record(news)
            offers.insert(0, keep_record_tool(OpenQuestionRoute(self._room, position.code)))
        if position.over and self._is_table:
            offers.append(tool(say("Table"), TakeBoard(), "next", cls="main"))
        elif self._finished and not self._is_table:
            offers.append(current.onward())
        return self._board.stage(
            "lesson-solitaire",
            current.task.title,
            top=[badge(position, 0, Player(position.grid.label)), current.badge()],
            news=news,
            offers=offers,
            tools=tools,
        )

    def _best_known(self) -> int:
        run, board = self._current.run, self._board.position.board
        return max(own_bests(run).get(board, 0), run.bests.get(board, 0))

    def _to_beat(self) -> str:
        run, board = self._current.run, self._board.position.board
        rows = {say("Your best"): own_bests(run), **class_rows(run.lesson, run.bests, run.revealed)}
        guesses = zip(run.lesson.tasks, run.work, strict=True)
        rows[say("Your guess")] = {
            task.board: "".join(one.answers)
            for task, work in guesses
            if task.kind == "guess"
            for one in work.rounds
        }
        return " · ".join(
            labelled(label, row[board]) for label, row in rows.items() if board in row
        )

    def _table(self) -> Region:
        current, finished = self._current, self._finished
        boards = (
            button(
                load(board).grid.label,
                TakeBoard(board),
                cls="stop won" if board in finished else "stop",
            )
            for board in current.task.boards
        )
        goal = say(
            "Boards finished: {count} of {goal}.", count=len(finished), goal=current.task.goal
        )
        asking = current.words or say("Pick a board. Can you fill a gap, or beat a score?")
        return current.page(
            "lesson-table",
            status_line(asking, goal),
            _tables(current),
            tag("div", boards, cls="ladder"),
            current.onward() if len(finished) >= current.task.goal else None,
        )


class GuessScreen(TaskScreen):
    def _take_up(self) -> None:
        self._chosen = "".join(self._current.round(0).answers)

    def act(self, action: Action) -> None:
        match action:
            case Choose(_, number):
                self._chosen = number
            case Submit():
                self._current.answered(self._chosen)
            case _:
                super().act(action)

    def view(self) -> Region:
        current, grid = self._current, self._current.task.start.grid
        numbers = (
            button(
                n, Choose("guess", str(n)), pressed=str(n) == self._chosen, enabled=not current.done
            )
            for n in range(1, 13)
        )
        ending: Content = button(
            say("That is my guess"), Submit(), cls="main", enabled=bool(self._chosen)
        )
        if current.done:
            ending = (
                tag("p", say("Your guess: {number}.", number=self._chosen), role="status"),
                current.onward(),
            )
        asking = say("What is the most snakes that {size} can hold?", size=grid.label)
        return current.page(
            "lesson-guess",
            status_line(asking, current.words),
            _tables(current),
            tag("div", numbers, cls="numbers"),
            ending,
        )
