"""A form's rows are made of buttons, which small fingers hit more easily than menus."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from dothall import BadCode
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall_page.actions import Action, Choose, CopyText, Submit, Typed
from dothall_page.routing import ScreenPart
from dothall_page.widgets.controls import button

# There is no spelling check, since some browsers send the words away for it.
AS_TYPED = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}


def problem_beside(sentence: str) -> Markup:
    """Show a problem, and scroll to it. With no sentence, it keeps later fields in their places."""
    if not sentence:
        return tag("p", hidden=True)
    return tag("p", sentence, cls="problem", role="alert", data_reveal=True)


def field(label: str, *controls: Content, cls: str = "field", problem: str = "") -> Markup:
    rows = tag("div", controls, cls="choices"), problem_beside(problem) if problem else None
    return tag("div", tag("b", label), rows, cls=cls, role="group", aria_label=label)


def choice_field(
    label: str, name: str, chosen: str, options: Mapping[str, Content], problem: str = ""
) -> Markup:
    """Draw a row of options. Each button is a `Choose` with this name."""
    choose = partial(Choose, name)
    buttons = (button(words, choose(key), pressed=key == chosen) for key, words in options.items())
    return field(label, buttons, problem=problem)


@lru_cache(maxsize=128)
def menu(
    label: str, name: str, chosen: str, options: tuple[tuple[str, str], ...], cls: str | None = None
) -> Markup:
    """Draw a menu of values and their words, for a table that has no room for buttons.

    A choice is a `Typed` with this name.
    """
    items = (tag("option", words, value=key, selected=key == chosen) for key, words in options)
    return tag("select", items, data_typed=name, aria_label=label, cls=cls)


def stepper_field(
    label: str, step_to: Callable[[int], Action], number: int, allowed: range, shown: str = ""
) -> Markup:
    def step(sign: str, to: int, name: str) -> Markup:
        return button(sign, step_to(to), enabled=to in allowed, aria_label=f"{label}: {name}")

    less, more = step("−", number - 1, say("fewer")), step("+", number + 1, say("more"))
    return field(label, less, tag("output", shown or number), more)


def text_field(label: str, name: str, text: str, problem: str = "", **attributes: object) -> Markup:
    """Draw a text box. Each keystroke is a `Typed` with this name, and Enter is a `Submit`."""
    attributes = {"type": "text", **AS_TYPED, **attributes}
    invalid = "true" if problem else None
    box = tag("input", value=text, data_typed=name, aria_invalid=invalid, **attributes)
    return tag("div", tag("label", tag("b", label), box, cls="field"), problem_beside(problem))


def file_button(label: str, most_bytes: int = 5_000_000) -> Markup:
    """Draw a file chooser. The file arrives as an `OpenFile`, cut short just past `most_bytes`."""
    chooser = tag("input", type="file", cls="unseen", data_most=most_bytes)
    return tag("label", label, chooser, cls="button")


def copy_field(label: str, element_id: str, text: str, **attributes: object) -> Markup:
    box = tag(
        "textarea", text, id=element_id, readonly=True, rows=3, aria_label=label, **attributes
    )
    copy = button(say("Copy"), CopyText(element_id), aria_label=f"{say('Copy')}: {label}")
    return field(label, box, copy, cls="field copy")


def text_area(label: str, name: str, text: str) -> Markup:
    # A browser drops the first line break.
    box = tag("textarea", "\n" + text, data_typed=name, rows=6, **AS_TYPED)
    return tag("div", tag("label", tag("b", label), box, cls="field copy"))


class TextBox(ScreenPart):
    """This is a screen's only text box, whose text is used when it is submitted."""

    def __init__(self, use: Callable[[str], None], text: str = "", problem: str = "") -> None:
        """If `use` raises BadCode, its message is shown until the next keystroke."""
        self._use, self.text, self._problem = use, text, problem

    def act(self, action: Action) -> bool:
        if isinstance(action, Typed):
            self.text, self._problem = action.text, ""
        elif isinstance(action, Submit):
            self.submit(self.text)
        return isinstance(action, Typed | Submit)

    def submit(self, text: str) -> None:
        try:
            self._use(text)
        except BadCode as error:
            self._problem = str(error)

    def view(self, label: str, **attributes: object) -> Markup:
        return text_field(label, "text", self.text, self._problem, **attributes)
