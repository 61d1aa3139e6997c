"""A screen asks in this way before it does something that cannot be undone."""

from dataclasses import KW_ONLY, replace

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall_page.actions import Action
from dothall_page.routing import Screen
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import field


class NeedsYes(Action):
    """This action only opens its question, until it comes again with `sure` set."""

    once = True
    _: KW_ONLY
    sure: bool = False


class NeverMind(Action):
    pass


class AskingScreen(Screen):
    #: This action's question is open. Any other action closes it.
    _asking: NeedsYes | None = None

    def start(self) -> None:
        self._asking = None

    def act(self, action: Action) -> None:
        self._asking = action if isinstance(action, NeedsYes) and not action.sure else None
        if not (self._asking or isinstance(action, NeverMind)):
            self._carry_out(action)

    def _carry_out(self, action: Action) -> None:
        """Carry out an action that needs no question, or whose question has had a Yes."""
        super().act(action)

    def _question(self, action: NeedsYes, words: str) -> Markup | None:
        """Return an action's question, if it is the one that is open."""
        return question(words, replace(action, sure=True)) if self._asking == action else None


def question(words: str, yes: Action) -> Markup:
    answers = button(say("Yes"), yes), button(say("No"), NeverMind())
    return tag("div", field(words, answers), cls="way-out", data_reveal=True)
