"""The rules of Ariadne's String with fractions and no tables, to check the engine against."""

from fractions import Fraction
from itertools import pairwise


def shared(a, b, c, d):
    """The part of a→b, as (from, to) fractions of its length, that lies on c–d; or None."""
    u, v, w = (b[0] - a[0], b[1] - a[1]), (d[0] - c[0], d[1] - c[1]), (c[0] - a[0], c[1] - a[1])
    turn = u[0] * v[1] - u[1] * v[0]
    if turn:
        along_ab = Fraction(w[0] * v[1] - w[1] * v[0], turn)
        along_cd = Fraction(w[0] * u[1] - w[1] * u[0], turn)
        return (along_ab, along_ab) if 0 <= along_ab <= 1 and 0 <= along_cd <= 1 else None
    if w[0] * u[1] - w[1] * u[0]:
        return None
    ends = [
        Fraction((p[0] - a[0]) * u[0] + (p[1] - a[1]) * u[1], u[0] ** 2 + u[1] ** 2) for p in (c, d)
    ]
    low, high = max(min(ends), 0), min(max(ends), 1)
    return (low, high) if low <= high else None


def length(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def verdict(width, height, threads, player, pillar):
    """(reason or None, the stretches in the way)."""
    mine = threads[player]
    if not mine:
        if player and pillar == threads[0][0]:
            return "taken", set()
        if player and (width - 1 - pillar[0], height - 1 - pillar[1]) == threads[0][0]:
            return "opposite", set()
        return None, set()
    if length(mine[-1], pillar) <= (length(*mine[-2:]) if len(mine) > 1 else 0):
        return "short", set()
    blockers = {
        stretch
        for thread in threads
        for stretch in (list(pairwise(thread)) or [(thread[0], thread[0])])
        if shared(mine[-1], pillar, *stretch) not in (None, (0, 0))
    }
    return ("touch" if blockers else None), blockers
