"""Write shapes as SVG, with 100 units from dot to dot. Tokens refer to the page's sheet of art."""

from collections.abc import Iterable
from functools import lru_cache

from dothall.core.markup import Markup, join, tag
from dothall.core.pictures.shapes import (
    MARGIN,
    Box,
    Circle,
    Dots,
    Extent,
    Group,
    Label,
    Line,
    Lines,
    Polygon,
    Shape,
    Spot,
    Token,
)

SCALE = 100

# Each outline starts from its centre. {0} is the radius, and {1} is twice that.
_FORMS = {
    "round": "m-{0} 0a{0} {0} 0 1 0 {1} 0a{0} {0} 0 1 0-{1} 0",
    "diamond": "m-{0} 0l{0} {0} {0}-{0}-{0}-{0}z",
    "square": "m-{0}-{0}h{1}v{1}h-{1}z",
    "cross": "m-{0}-{0}l{1} {1}m0-{1}l-{1} {1}",
}


def view_box(extent: Extent) -> tuple[int, int, int, int]:
    """Return the floor's left, top, width and height."""
    left, top = _place((extent.left - MARGIN, extent.top + MARGIN))
    right, bottom = _place((extent.right + MARGIN, extent.bottom - MARGIN))
    return left, top, right - left, bottom - top


def draw(shapes: Iterable[Shape]) -> Markup:
    return join(map(draw_one, shapes))


def _units(length: float) -> int:
    return round(length * SCALE)


def _place(spot: Spot) -> tuple[int, int]:
    return _units(spot[0]), -_units(spot[1])


@lru_cache(maxsize=2048)
def _points(spots: tuple[Spot, ...]) -> str:
    return " ".join("{},{}".format(*_place(spot)) for spot in spots)


# This is cached because most of a picture is the same as on the move before.
@lru_cache(maxsize=1024, typed=True)
def draw_one(shape: Shape) -> Markup:
    style = shape.style or None
    if isinstance(shape, Group):
        return tag("g", draw(shape.shapes), cls=style, id=shape.key, data_refusal=shape.refusal)
    if isinstance(shape, Line):
        # A length of 1 lets the style sheet unwind a line of any length.
        length = "laid" in shape.style and 1
        return tag("polyline", points=_points(shape.spots), cls=style, pathLength=length)
    if isinstance(shape, Lines):
        return tag("path", d="".join(f"M{_points(spots)}" for spots in shape.lines), cls=style)
    if isinstance(shape, Polygon):
        return tag("polygon", points=_points(shape.spots), cls=style, data_square=shape.area)
    if isinstance(shape, Dots):
        form = _FORMS[shape.form].format(_units(shape.radius), 2 * _units(shape.radius))
        outline = "".join(f"M{x} {y}{form}" for x, y in map(_place, shape.spots))
        return tag("path", d=outline, cls=style)
    x, y = _place(shape.centre)
    match shape:
        case Circle():
            return tag("circle", cx=x, cy=y, r=_units(shape.radius), cls=style)
        case Box():
            width, height = _units(shape.width), _units(shape.height)
            place = {"x": x - width / 2, "y": y - height / 2, "width": width, "height": height}
            rounding = _units(shape.rounding) or None
            return tag("rect", **place, rx=rounding, cls=style, data_square=shape.area)
        case Label():
            size = _units(shape.size)
            return tag("text", shape.text, x=x, y=y + round(size * 0.35), font_size=size, cls=style)
        case Token():
            turn = f" rotate({-round(shape.turn)})" if shape.turn else ""
            art = tag("use", href=f"#{shape.art}", cls=style)
            return tag("g", art, transform=f"translate({x} {y}){turn}")
