"""Every game is played on this board, which takes fingers and keys and draws its whole screen."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from functools import lru_cache
from typing import Any

from dothall import IllegalMove
from dothall.core.grid import Point, move_points
from dothall.core.guide import Guide
from dothall.core.markup import Markup
from dothall.core.pictures.marks import celebration
from dothall.core.pictures.shapes import DrawOptions, Line, Shape
from dothall.core.position import Position
from dothall.core.words import language_in_use, say
from dothall.questions.attempts import Attempt
from dothall.questions.quiz import Quiz
from dothall.questions.quiz_picture import draw_quiz
from dothall.registry import GAMES
from dothall_page.actions import Action, Drag, Press, Preview, Tap, ToggleHelp
from dothall_page.board.aim import Aim
from dothall_page.board.collecting import Collector
from dothall_page.board.cursor import BOARD_ACTIONS, Cursor, KeyIn, LetGo, MoveCursor, board_key
from dothall_page.board.keypad import quiz_keypad, quiz_line
from dothall_page.board.players import ladders
from dothall_page.routing import Region, ScreenPart, Visit
from dothall_page.state.games.match import Status
from dothall_page.widgets.board import board, tap_targets
from dothall_page.widgets.stage import stage, status_line


class PlayableBoard(ScreenPart):
    """A screen says whose turn it is, hears of each legal move, and then shows what follows."""

    def __init__(
        self,
        visit: Visit,
        position: Position,
        on_move: Callable[[Position], None],
        my_turn: Callable[[], bool] = lambda: True,
        *,
        asks_sums: bool = True,
        restyle: Callable[[DrawOptions], DrawOptions] = lambda options: options,
        on_attempt: Callable[[Attempt], None] = lambda _: None,
        own_seat: Callable[[int], bool] = lambda _: True,
    ) -> None:
        """Let `restyle` change the drawing, and tell `on_attempt` of answers and refused moves.

        Where the board takes taps for others too, `own_seat` says whose steps go in the Book.
        """
        self._settings, self._cursor = visit.shared.settings, Cursor(visit.shared.device.display)
        self._on_move, self._my_turn, self._on_attempt = on_move, my_turn, on_attempt
        self._asks_sums, self._restyle = asks_sums, restyle
        self._own_seat, self._collector = own_seat, Collector(visit, position)
        self.start_from(position)

    @property
    def options(self) -> DrawOptions:
        return self._restyle(self._settings.draw_options)

    @property
    def aiming(self) -> bool:
        return self.aim.start is not None

    @property
    def guide(self) -> Guide[Any]:
        return GAMES[self.position.game].guide

    def start_from(self, position: Position) -> None:
        self.position, self.aim = position, Aim(position)
        self.refused: IllegalMove | None = None
        self.quiz: Quiz | None = None
        self._quizzed_move = ""
        self._refusals = 0
        self._collector.follow(position)

    def act(self, action: Action) -> bool:
        # When the game is over, anyone can ask about a single point.
        taking = self.position.points_per_move == 1 if self.position.over else self._my_turn()
        match action:
            case ToggleHelp():
                self._settings.toggle_help()
            case MoveCursor(point):
                self._cursor.move_to(point)
            case LetGo():
                self.aim, self.refused, self.quiz = Aim(self.position), None, None
            case Press(point):
                self._draw_ahead(point)
            case Preview(start, end):
                self.aim.preview(start if taking else None, end)
            case Tap(point, echo) if taking:
                if not echo:
                    self.refused = None
                self._try(self.aim.tap(point, echo))
            case Drag(start, end) if taking:
                self._try(self.aim.drag(start, end))
            case KeyIn(key) if taking and self.quiz:
                self.quiz, attempt = self.quiz.pressed(key)
                if attempt:
                    self._on_attempt(attempt)
                if not self.quiz.parts:
                    self.quiz = None
                    self._play(self._quizzed_move)
            case _:
                return isinstance(action, BOARD_ACTIONS)
        return True

    def stage(
        self,
        name: str,
        title: str,
        *,
        top: Sequence[Region | Markup],
        status: Status,
        offers: Sequence[Markup] = (),
        tools: Sequence[Markup],
        marks: Sequence[Shape] = (),
        wide_offer: bool = False,
    ) -> Region:
        """Draw the whole screen. A sum's keypad replaces every button but a question's answers."""
        if status.won:
            marks = *marks, celebration(self.position.grid)
        screen = stage(
            name,
            title,
            top=top,
            line=self._line(status),
            picture=self._picture(marks),
            offers=() if self.quiz and not status.asks else offers,
            tools=quiz_keypad(self.quiz, say("Close"), LetGo()) if self.quiz else tools,
            wide_offer=wide_offer,
            keying=bool(self.quiz),
            ladders=ladders(self.position, self.options),
        )
        return self._collector.with_cue(screen, self.options.notation)

    def _line(self, status: Status) -> Region:
        position, quiz, notation = self.position, self.quiz, self.options.notation
        if status.urgent or status.asks:
            doing = quiz.question(notation) if quiz else self.refused
            return status_line(
                status.main, str(doing or status.aside), "ended" if status.urgent else ""
            )
        if quiz:
            return quiz_line(quiz, notation)
        mood = "ended won" if status.won else "ended" if position.over else ""
        if self.refused and position.over:
            return status_line(status.main, str(self.refused), mood)
        if self.refused:
            return status_line(str(self.refused), mood="refused", spoken=status.unseen)
        spoken = say("Last move: {move}.", move=position.moves[-1]) if position.moves else ""
        spoken = f"{spoken} {status.unseen}".strip()
        return status_line(self.aim.advice or status.main, status.aside, mood, spoken)

    def _picture(self, marks: Sequence[Shape]) -> Region:
        position, options, guide, quiz = self.position, self.options, self.guide, self.quiz
        marks, cursor = [*marks, *self.aim.shapes()], self._cursor.on(position.grid)
        if not (marks or self.refused or quiz):
            return _plain_picture(position, options, cursor, language_in_use())
        shapes = [*guide.shapes(position, options._replace(sums=not quiz), self.refused), *marks]
        if quiz:
            asked = draw_quiz(quiz, position.grid, guide.occupants(position), options)
            shapes += Line(quiz.step, "wise"), asked._replace(style=f"p{position.player}")
        return _board_in_play(position, shapes, options, cursor)

    def _draw_ahead(self, point: Point) -> None:
        """While a finger rests on a point, draw and cache the board that its lifting will bring."""
        if move := copy(self.aim).tap(point, echo=False):
            with suppress(IllegalMove):
                after = _after(self.position, move)
                _plain_picture(after, self.options, self._cursor.on(after.grid), language_in_use())

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return board_key(key, point, self.position.grid, keying=bool(self.quiz))

    def _try(self, move: str | None) -> None:
        if move is None or (self.quiz and move == self._quizzed_move):
            return
        self.refused = self.quiz = None
        sums = self._settings.current["sums"] if self._asks_sums else "shown"
        if sums != "shown" and (step := self.guide.measured(self.position, move)):
            self.quiz, self._quizzed_move = Quiz.on(step, counting=sums == "counted"), move
        else:
            self._play(move)

    def _play(self, move: str) -> None:
        position = self.position
        try:
            after = _after(position, move)
        except IllegalMove as error:
            self.refused = self.guide.why_not(position, move, error, self.options)
            if not position.over:
                self._on_attempt(Attempt("refused", position.code, move, self._refusals))
                self._refusals += 1
        else:
            self.start_from(position)
            step = self.guide.measured(position, move) if self._own_seat(position.player) else None
            self._collector.expect(position, after, step)
            self._on_move(after)


@lru_cache(maxsize=2)
def _after(position: Position, move: str) -> Position:
    return position.play(move)


@lru_cache(maxsize=4)
def _plain_picture(
    position: Position, options: DrawOptions, cursor: Point, _language: str
) -> Region:
    shapes = GAMES[position.game].guide.shapes(position, options)
    return _board_in_play(position, shapes, options, cursor)


def _board_in_play(
    position: Position, shapes: list[Shape], options: DrawOptions, cursor: Point
) -> Region:
    game = GAMES[position.game]
    notes = game.guide.occupants(position)
    if options.help:
        in_reach = say("in reach")
        for move in position.legal_moves():
            notes.setdefault(move_points(move)[-1], in_reach)
    targets = tap_targets(position.grid, notes, cursor, Aim(position).can_drag_from)
    return board(position, shapes, f"{say(game.title)} {position.grid.label}", targets)
