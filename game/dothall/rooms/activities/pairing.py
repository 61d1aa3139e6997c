"""These functions decide who plays whom. A group is the pupils of one table, in seat order."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from dothall.rooms.table import Table

# Pairing gives up looking for a round with no repeats after this many tries, to stay instant.
_TRIES = 3000


def groups_for_a_round(
    points: Mapping[int, float], size: int, played: Sequence[Table]
) -> list[list[int]]:
    """Group like scores, avoiding repeats if possible. Whoever has started least goes first."""
    past = [[seat for seat in table.seats if isinstance(seat, int)] for table in played]
    met = {frozenset(pair) for group in past for pair in combinations(group, 2)}
    alone = Counter(member for group in past if len(group) < size for member in group)
    starts = Counter(table.seats[0] for table in played)
    ranked = sorted(points, key=lambda member: -points[member])
    # The odd ones out are the lowest of those who have had a rival least often.
    odd = sorted(ranked, key=lambda member: (alone[member], points[member]))[: len(ranked) % size]
    rest = [member for member in ranked if member not in odd]
    groups = _fresh_groups(rest, size, met, iter(range(_TRIES)))
    if groups is None:
        groups = _least_repeats(rest, size, met)
    return [sorted(group, key=starts.__getitem__) for group in (*groups, odd) if group]


def groups_of_finishers(
    last: Mapping[int, Table], impatient: set[int], size: int
) -> list[list[int]]:
    """Give free pupils new partners. Those who are `impatient` take anyone, or a rival.

    `last` maps each free pupil, best first, to the game that they have just played.
    """
    free, groups = list(last), []
    while len(free) >= size and any(last[other] is not last[free[0]] for other in free):
        first = free.pop(0)
        others = sorted(free, key=lambda other: last[other] is last[first])[: size - 1]
        free = [member for member in free if member not in others]
        groups.append([first, *others])
    rest = [member for member in free if member in impatient]
    groups += [rest[start : start + size] for start in range(0, len(rest), size)]
    # Whoever sat further back last time goes first.
    return [sorted(group, key=lambda n: -last[n].seats.index(n)) for group in groups]


def _repeats(group: tuple[int, ...], met: set[frozenset[int]]) -> int:
    return sum(frozenset(pair) in met for pair in combinations(group, 2))


def _fresh_groups(
    ranked: list[int], size: int, met: set[frozenset[int]], tries: Iterator[int]
) -> list[list[int]] | None:
    if not ranked:
        return []
    for others, _ in zip(combinations(ranked[1:], size - 1), tries, strict=False):
        group = ranked[0], *others
        if not _repeats(group, met):
            rest = _fresh_groups([n for n in ranked if n not in group], size, met, tries)
            if rest is not None:
                return [list(group), *rest]
    return None


def _least_repeats(ranked: list[int], size: int, met: set[frozenset[int]]) -> list[list[int]]:
    groups: list[list[int]] = []
    waiting = list(ranked)
    while waiting:
        groups.append([waiting.pop(0)])
        while len(groups[-1]) < size:
            groups[-1].append(min(waiting, key=lambda n: _repeats((*groups[-1], n), met)))
            waiting.remove(groups[-1][-1])
    return groups
