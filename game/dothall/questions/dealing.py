"""Lay steps out in a hall, for a question that is being dealt."""

from collections.abc import Sequence
from itertools import product

from dothall.core.chance import Chance
from dothall.core.grid import Grid, Point, Stretch

#: A form is a step's two legs, the longer first, whichever way the step is turned.
Form = tuple[int, int]
#: A deck gives the side of the hall, and the forms of the steps in each of its questions.
Deck = tuple[int, list[tuple[Form, ...]]]


def form_total(form: Form) -> int:
    return form[0] ** 2 + form[1] ** 2


def forms_up_to(longest: int) -> list[Form]:
    return sorted(((a, b) for a in range(1, longest + 1) for b in range(a + 1)), key=form_total)


def laid_apart(forms: Sequence[Form], grid: Grid, chance: Chance, plain: bool) -> list[Stretch]:
    """Place steps so that not even their legs meet, or return none. Plain ones go up and right."""
    boxes: list[tuple[Point, Point]] = []
    for form in sorted(forms, key=form_total, reverse=True):
        across, up = chance.shuffled(form)
        free = [
            ((x, y), (x + across, y + up))
            for x, y in product(range(grid.width - across), range(grid.height - up))
            if all(
                x > x1 or x + across < x0 or y > y1 or y + up < y0 for (x0, y0), (x1, y1) in boxes
            )
        ]
        if not free:
            return []
        boxes.append(chance.pick(free))
    if plain:
        return boxes
    diagonals = ([((x0, y0), (x1, y1)), ((x0, y1), (x1, y0))] for (x0, y0), (x1, y1) in boxes)
    return [chance.pick([*both, *((end, start) for start, end in both)]) for both in diagonals]
