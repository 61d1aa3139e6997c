"""A ladder lists the sums of a player's steps so far, and rises as they grow."""

from functools import lru_cache

from dothall.core.markup import Markup, tag
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.position import Position
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_page.routing.regions import Region, region


def ladders(position: Position, options: DrawOptions) -> Region | None:
    guide = GAMES[position.game].guide
    if not guide.has_ladder:
        return None
    each = tuple(
        region(
            f"ladder-{seat}",
            "ol",
            tuple(map(_rung, guide.ladder(position, seat, options))),
            cls=f"rungs p{seat}",
            aria_label=say("{name}: steps so far", name=guide.side(seat)),
        )
        for seat in range(position.players)
    )
    return region("ladders", "div", each, cls="ladders", translate="no")


@lru_cache(maxsize=64)
def _rung(written: str) -> Markup:
    working, _, total = written.rpartition(" = ")
    return tag("li", tag("span", f"{working} = "), tag("b", total))
