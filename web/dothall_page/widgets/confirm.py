"""This widget asks before something is done that cannot be undone."""

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall_page.actions import Action
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import field


class NeverMind(Action):
    pass


def question(words: str, yes: Action) -> Markup:
    answers = button(say("Yes"), yes), button(say("No"), NeverMind())
    return tag("div", field(words, answers), cls="way-out", data_reveal=True)
