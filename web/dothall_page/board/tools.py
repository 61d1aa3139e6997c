"""The stage round a board that takes moves."""

from collections.abc import Sequence
from functools import lru_cache

from dothall.core.grid import Point, move_points
from dothall.core.markup import Markup
from dothall.core.pictures.marks import celebration
from dothall.core.pictures.shapes import DrawOptions, Line, Shape
from dothall.core.position import Position
from dothall.core.words import language_in_use, say
from dothall.questions.quiz_picture import draw_quiz
from dothall.registry import FIRST_GAME, GAMES
from dothall_page.actions import Action, NextChallenge, ToggleHelp
from dothall_page.board.aim import Aim
from dothall_page.board.cursor import LetGo
from dothall_page.board.keypad import keypad, quiz_line
from dothall_page.board.ladders import ladders
from dothall_page.board.playable_board import BoardInput
from dothall_page.routing.regions import Region
from dothall_page.state.games.match import News
from dothall_page.widgets.board import board, tap_targets
from dothall_page.widgets.controls import tool
from dothall_page.widgets.stage import stage, status_line


def play_stage(
    name: str,
    title: str,
    board_input: BoardInput,
    options: DrawOptions,
    *,
    top: Sequence[Region | Markup],
    news: News,
    offers: Sequence[Markup],
    tools: Sequence[Markup],
    marks: Sequence[Shape] = (),
    wide_offer: bool = False,
) -> Region:
    """While a sum is keyed in, the keypad replaces all the buttons but a question's answers."""
    if news.won:
        marks = *marks, celebration(board_input.position.grid)
    return stage(
        name,
        title,
        top=top,
        line=_line(board_input, news, options),
        picture=_picture(board_input, options, marks),
        offers=() if board_input.quiz and not news.asks else offers,
        tools=keypad(LetGo()) if board_input.quiz else tools,
        wide_offer=wide_offer,
        keying=bool(board_input.quiz),
        ladders=ladders(board_input.position, options),
    )


def help_tool(options: DrawOptions) -> Markup:
    """It is labelled by what it shows, or a child would take it for Hint or Rules."""
    spoken = say("Help: in reach")
    return tool(say("In reach"), ToggleHelp(), "help", pressed=options.help, spoken=spoken)


def next_challenge_tool(after: str, game: str = FIRST_GAME.name) -> Markup:
    return tool(say("Next challenge"), NextChallenge(game, after), "next", cls="main")


def keep_record_tool(action: Action) -> Markup:
    return tool(say("Keep this record"), action, "cup", cls="main")


def as_a_record(news: News) -> News:
    """For a game that `sets_a_record`."""
    return news._replace(aside=say("That beats the best score that we know of!"), won=True)


def hint_tool(action: Action, enabled: bool = True) -> Markup:
    return tool(say("Hint"), action, "hint", enabled, cls="hint")


def _line(board_input: BoardInput, news: News, options: DrawOptions) -> Region:
    position, quiz = board_input.position, board_input.quiz
    if news.urgent or news.asks:
        doing = quiz.question(options.notation) if quiz else board_input.refused
        return status_line(news.main, str(doing or news.aside), "ended" if news.urgent else "")
    if quiz:
        return quiz_line(quiz, options.notation)
    mood = "ended won" if news.won else "ended" if position.over else ""
    if board_input.refused and position.over:
        return status_line(news.main, str(board_input.refused), mood)
    if board_input.refused:
        return status_line(str(board_input.refused), mood="refused", spoken=news.unseen)
    spoken = say("Last move: {move}.", move=position.moves[-1]) if position.moves else ""
    return status_line(
        board_input.aim.advice or news.main, news.aside, mood, f"{spoken} {news.unseen}".strip()
    )


def get_ready_for(board_input: BoardInput, point: Point, options: DrawOptions) -> None:
    """While a finger rests on a point, draw the board that its lifting will bring."""
    if after := board_input.foreseen(point):
        _plain_picture(after, options, board_input.cursor, language_in_use())


def _picture(board_input: BoardInput, options: DrawOptions, marks: Sequence[Shape]) -> Region:
    position, marks = board_input.position, [*marks, *board_input.aim.shapes()]
    if not (marks or board_input.refused or board_input.quiz):
        return _plain_picture(position, options, board_input.cursor, language_in_use())
    guide, quiz = board_input.guide, board_input.quiz
    shapes = [*guide.shapes(position, options._replace(sums=not quiz), board_input.refused), *marks]
    if quiz:
        asked = draw_quiz(quiz, position.grid, guide.occupants(position), options)
        shapes += Line(quiz.step, "wise"), asked._replace(style=f"p{position.player}")
    return _board_in_play(position, shapes, options, board_input.cursor)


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
