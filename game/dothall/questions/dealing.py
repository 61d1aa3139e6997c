"""Practice questions. A topic, a level and a seed name one question for ever.

form  a step's legs, the longer first, whichever way it is turned
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise, product
from typing import NamedTuple

from dothall.core.chance import Chance
from dothall.core.grid import Grid, Point, Stretch

Form = tuple[int, int]


class Question(NamedTuple):
    topic: str
    level: int
    grid: Grid
    steps: tuple[Stretch, ...]


def make_question(topic: str, level: int, seed: int) -> Question:
    """Seeds in a row deal from a shuffled deck, so a child meets each case before any repeats."""
    side, deck = _deck(topic, level)
    grid, (shuffle, card) = Grid(side, side), divmod(seed, len(deck))
    forms = Chance(f"deck/{topic}/{level}/{shuffle}").shuffled(deck)[card]
    chance = Chance(f"practice/{topic}/{level}/{seed}")
    if topic == "beat":
        return Question(topic, level, grid, (_from_a_corner(forms[0], grid, chance),))
    plain = len(forms) == level == 1
    while not (steps := _laid_apart(forms, grid, chance, plain)):
        continue
    return Question(topic, level, grid, tuple(chance.shuffled(steps)))


def _total(form: Form) -> int:
    return form[0] ** 2 + form[1] ** 2


def _forms(longest: int) -> list[Form]:
    return sorted(((a, b) for a in range(1, longest + 1) for b in range(a + 1)), key=_total)


@cache
def _deck(topic: str, level: int) -> tuple[int, list[tuple[Form, ...]]]:
    """The hall's side, and the forms of each question."""
    if topic in ("count", "sum"):
        shortest, longest = {1: (1, 3), 2: (3, 5), 3: (4, 6)}[level]
        return 4 + level, [(form,) for form in _forms(longest) if form[0] >= shortest and form[1]]
    if topic == "beat":
        least, most = {1: (1, 5), 2: (8, 17), 3: (18, 34)}[level]
        return 4 + level, [(form,) for form in _forms(5) if least <= _total(form) <= most]
    if topic == "order":
        return (7 if level == 1 else 9), _rows_to_order(level)
    return (8 if level == 1 else 9), _pairs(level)


def _pairs(level: int) -> list[tuple[Form, ...]]:
    longest, gaps = {1: (3, range(4, 20)), 2: (4, range(1, 5)), 3: (6, range(2))}[level]
    forms = [form for form in _forms(longest) if _total(form) > {1: 1, 2: 4, 3: 15}[level]]
    pairs = [pair for pair in combinations(forms, 2) if _total(pair[1]) - _total(pair[0]) in gaps]
    # The same step turned, and then the one true tie that fits, twice more.
    ties = {1: [], 2: [((3, 2), (3, 2)), ((4, 1), (4, 1))], 3: [((5, 0), (4, 3))] * 2}[level]
    return [*pairs, *ties]


def _rows_to_order(level: int) -> list[tuple[Form, ...]]:
    if level == 1:
        trios = combinations(_forms(3)[:-1], 3)
        return [trio for trio in trios if all(_total(b) - _total(a) > 2 for a, b in pairwise(trio))]
    forms, size = _forms(4)[2:-1], level + 1
    return [tuple(forms[first : first + size]) for first in range(len(forms) - size + 1)]


def _from_a_corner(form: Form, grid: Grid, chance: Chance) -> Stretch:
    (across, up), far = chance.shuffled(form), grid.width - 1
    x, y = chance.pick((0, far)), chance.pick((0, far))
    return (x, y), (abs(x - across), abs(y - up))


def _laid_apart(forms: Sequence[Form], grid: Grid, chance: Chance, plain: bool) -> list[Stretch]:
    """So that not even their legs meet; empty if that fails. Plain ones go up and right."""
    boxes: list[tuple[Point, Point]] = []
    for form in sorted(forms, key=_total, reverse=True):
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
