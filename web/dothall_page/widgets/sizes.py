"""These fields choose a board of any size."""

from dothall.core.grid import LARGEST_SIDE, SMALLEST_SIDE, Grid
from dothall.core.markup import Markup
from dothall.core.words import say
from dothall_page.actions import Action
from dothall_page.widgets.fields import stepper_field

_SIDES = range(SMALLEST_SIDE, LARGEST_SIDE + 1)


class Resize(Action):
    width: int
    height: int


def size_fields(grid: Grid) -> list[Markup]:
    width, height = grid
    return [
        stepper_field(say("Dots across"), lambda to: Resize(to, height), width, _SIDES),
        stepper_field(say("Dots up"), lambda to: Resize(width, to), height, _SIDES),
    ]
