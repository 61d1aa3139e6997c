"""A teacher picks the day on which homework is due, and everyone reads it in words."""

import re

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.rooms.protocol import CALENDAR_DAY, SetDue
from dothall.rooms.views import AssignmentView
from dothall_page.actions import Action, Submit, Typed
from dothall_page.platform.clock import Clock
from dothall_page.routing import ScreenPart
from dothall_page.state.room.calendar_days import coming_weekdays, days_until
from dothall_page.state.room.session import Session
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import field, text_field


class ToggleDueDate(Action):
    once = True
    number: int


class PickDueDate(Action):
    once = True
    day: str


def due_in_words(day: str, clock: Clock) -> str:
    """Return a sentence that says when something is due, or "" if it has no day."""
    if not day:
        return ""
    ahead, named = days_until(day, clock), clock.calendar_day_in_words(day)
    if ahead < 0:
        return say("It was due on {day}.", day=named)
    soon = say("Due today."), say("Due tomorrow.")
    return soon[ahead] if ahead < len(soon) else say("Due on {day}.", day=named)


class DueDatePicker(ScreenPart):
    def __init__(self, session: Session, clock: Clock) -> None:
        self._session, self._clock = session, clock
        #: The picker is open for the assignment with this number, if for any.
        self._number = 0
        #: This is what she has put in the date box, which may be only part of a day.
        self._typed: str | None = None

    def act(self, action: Action) -> bool:
        match action:
            case ToggleDueDate(number):
                self._number, self._typed = 0 if number == self._number else number, None
            case PickDueDate(day) if self._number:
                self._session.ask(SetDue(self._number, day))
                self._number = 0
            case Typed("due", text) if self._number:
                # A box is empty, or in the year 2, while a day is being typed into it.
                self._typed = text
                if text and re.match(CALENDAR_DAY, text):
                    self._session.ask(SetDue(self._number, text))
            case Submit():
                self._number = 0
        return isinstance(action, ToggleDueDate | PickDueDate | Typed | Submit)

    def toggle(self, number: int) -> Markup:
        return button(say("Due date"), ToggleDueDate(number), pressed=number == self._number)

    def view(self, assignment: AssignmentView) -> Markup | None:
        if assignment["number"] != self._number:
            return None
        due = assignment["due"]
        days = {day: self._clock.calendar_day_in_words(day) for day in coming_weekdays(self._clock)}
        choices = (
            button(words, PickDueDate(day), pressed=day == due)
            for day, words in {**days, "": say("No date")}.items()
        )
        typed = due if self._typed is None else self._typed
        box = text_field(say("Another day"), "due", typed, type="date", max="2999-12-31")
        return tag("div", field(say("Due date"), choices), box, cls="form", data_reveal=True)
