"""Work out a problem's answers from the words on its screen, without the product's geometry."""

import re
from itertools import product

from dothall.core.grid import point_named


def _points(pattern, text):
    found = re.search(pattern, text)
    return [*map(point_named, re.findall(r"[a-l]\d+", found[0]))] if found else []


def legs_on_the_screen(html):
    (x0, y0), (x1, y1), *_ = _points(r"corners at [^.]*", html)
    return abs(x1 - x0), abs(y1 - y0)


def answer_from_the_screen(line, html, mistake=None):
    """Return the keys to type, or the pillars to tap, or None if a button is wanted."""
    mistake = None if "line missed" in html else mistake
    corners = _points(r"corners at [^.]*", html)
    step = corners[:2] or _points(r"goes from \w+ to \w+", html)
    if "Rub out" in html:
        return str(_number(line, html, step, mistake)).replace(".5", "½").removesuffix(".0")
    if "Build the square" in line:
        return _other_corners(step, int(re.search(r'data-grid="(\d+)', html)[1]), mistake)
    if "Cut a triangle" in line or "Box the square" in line:
        return _next_cut(corners, "Cut a" in line, html)
    if "Drag the triangles" in line:
        return _next_slide(corners, html)
    if wanted := re.search(r"whose square has (\d+) tile", line if "data-point" in html else ""):
        ends = [(x, y) for x, y in product(range(6), repeat=2) if x * x + y * y == int(wanted[1])]
        return ends[:1] if "a different" not in line else [end for end in ends if all(end)][:1]
    return None


def _number(line, html, step, mistake):
    if sides := re.search(r"sides of (\d+) and (\d+)", html):
        return int(sides[1 + ("smaller" in line)]) ** 2
    if garden := re.search(r"(\d+) m east and (\d+) m north", html):
        step = (0, 0), (int(garden[1]), int(garden[2]))
    across, up = (abs(start - end) for start, end in zip(*step, strict=True))
    if "one triangle" in line:
        return across * up / (1 if mistake == "triangle-whole" else 2)
    if "in the whole box" in line or (mistake == "box-given" and "square cover" in line):
        return (across + up) ** 2
    if "left in the middle" in line:
        return (across - up) ** 2
    return (
        across + up if mistake == "added" and "your rule" not in line.lower() else across**2 + up**2
    )


def _other_corners(step, side, mistake):
    (x0, y0), (x1, y1) = step
    across, up = x1 - x0, y1 - y0
    turns = [(-up, across), (up, -across)]
    if mistake == "rhombus":
        turns[:0] = (up, across), (-up, -across), (-across, up), (across, -up)
    ways = ([(x1 + x, y1 + y), (x0 + x, y0 + y)] for x, y in turns)
    return next(way for way in ways if all(0 <= at < side for corner in way for at in corner))


def _next_cut(corners, inside, html):
    xs, ys = zip(*corners, strict=True)
    ends = slice(1, 3) if inside else slice(0, 4, 3)
    made = [point_named(name) for name in re.findall(r'"(\w+), corner of a triangle', html)]
    return [next(p for p in product(sorted(xs)[ends], sorted(ys)[ends]) if p not in made)]


def _next_slide(corners, html):
    (x0, y0), (x1, y1) = corners[:2]
    across, up = x1 - x0, y1 - y0
    number, name = min(found[::-1] for found in re.findall(r'"(\w+), triangle (\d)', html))
    (x, y), way = point_named(name), {"1": (-across, -up), "2": (up, 0), "3": (0, across)}[number]
    return [(x, y), (x + way[0], y + way[1])]
