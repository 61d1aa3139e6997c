from functools import lru_cache
from math import cos, pi, sin

from dothall_print.font import width_of
from dothall_print.ink import Area, Disc, Ink, Place, Stroke, Text

LEADING = 1.32


def centred(centre: Place, text: str, size: float, bold: bool = False) -> Text:
    start = centre[0] - width_of(text, size, bold) / 2, centre[1] + size * 0.36
    return Text(start, text, size, bold)


def right_aligned(end: Place, text: str, size: float, bold: bool = False) -> Text:
    return Text((end[0] - width_of(text, size, bold), end[1]), text, size, bold)


def size_to_fit(text: str, size: float, width: float, bold: bool = False) -> float:
    """Return the type size, made smaller if that is what it takes to fit the text on one line."""
    return min(size, size * width / max(width_of(text, size, bold), 1))


def paragraph(area: Area, text: str, size: float, bold: bool = False) -> tuple[list[Ink], Area]:
    """Draw text at the top of an area, and return it with what is left of the area."""
    lines = wrapped(text, size, bold, area.width)
    inks: list[Ink] = [
        Text((area.left, area.top + size * (0.95 + LEADING * number)), line, size, bold)
        for number, line in enumerate(lines)
    ]
    return inks, area.trimmed(top=size * LEADING * len(lines))


def blank_to_fill(start: Place, label: str, width: float, size: float = 3.6) -> list[Ink]:
    x, y = start
    return [Text(start, label, size), rule((x + width_of(label, size) + 2, y + 0.6), x + width)]


def rule(start: Place, right: float, width: float = 0.25) -> Stroke:
    return Stroke((start, (right, start[1])), width)


def outline(area: Area) -> Stroke:
    corner, right, bottom = area[:2], area.right, area.bottom
    return Stroke((corner, (right, area.top), (right, bottom), (area.left, bottom), corner), 0.3)


def rounded(area: Area, radius: float = 2) -> Stroke:
    """Draw a frame with rounded corners."""
    core = area.trimmed(left=radius, top=radius, right=radius, bottom=radius)
    centres = (core.right, core.bottom), (core.left, core.bottom), core[:2], (core.right, core.top)
    places = [
        (x + radius * cos(angle), y + radius * sin(angle))
        for quarter, (x, y) in enumerate(centres)
        for angle in ((quarter + part / 4) * pi / 2 for part in range(5))
    ]
    return Stroke((*places, places[0]), 0.3)


def numbered(centre: Place, label: str, radius: float = 3.2) -> list[Ink]:
    """Draw the number of a task or a puzzle in a ring."""
    size = size_to_fit(label, radius * 1.15, radius * 1.5, bold=True)
    return [Disc(centre, radius, rim=0.4), centred(centre, label, size, bold=True)]


@lru_cache(maxsize=1024)
def wrapped(text: str, size: float, bold: bool, width: float, indent: float = 0) -> tuple[str, ...]:
    """Break text into lines. The first has `indent` less room, and is empty if no word fits."""
    lines, used, space = [""], indent, width_of(" ", size, bold)
    for word in text.split(" "):
        length = _length_of(word, bold) * size
        if used + (gap := space if lines[-1] else 0) + length <= width:
            lines[-1], used = f"{lines[-1]} {word}".lstrip(" "), used + gap + length
            continue
        lines += [""] if used else []
        # A word that is wider than the line, such as an address, is broken anywhere.
        for piece in word if length > width else [word]:
            if width_of(lines[-1] + piece, size, bold) > width:
                lines.append("")
            lines[-1] += piece
        used = width_of(lines[-1], size, bold)
    return tuple(lines)


@lru_cache(maxsize=4096)
def _length_of(word: str, bold: bool) -> float:
    return width_of(word, 1, bold)
