"""Generate the pits that a player can choose from."""

from dothall.core.chance import Chance
from dothall.games.pit.pit import Pit

#: This maps an arena's name to its side and its number of snakes.
ARENAS = {"duel": (12, 2), "four": (16, 4), "crowd": (26, 12), "swarm": (60, 36)}
# The front page's pit is small, so that its faces can be seen in a small picture.
_DEMO = (10, 4)

# No snake dies in this many ticks, so there is time to find yours and give it a command.
_SAFE_TICKS = 12


def arena(name: str, seed: int) -> Pit:
    """Make a pit of scattered boxes and walls, with the snakes round the edge.

    It has no symmetry, which would have snakes that are left alone all die on one tick.
    """
    chance, size = Chance(f"{name}/{seed}"), _DEMO if name == "demo" else ARENAS[name]
    while True:
        later = pit = _scattered(*size, chance)
        for _ in range(_SAFE_TICKS):
            later = later.tick()
        if not later.dead:
            return pit


def seat_in(name: str, seed: int) -> int:
    """Pick the player's snake at random, since no pit is fair to every snake."""
    return 1 + Chance(f"{name}/{seed}/seat").below(ARENAS[name][1])


def _scattered(side: int, snakes: int, chance: Chance) -> Pit:
    rows = [["."] * side for _ in range(side)]
    for _ in range(side * side // 9):
        rows[1 + chance.below(side - 2)][1 + chance.below(side - 2)] = chance.pick("xxx#")
    each_side = max(snakes // 4, 1)
    for turns in range(0, 4, 2 if snakes == 2 else 1):
        for place in range(each_side):
            along = (place + 1) * side // (each_side + 1) + chance.below(4) - 2
            for depth, mark in enumerate("v<^>"[turns] + ".."):
                x, y = along, depth
                for _ in range(turns):
                    x, y = side - 1 - y, x
                rows[y][x] = mark
    return Pit.start(tuple(map("".join, rows)))
