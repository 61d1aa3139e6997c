"""This switch shows or hides pupils' real names."""

from dothall.core.markup import Markup
from dothall.core.words import say
from dothall_page.actions import ShowNames
from dothall_page.widgets.controls import button


def names_switch(shown: bool) -> Markup:
    return button(say("Names"), ShowNames(not shown), pressed=shown, cls="names-switch")
