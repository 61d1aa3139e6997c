"""A simulated child who plays Ariadne's String with mostly sensible steps, and no look-ahead.

Most steps are one of the two shortest lengths. Among those, the child sees a step that wins at
once, and avoids one that leaves their own thread stuck. The rest are careless.
"""

import dothall
from dothall.core.chance import Chance
from dothall.games.ariadne.journey_rivals import short_steps

CARELESS = 0.15


def choose(hall, chance, careless=CARELESS):
    if not hall.anchors:
        return chance.pick(hall.legal_moves())
    if chance.fraction() < careless:
        return chance.pick(short_steps(hall, 5))
    after = {move: hall.play(move) for move in short_steps(hall, 2)}
    winning = [move for move, one in after.items() if one.over]
    safe = [move for move, one in after.items() if one.reach[hall.player]]
    return chance.pick(winning or safe or [*after])


def play(duel, seed, careless=CARELESS):
    """Return the finished game, whether the child won, and the steps of whoever took fewer."""
    hall = start = dothall.load(duel.code)
    chance = Chance(f"child/{seed}")
    while not hall.over:
        mine = hall.player == start.player
        hall = hall.play(choose(hall, chance, careless) if mine else duel.rival.choose(hall, seed))
    threads = zip(hall.threads, start.threads, strict=True)
    steps = min(len(thread) - max(1, len(given)) for thread, given in threads)
    return hall, hall.winners == (start.player,), steps
