"""The stage round a board that takes moves."""

from collections.abc import Sequence

from dothall.grid import move_points
from dothall.markup import Markup
from dothall.pictures.shapes import DrawOptions, Shape
from dothall.registry import GAMES
from dothall.words import say
from dothall_page.actions import ToggleHelp
from dothall_page.state.board_input import BoardInput, KeyIn, LetGo
from dothall_page.state.match import News
from dothall_page.widgets.board import board, tap_targets
from dothall_page.widgets.controls import tool
from dothall_page.widgets.regions import Region
from dothall_page.widgets.stage import stage, status_line


def play_stage(
    name: str,
    title: str,
    hands: BoardInput,
    options: DrawOptions,
    *,
    top: Sequence[Region | Markup],
    news: News,
    offers: Sequence[Markup],
    tools: Sequence[Markup],
    marks: Sequence[Shape] = (),
    wide_offer: bool = False,
) -> Region:
    """While a sum is being keyed in, the keypad takes the place of all the buttons."""
    return stage(
        name,
        title,
        top=top,
        line=_line(hands, news),
        picture=_picture(hands, options, marks),
        offers=() if hands.quiz else offers,
        tools=_keypad() if hands.quiz else tools,
        wide_offer=wide_offer,
        keying=bool(hands.quiz),
    )


def help_tool(options: DrawOptions) -> Markup:
    return tool(say("Help"), ToggleHelp(), "help", pressed=options.help)


def _line(hands: BoardInput, news: News) -> Region:
    position = hands.position
    if news.urgent:
        return status_line(news.main, news.aside, "ended")
    if hands.quiz:
        return status_line(*hands.quiz.words, mood="sum")
    if hands.refused:
        return status_line(str(hands.refused), mood="refused")
    spoken = say("Last move: {move}.", move=position.moves[-1]) if position.moves else ""
    mood = "ended" if position.over else ""
    return status_line(hands.aim.advice or news.main, news.aside, mood, spoken)


def _picture(hands: BoardInput, options: DrawOptions, marks: Sequence[Shape]) -> Region:
    position, guide = hands.position, hands.guide
    shapes = [*guide.shapes(position, options, hands.refused), *marks, *hands.aim.shapes()]
    if hands.quiz:
        shapes = [shape for shape in shapes if "step-sum" not in shape.style] + hands.quiz.marks
    notes = guide.occupants(position)
    if options.help:
        in_reach = say("in reach")
        for move in position.legal_moves():
            notes.setdefault(move_points(move)[-1], in_reach)
    targets = tap_targets(position.grid, notes, hands.cursor, hands.aim.can_drag_from)
    label = f"{say(GAMES[position.game].title)} {position.grid.label}"
    return board(position, shapes, label, targets)


def _keypad() -> list[Markup]:
    return [
        *(tool(digit, KeyIn(digit), cls="key") for digit in "1234567890"),
        tool(say("Rub out"), KeyIn("Backspace"), "back"),
        tool(say("Close"), LetGo(), "close"),
        tool(say("OK"), KeyIn("Enter"), cls="key main"),
    ]
