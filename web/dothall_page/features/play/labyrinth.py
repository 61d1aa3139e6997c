"""The labyrinth is nine rooms in a spiral, with a thread that has come as far as the child has."""

from collections.abc import Sequence

from dothall.core.markup import Markup, tag
from dothall_page.features.play.map_cards import MapCard, card

# These are columns and rows, from the way in to the centre. A room is a hundred units wide.
_ROOMS = ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (1, 1))
_OUTER_WALL = "M0 38V0H300V300H0V62"
_SPIRAL = "M0 100H200V200H100V162M100 138V100"
_DOORWAYS = (
    "M100 0v38m0 24v38M200 0v38m0 24v38M200 100h34m32 0h34M200 200h34m32 0h34"
    "M200 200v38m0 24v38M100 200v38m0 24v38M0 200h34m32 0h34"
)


def labyrinth(rooms: Sequence[MapCard]) -> Markup:
    """Draw each card as a room, which is lit once anything in it is done."""
    lit = [any(one.done for one in room.buttons) for room in rooms]
    floors, cards = [], []
    for room, (x, y), light in zip(rooms, _ROOMS, lit, strict=True):
        style = "lit-floor" if light else "dark-floor"
        floors.append(tag("rect", x=100 * x, y=100 * y, width=100, height=100, cls=style))
        cards.append(card(room, "doors", f"chamber at-{x}-{y}{' lit' if light else ''}"))
    way = ["0,50", *(f"{100 * x + 50},{100 * y + 50}" for x, y in _ROOMS)]
    first_dark = [*lit, False].index(False)
    reached = " ".join(way[: first_dark + 1])
    if 0 < first_dark < len(_ROOMS):
        (x0, y0), (x1, y1) = _ROOMS[first_dark - 1 : first_dark + 1]
        reached += f" {50 * (x0 + x1 + 1)},{50 * (y0 + y1 + 1)}"  # It ends in the doorway.
    walls = _OUTER_WALL + _SPIRAL + _DOORWAYS
    plan = tag(
        "svg",
        floors,
        tag("polyline", points=" ".join(way), cls="way-ahead"),
        (tag("polyline", points=reached, cls=cls) for cls in ("clew-edge", "clew")),
        (tag("path", d=walls, cls=cls) for cls in ("wall-sides", "wall-tops")),
        viewBox="0 0 300 300",
        preserveAspectRatio="none",
        aria_hidden="true",
        cls="plan",
    )
    return tag("div", plan, cards, cls="labyrinth")
