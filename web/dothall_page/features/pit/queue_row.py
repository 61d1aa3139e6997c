"""A snake's queue, as a row of commands that carry the numbers of their marks in the pit."""

from dothall.core.markup import Markup, tag
from dothall.core.words import phrase, say
from dothall_page.actions import Action
from dothall_page.widgets.controls import art, button

#: The picture and the word.
COMMANDS = {"J": ("jump", phrase("Jump")), "B": ("bump", phrase("Bump"))}

# Of a longer queue, only this many at each end are drawn.
_AT_EACH_END = 20


class FlipCommand(Action):
    place: int


def queue_row(queue: str, reached: int) -> Markup:
    """Commands after the first `reached` are faint: the snake will not live to spend them."""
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
