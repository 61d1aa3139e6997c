"""A child writes a snake's queue with buttons, with keys or in a text box."""

from functools import partial

from dothall.core.markup import Markup, tag
from dothall.core.words import phrase, quoted, say
from dothall.games.pit.pit import LONGEST_QUEUE
from dothall_page.actions import Action, Typed
from dothall_page.routing import Visit
from dothall_page.widgets.controls import art, button

#: Each command has a picture and a word.
COMMANDS = {"J": ("jump", phrase("Jump")), "B": ("bump", phrase("Bump"))}
# A long queue is drawn with only this many commands at each end.
_AT_EACH_END = 20


class FlipCommand(Action):
    place: int


class AddCommand(Action):
    command: str


class RubOutCommand(Action):
    pass


class ToggleTyping(Action):
    once = True


QueueAction = AddCommand | RubOutCommand | FlipCommand | Typed | ToggleTyping


class QueueInput:
    """This edits a queue but does not hold it, since ticks and the server change it too."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._typing, self._typed = visit, False, ""

    @staticmethod
    def action_for_key(key: str) -> Action | None:
        if key == "Backspace":
            return RubOutCommand()
        return AddCommand(key.upper()) if key.upper() in COMMANDS else None

    def after(self, action: QueueAction, queue: str) -> str:
        """Return the queue after an action. Typed letters that are not commands are left out."""
        after_frame, display = self._visit.jobs.after_frame, self._visit.shared.device.display
        match action:
            case Typed("queue", text):
                self._typed = text
            case AddCommand(command):
                self._typed = queue + command
                after_frame("queue", partial(display.reveal, ".queue > :last-child"))
            case RubOutCommand():
                self._typed = queue[:-1]
            case FlipCommand(place):
                other = queue[place : place + 1].translate(str.maketrans("JB", "BJ"))
                self._typed = queue[:place] + other + queue[place + 1 :]
            case ToggleTyping():
                self._typing, self._typed = not self._typing, queue
                after_frame("queue", partial(display.focus, ".queue-row input"))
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
        shown = self._box(queue) if self._typing else _chips(queue, reached)
        return tag("div", shown, switch, cls="queue-row")

    def _box(self, queue: str) -> Markup:
        return tag(
            "input",
            type="text",
            value=self._text(queue),
            data_typed="queue",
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
        """Draw the command buttons. They stay when disabled, so that no other comes under a tap."""
        commands = (
            button((art(picture), say(word)), AddCommand(letter), enabled=enabled, cls="command")
            for letter, (picture, word) in COMMANDS.items()
        )
        rub_out = button(say("Rub out"), RubOutCommand(), picture="rub", enabled=enabled)
        return tag("div", commands, rub_out, more, cls="pad")

    def _text(self, queue: str) -> str:
        """Return the text as it was typed, unless the queue has since changed in some other way."""
        return self._typed if _commands_in(self._typed)[:LONGEST_QUEUE] == queue else queue


def _commands_in(text: str) -> str:
    return "".join(letter for letter in text if letter in "JBjb").upper()


def _chips(queue: str, reached: int) -> Markup:
    """Draw a queue. Commands beyond `reached` are faint: the snake will not live to spend them."""
    chips = []
    for place, command in enumerate(queue):
        if _AT_EACH_END <= place < len(queue) - _AT_EACH_END:
            chips += [tag("b", "…")] if place == _AT_EACH_END else []
            continue
        picture, word = COMMANDS[command]
        label = f"{place + 1}. {say(word)}"
        style = "chip" if place < reached else "chip spare"
        face = tag("b", place + 1), art(picture)
        chips.append(button(face, FlipCommand(place), cls=style, aria_label=label))
    empty = tag("small", say("Your commands wait here."))
    return tag(
        "div",
        chips or empty,
        cls="strip queue",
        role="group",
        aria_label=say("Your pending moves"),
        data_queue=queue,
    )
