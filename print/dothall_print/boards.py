"""This module works out how many equal boards fit on a page, and which way up it should lie."""

from collections.abc import Callable
from typing import NamedTuple

from dothall.core.words import say
from dothall_print.drawing import CLOSEST_DOTS, Placement
from dothall_print.errors import BadSheet
from dothall_print.ink import Area, Ink
from dothall_print.layout import GAP
from dothall_print.order import PER_PAGE, Order

_ROOMY = 9.0
# A smaller gain is not worth a page that lies sideways in a folder.
_WORTH_TURNING = 1.03


class Boards(NamedTuple):
    """A page of boards has a heading, an area for the boards, and a way to place each one."""

    top: list[Ink]
    body: Area
    place: Callable[[Area], Placement]

    def cells(self, count: int) -> list[Area]:
        """Cut the body into equal parts, in the way that makes the boards biggest."""
        cuts = (self.body.cut(n, count // n, GAP) for n in range(1, count + 1) if count % n == 0)
        return max(cuts, key=lambda areas: self.place(areas[0]).spacing)

    def spacing(self, count: int) -> float:
        return self.place(self.cells(count)[0]).spacing


def layouts(order: Order, plan: Callable[[Order], Boards]) -> dict[int, tuple[float, Order]]:
    """Map each number of boards that fits to their dots' spacing and the order that gives it."""
    upright, turned = (plan(order._replace(turned=way)) for way in (False, True))
    found = {}
    for count in PER_PAGE:
        tall, wide = upright.spacing(count), turned.spacing(count)
        turn = wide > tall * _WORTH_TURNING or tall < CLOSEST_DOTS
        if (spacing := wide if turn else tall) >= CLOSEST_DOTS:
            found[count] = spacing, order._replace(per_page=count, turned=turn)
    return found


def laid_out(order: Order, plan: Callable[[Order], Boards], most: int) -> Order:
    """Settle how many boards go on a page and which way up it lies, or raise BadSheet.

    If the order does not say how many, it gets as many as are roomy, up to `most`.
    """
    fitting, size = layouts(order, plan), order.position.grid.label
    if not fitting:
        sentence = say("There is no room for {size}. Leave something off the sheet.", size=size)
        raise BadSheet(sentence, "with")
    roomy = (count for count in fitting if count <= most and fitting[count][0] >= _ROOMY)
    count = order.per_page or max(roomy, default=1)
    if count not in fitting:
        sentence = say(
            "With {count} to a page, the dots of {size} would be under 7 mm apart. {fits} fits.",
            count=count,
            size=size,
            fits=say("{count} to a page", count=max(fitting)),
        )
        raise BadSheet(sentence, "per-page")
    return fitting[count][1]
