"""The buttons, keys and text box with which a queue is written."""

from functools import partial

from dothall.core.markup import Markup, tag
from dothall.core.words import quoted, say
from dothall.games.pit.pit import LONGEST_QUEUE
from dothall_page.actions import Action, Typed
from dothall_page.features.pit.queue_row import COMMANDS, FlipCommand, queue_row
from dothall_page.platform.display import Display
from dothall_page.state.jobs import Jobs
from dothall_page.widgets.controls import art, button


class AddCommand(Action):
    command: str


class RubOutCommand(Action):
    pass


class TypedQueue(Typed):
    pass


class ToggleTyping(Action):
    once = True


QueueAction = AddCommand | RubOutCommand | FlipCommand | TypedQueue | ToggleTyping


class QueueInput:
    """It does not hold the queue, which ticks and the server change too."""

    def __init__(self, jobs: Jobs, display: Display) -> None:
        self._jobs, self._display = jobs, display
        self._typing, self._typed = False, ""

    @staticmethod
    def action_for_key(key: str) -> Action | None:
        if key == "Backspace":
            return RubOutCommand()
        return AddCommand(key.upper()) if key.upper() in COMMANDS else None

    def after(self, action: QueueAction, queue: str) -> str:
        """What the action makes of a queue. Of typed text, the commands count and no more."""
        match action:
            case TypedQueue(text):
                self._typed = text
            case AddCommand(command):
                self._typed = queue + command
                self._jobs.after_frame(
                    "queue", partial(self._display.reveal, ".queue > :last-child")
                )
            case RubOutCommand():
                self._typed = queue[:-1]
            case FlipCommand(place):
                other = queue[place : place + 1].translate(str.maketrans("JB", "BJ"))
                self._typed = queue[:place] + other + queue[place + 1 :]
            case ToggleTyping():
                self._typing, self._typed = not self._typing, queue
                self._jobs.after_frame("queue", partial(self._display.focus, ".queue-row input"))
        return _commands_in(self._typed)[:LONGEST_QUEUE]

    def problem(self, queue: str) -> str:
        text = self._text(queue)
        if len(_commands_in(text)) > LONGEST_QUEUE:
            return say("A queue holds at most {most} commands.", most=LONGEST_QUEUE)
        strays = (letter for letter in "".join(text.split()) if letter not in "JBjb,")
        stray = next(strays, "")
        return stray and say("{text} is left out. Use J and B.", text=quoted(stray))

    def row(self, queue: str, reached: int) -> Markup:
        switch = button(
            say("Type"), ToggleTyping(), picture="keys", pressed=self._typing, cls="wordless"
        )
        shown = self._box(queue) if self._typing else queue_row(queue, reached)
        return tag("div", shown, switch, cls="queue-row")

    def _box(self, queue: str) -> Markup:
        return tag(
            "input",
            type="text",
            value=self._text(queue),
            data_typed=TypedQueue.verb,
            aria_label=say("Your pending moves"),
            aria_invalid="true" if self.problem(queue) else None,
            placeholder="J B",
            autocomplete="off",
            autocorrect="off",
            autocapitalize="characters",
            spellcheck="false",
            maxlength=3 * LONGEST_QUEUE,
        )

    @staticmethod
    def pad(enabled: bool, *more: Markup) -> Markup:
        """It stays when it is no use, so that nothing else comes under a finger that is tapping."""
        commands = (
            button((art(picture), say(word)), AddCommand(letter), enabled=enabled, cls="command")
            for letter, (picture, word) in COMMANDS.items()
        )
        rub_out = button(say("Rub out"), RubOutCommand(), picture="rub", enabled=enabled)
        return tag("div", commands, rub_out, more, cls="pad")

    def _text(self, queue: str) -> str:
        """As it was typed, until the queue is changed in some other way."""
        return self._typed if _commands_in(self._typed)[:LONGEST_QUEUE] == queue else queue


def _commands_in(text: str) -> str:
    return "".join(letter for letter in text if letter in "JBjb").upper()
