"""The rows of a form. They are made of buttons, which small fingers hit more easily than menus."""

from collections.abc import Mapping

from dothall.markup import Content, Markup, tag
from dothall.words import say
from dothall_page.widgets.controls import button


def field(label: str, *controls: Content, cls: str = "field") -> Markup:
    row = tag("div", controls, cls="choices")
    return tag("div", tag("b", label), row, cls=cls, role="group", aria_label=label)


def choice_field(label: str, action: str, chosen: str, options: Mapping[str, Content]) -> Markup:
    return field(
        label,
        (button(words, action, value, pressed=value == chosen) for value, words in options.items()),
    )


def setting_field(label: str, name: str, chosen: str, options: Mapping[str, Content]) -> Markup:
    """Each button calls `do_set` with `name=value`."""
    settings = {f"{name}={value}": words for value, words in options.items()}
    return choice_field(label, "set", f"{name}={chosen}", settings)


def stepper_field(label: str, action: str, number: int, allowed: range, shown: str = "") -> Markup:
    def step(sign: str, to: int, name: str) -> Markup:
        return button(sign, action, to, enabled=to in allowed, aria_label=f"{label}: {name}")

    less, more = step("−", number - 1, say("fewer")), step("+", number + 1, say("more"))
    return field(label, less, tag("output", shown or number), more)


def text_field(label: str, action: str, text: str, **attributes: object) -> Markup:
    """Each keystroke calls `do_<action>` with the text, and Enter calls `do_submit`."""
    plain = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
    box = tag("input", type="text", value=text, data_typed=action, **plain, **attributes)
    return tag("label", tag("b", label), box, cls="field")


def copy_field(label: str, name: str, text: str, **attributes: object) -> Markup:
    box = tag("textarea", text, id=name, readonly=True, rows=3, aria_label=label, **attributes)
    copy = button(say("Copy"), "copy", name, aria_label=f"{say('Copy')}: {label}")
    return field(label, box, copy, cls="field copy")
