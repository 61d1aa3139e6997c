"""Draw the marks that every game uses, such as threads, number tags and red refusals."""

from functools import lru_cache
from itertools import product
from math import sqrt

from dothall.core.errors import MoveRefusal
from dothall.core.grid import Grid, Point, name_of
from dothall.core.pictures.shapes import (
    MARGIN,
    Box,
    Circle,
    Dots,
    Group,
    Label,
    Line,
    Polygon,
    Role,
    Shape,
    Spot,
    Token,
    font_size,
)

#: A tag is this many times as high as its font size.
TAG_HEIGHT = 1.45
#: The little square in a tag takes this many times its font size.
GLYPH_WIDTH = 1.1


def cord(spots: tuple[Spot, ...], player: int, style: str, key: str | None) -> Group:
    """Draw a thread or a snake's body as an outline, a colour and its player's pattern."""
    layers = (Line(spots, "edge"), Line(spots, "core laid", "thread"), Line(spots, "pattern"))
    return Group(layers, f"cord p{player} {style}", key, player=player)


def tag_width(text: str, size: float) -> float:
    narrow = sum(letter in " ²,:ilt" for letter in text)
    return size * (0.7 + 0.62 * len(text) - 0.28 * narrow)


def number_tag(centre: Spot, text: str, size: float, style: str, role: Role | None = None) -> Group:
    plate = Box(centre, tag_width(text, size), size * TAG_HEIGHT, "plate", size * 0.5)
    return Group((plate, Label(centre, text, size, "figure", role)), f"tag {style}")


def square_tag(centre: Spot, text: str, size: float, style: str) -> Group:
    """Draw a tag that starts with a little tilted square, since its number is that square's."""
    (x, y), words = centre, tag_width(text, size)
    plate = Box(centre, words + GLYPH_WIDTH * size, size * TAG_HEIGHT, "plate", size * 0.5)
    middle, far, near = x - words / 2 + 0.3 * size, 0.44 * size, 0.19 * size
    corners = (far, near), (-near, far), (-far, -near), (near, -far)
    glyph = Polygon(tuple((middle + across, y + up) for across, up in corners), "glyph")
    label = Label((x + GLYPH_WIDTH * size / 2, y), text, size, "figure", "writing")
    return Group((plate, glyph, label), f"tag {style}")


def crosses(spots: tuple[Spot, ...], radius: float) -> Group:
    return Group(tuple(Dots(spots, radius, style, "cross") for style in ("halo", "no-line")))


def suggestion(course: tuple[Spot, ...], wise: bool = True) -> Group:
    """Draw a move that has not been made, with a star if it is good and a "?" if not."""
    if not wise:
        return Group((Line(course, "unwise"), number_tag(course[-1], "?", 0.3, "")), "suggestion")
    star = Token(course[-1], "small-star", role="star")
    return Group((Line(course, "wise", "suggestion"), star), "suggestion")


@lru_cache(maxsize=4)
def coordinates(grid: Grid) -> Group:
    size, away = min(font_size(grid), 0.3), -0.43
    letters = (Label((x, away), name_of((x, 0))[0], size, "") for x in range(grid.width))
    numbers = (Label((away, y), str(y + 1), size, "") for y in range(grid.height))
    return Group((*letters, *numbers), "coordinates")


def refusal_marks(refusal: MoveRefusal, *extra: Shape) -> Group:
    marks: list[Shape] = []
    if refusal.circle:
        centre, squared_radius = refusal.circle
        marks.append(Circle(centre, sqrt(squared_radius) or 0.36, "no-circle"))
    for start, end in refusal.blockers:
        glow = Circle(start, 0.36, "no-ring") if start == end else Line((start, end), "no-glow")
        marks.append(glow)
    marks += (Circle(point, 0.4, "no-ring") for point in refusal.rings)
    if refusal.attempt:
        dashed = refusal.reason in ("touch", "short")
        marks.append(Line(refusal.attempt, "no-line dashed" if dashed else "no-line"))
        marks.append(crosses(refusal.attempt[1:], 0.13))
    return Group((*marks, *extra), "no", refusal=refusal.reason)


def quarter_holding(grid: Grid, point: Point) -> Box:
    """Return a box round the quarter of the board that holds a point."""
    sides = [max(2, (side + 1) // 2) for side in grid]
    x, y = (
        (half - 1) / 2 + (0 if at < half else side - half)
        for at, half, side in zip(point, sides, grid, strict=True)
    )
    return Box((x, y), sides[0] - 0.1, sides[1] - 0.1, "somewhere", 0.3)


def entrance(grid: Grid, face: str) -> Group:
    """Draw a rival's face over the middle of the board. The page makes it bow and vanish."""
    centre = (grid.width - 1) / 2, (grid.height - 1) / 2
    return Group((Token(centre, face, "entering"),), _span(grid))


@lru_cache(maxsize=4)
def celebration(grid: Grid) -> Group:
    """Draw a golden rim with a star at each corner, and a prize in a burst of confetti.

    The page shows the prize and the confetti for a moment only.
    """
    width, height, out = grid.width - 1, grid.height - 1, MARGIN - 0.06
    rim = Box((width / 2, height / 2), width + 2 * out, height + 2 * out, "rim-of-gold", 0.18)
    corners = product((-0.38, width + 0.38), (-0.38, height + 0.38))
    # Multiples of two irrational numbers scatter the bursts evenly.
    bursts = (
        Token(
            (n * 0.618 % 1 * width, n * 0.755 % 1 * height),
            "confetti",
            f"shower wave-{n % 4}",
            n * 50,
        )
        for n in range(1, 9)
    )
    prize = Token(rim.centre, "prize", "prize")
    stars = (Token(spot, "small-star") for spot in corners)
    return Group((rim, *stars, *bursts, prize), f"celebration {_span(grid)}")


def _span(grid: Grid) -> str:
    """Return the class by which the style sheet scales art that should fill much of a board."""
    return f"span-{min(max(grid), 2 * min(grid)) // 3}"
