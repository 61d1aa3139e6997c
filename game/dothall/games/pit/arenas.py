"""The pits on offer, and those of the animated rules."""

from typing import NamedTuple

from dothall.chance import Chance
from dothall.games.pit.pit import Pit
from dothall.words import phrase

#: By name: the side, and the number of snakes.
ARENAS = {"duel": (12, 2), "four": (16, 4), "crowd": (26, 12), "swarm": (60, 36)}


def arena(name: str, seed: int) -> Pit:
    """Scattered boxes that look the same after a quarter turn, with the snakes round the edge."""
    (side, snakes), chance = ARENAS[name], Chance(f"{name}/{seed}")
    rows = [["."] * side for _ in range(side)]

    def put(x: int, y: int, marks: str, turns: range = range(4)) -> None:
        for turn in range(4):
            if turn in turns:
                rows[y][x] = marks[turn % len(marks)]
            x, y = side - 1 - y, x

    for _ in range(side * side // 36):
        put(1 + chance.below(side - 2), 2 + chance.below(side - 4), chance.pick("xxx#"))
    each_side = max(snakes // 4, 1)
    for place in range(each_side):
        x = (2 * place + 1) * side // (2 * each_side + 1)
        put(x, 0, "v<^>", range(0, 4, 2 if snakes == 2 else 1))
        put(x, 1, ".")
    return Pit.start(tuple(map("".join, rows)))


class PitDemo(NamedTuple):
    title: str
    rule: str
    rows: str
    queue: str = ""


DEMOS = (
    PitDemo(
        phrase("Crawling"),
        phrase(
            "Snakes crawl by themselves. At an obstacle they turn right if they can, or else left."
        ),
        ">...x. #....# ##..##",
    ),
    PitDemo(
        phrase("Jumping"),
        phrase(
            "Queue J to jump the next obstacle. Boxes and bodies can be jumped, but walls cannot."
        ),
        ">..xx.. ##.###. ######.",
        "J",
    ),
    PitDemo(
        phrase("Bumping"),
        phrase(
            "Each obstacle spends one command. B just turns, so BJ jumps at the second obstacle."
        ),
        ">..x. ##..# ##x## ##...",
        "BJ",
    ),
    PitDemo(
        phrase("Winning"),
        phrase("A snake that cannot move dies. The last one alive wins."),
        ">..#... ##.#.#. ####.#< ####.##",
    ),
)
