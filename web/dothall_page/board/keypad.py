"""A quiz has a line over the board, and keys that take the place of the tools."""

from dothall.core.markup import Markup
from dothall.core.words import say
from dothall.questions.quiz import Quiz, what_to_type_next
from dothall_page.actions import Action
from dothall_page.board.cursor import KeyIn
from dothall_page.routing import Region
from dothall_page.widgets.controls import tool
from dothall_page.widgets.stage import status_line


def quiz_line(quiz: Quiz, notation: str, spoken: str = "", advice: str = "") -> Region:
    usual = say("Work out the tiles. Use + to go in parts.")
    if not quiz.summing:
        usual = say("Count the gaps.")
    advice = what_to_type_next(quiz.typed) or quiz.reply or advice or usual
    mood = "sum missed" if quiz.wrong and not quiz.typed else "sum"
    return status_line(quiz.question(notation), advice, mood, spoken, quiz.mistake)


def quiz_keypad(quiz: Quiz, leave: str, leaving: Action) -> list[Markup]:
    return keypad(leave, leaving, tool("+", KeyIn("+"), enabled=quiz.summing, cls="key"))


def keypad(leave: str, leaving: Action, *more_keys: Markup) -> list[Markup]:
    """Draw the keys. The way out is a door, as a cross means "times" and an arrow "rub out"."""
    return [
        *(tool(digit, KeyIn(digit), cls="key") for digit in "1234567890"),
        *more_keys,
        tool(say("Rub out"), KeyIn("Backspace"), "rub", cls="rub"),
        tool(leave, leaving, "door"),
        tool(say("OK"), KeyIn("Enter"), cls="key main"),
    ]
