"""A sticker shows the tilted square that stands on a step."""

from functools import cache

from dothall.core.markup import Markup, tag
from dothall.games.ariadne.step_book import Way

_COLOURS = "p0", "p1", "p2", "sky", "wild"


def colour_of(way: Way) -> str:
    """Return the class that colours a way's square. Two ways to one number never share one."""
    return _COLOURS[(way.across + way.up) % len(_COLOURS)]


@cache
def sticker(way: Way) -> Markup:
    """Draw the square in the box of tiles that just holds it, with the step along its foot."""
    across, up = way
    side = across + up
    step, margin = f"{up},{side} {side},{across}", side / 12
    rulings = "".join(f"M0 {n}H{side}M{n} 0V{side}" for n in range(side + 1))
    return tag(
        "svg",
        tag("polygon", points=f"{step} {across},0 0,{up}"),
        tag("path", d=rulings),
        tag("polyline", points=step),
        viewBox=f"{-margin:.2f} {-margin:.2f} {side + 2 * margin:.2f} {side + 2 * margin:.2f}",
        cls=f"sticker {colour_of(way)}",
        aria_hidden="true",
    )
