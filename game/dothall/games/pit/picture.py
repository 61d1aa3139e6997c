"""A pit as SVG, ten units to a square. A body is one path, so late ticks stay quick."""

import re
from functools import lru_cache

from dothall.games.pit.foresight import Forecast
from dothall.games.pit.pit import Pit, Square
from dothall.markup import Markup, tag

_STEPS = {"N": "0-10", "E": "10 0", "S": "0 10", "W": "-10 0"}


def _table(crawl: str, jump: str) -> dict[int, str]:
    lines = {way: crawl + step for way, step in _STEPS.items()}
    return str.maketrans(lines | {way.lower(): jump + step for way, step in _STEPS.items()})


_ON_THE_FLOOR, _IN_THE_AIR, _EITHER = _table("l", "m"), _table("m", "l"), _table("l", "l")


def draw_pit(
    pit: Pit, label: str | None, mine: int = 0, ahead: Forecast | None = None, found: int = 0
) -> Markup:
    """`mine` is the player's snake, and `found` one to ring. Jumps are drawn over every body."""
    bodies, jumps, heads = [], [], []
    for number, (snake, start) in enumerate(zip(pit.snakes, pit.starts, strict=True), 1):
        colour = "p0" if number == mine else f"p{1 + number % 3}"
        style = f"{colour} dead" if number in pit.dead else colour
        bodies.append(
            f'<path class="{style}" d="{_from(start)}{snake.trail.translate(_ON_THE_FLOOR)}"/>'
        )
        if not snake.trail.isupper() and snake.trail:
            leaps = _from(start) + snake.trail.translate(_IN_THE_AIR)
            jumps.append(f'<path class="under" d="{leaps}"/><path class="{style}" d="{leaps}"/>')
        else:
            jumps.append("<path/><path/>")
        heads.append(
            _head(
                pit.square(snake.head),
                snake.facing,
                number,
                f"{style} found" if number == found else style,
            )
        )
    width, height = len(pit.rows[0]) * 10, len(pit.rows) * 10
    return tag(
        "svg",
        _floor(pit.rows),
        tag("g", Markup("".join(bodies)), cls="bodies"),
        tag("g", Markup("".join(jumps)), cls="jumps"),
        tag("g", _forecast(pit.heads[mine - 1], ahead) if ahead else None, cls="forecast"),
        tag("g", Markup("".join(heads)), cls="heads"),
        viewBox=f"-7 -7 {width + 4} {height + 4}",
        cls="pit",
        role="img",
        aria_label=label,
        aria_hidden=None if label else "true",
    )


def _from(square: Square) -> str:
    return f"M{square[0] * 10} {square[1] * 10}"


def _head(square: Square, facing: int, number: int, style: str) -> str:
    return (
        f'<g class="{style}" transform="translate({square[0] * 10} {square[1] * 10})">'
        f'<path d="M0-6.5 4.6-1.5A4.8 4.8 0 1 1-4.6-1.5z" transform="rotate({facing * 90})"/>'
        f'<text y="2">{number}</text></g>'
    )


def _forecast(head: Square, ahead: Forecast) -> list[Markup]:
    marks = [tag("path", d=_from(head) + ahead.trail.translate(_EITHER))]
    for (x, y), command in ahead.spent:
        marks += (
            tag("circle", cx=x * 10, cy=y * 10, r=3.6),
            tag("text", command, x=x * 10, y=y * 10 + 2),
        )
    if ahead.life is not None:
        marks.append(tag("path", d=_from(ahead.end) + "m-3-3l6 6m0-6l-6 6", cls="end"))
    return marks


@lru_cache(maxsize=8)
def _floor(rows: tuple[str, ...]) -> Markup:
    width, height = len(rows[0]) * 10, len(rows) * 10
    lines = [f"M{x - 5}-5v{height}" for x in range(10, width, 10)]
    lines += [f"M-5 {y - 5}h{width}" for y in range(10, height, 10)]

    def each(mark: str, outline: str) -> str:
        found = ((m.start(), y) for y, row in enumerate(rows) for m in re.finditer(mark, row))
        return "".join(_from(square) + outline for square in found)

    return tag(
        "g",
        tag("rect", x=-5, y=-5, width=width, height=height, cls="sand"),
        tag("path", d="".join(lines), cls="joints"),
        tag("path", d=each("#", "m-5-5h10v10h-10z"), cls="walls"),
        tag("path", d=each("x", "m-4-4h8v8h-8zl8 8m0-8l-8 8"), cls="boxes"),
    )
