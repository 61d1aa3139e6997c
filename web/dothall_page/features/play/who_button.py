"""The way from a menu to "Who is playing?"."""

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall_page.features.learners.routes import WhoRoute
from dothall_page.widgets.controls import art, button


def who_button(picture: str) -> Markup:
    label = art(f"me-{picture}"), tag("span", say("Who is playing?"))
    return button(label, WhoRoute(), cls="who-button")
