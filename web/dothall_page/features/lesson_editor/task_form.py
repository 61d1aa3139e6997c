"""The form for one task is drawn from the fields that its kind declares."""

from dataclasses import replace
from functools import partial
from typing import Any

from dothall.core.errors import BadCode
from dothall.core.links import find_link
from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.tasks.fields import ChoiceField, LinkField, NumberField, TaskField, WordsField
from dothall.tasks.task import LessonTask
from dothall_page.actions import Action, Typed
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import field, stepper_field, text_field


class SetTask(Action):
    name: str
    value: str | int


class TaskForm:
    def __init__(self) -> None:
        #: Each link that has been pasted is kept by its field's name, with what is wrong with it.
        self._pasted: dict[str, tuple[str, str]] = {}

    def view(self, task: LessonTask) -> Markup:
        controls = (self._control(one, getattr(task, one.name)) for one in task.form())
        return tag("div", controls, cls="form")

    def _control(self, one: TaskField, value: Any) -> Markup | None:
        choose = partial(SetTask, one.name)
        match one:
            case ChoiceField(_, label, options):
                each = (button(options[key], choose(key), pressed=key == value) for key in options)
                return field(label, each)
            case NumberField(_, label, numbers):
                return stepper_field(label, choose, value, numbers) if len(numbers) > 1 else None
            case WordsField(name, label, longest):
                return text_field(label, name, value and say(value), maxlength=longest)
            case LinkField(name, label, hint):
                text, problem = self._pasted.get(name, ("", ""))
                return text_field(label, name, text, problem, placeholder=hint)

    def changed(self, task: LessonTask, action: SetTask | Typed) -> LessonTask:
        """Return the task after a change, with any field that depends on it made to fit."""
        if isinstance(action, SetTask):
            task = _with(task, action.name, action.value)
        for one in task.form():
            value = getattr(task, one.name)
            match one:
                case ChoiceField() if not one.accepts(value):
                    value = next(iter(one.options))
                case NumberField():
                    value = min(max(value, one.options[0]), one.options[-1])
                case WordsField() if isinstance(action, Typed) and action.name == one.name:
                    value = printable(action.text)[: one.longest]
                case LinkField() if isinstance(action, Typed) and action.name == one.name:
                    value = self._paste(one, action.text, value)
            task = _with(task, one.name, value)
        return task

    def _paste(self, one: LinkField, text: str, old: str) -> str:
        self._pasted[one.name], link = (text, ""), find_link(text)
        try:
            return one.read((link.fragment if link else text) or old)
        except BadCode as error:
            self._pasted[one.name] = text, str(error)
            return old


def _with(task: LessonTask, name: str, value: Any) -> LessonTask:
    return replace(task, **{name: value})


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
