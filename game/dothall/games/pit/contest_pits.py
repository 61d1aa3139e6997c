"""Contest pits, by seed. Each snake goes through three parts:

Initial Test   a lane that ends in a box, with a dead end beside it. Left alone, a snake turns
               into the dead end and dies on the twelfth tick.
Pair Chamber   shared with one other snake. Whatever that one does, a snake left alone gets out.
General Arena  subarenas between lines of boxes, each with a trap and a bonus area. A bonus area's
               door has a wall one square behind it, so once a body lies there nobody can jump in.
"""

from dothall.chance import Chance
from dothall.games.pit.pit import Pit

LANE = ("v###v", *[".###."] * 9, "..#..", "x###x")
# Found by search. tests/test_contests.py tries every choice that a partner has in each.
CHAMBERS = (
    ".#.#. ..... xx.xx ..... .x.x. .....",
    "..... x...x ..... .xxx. .x.x. .....",
    "..x.. ..... #...# #...# x.x.x .....",
    "..#.. x.x.x x...x .xxx. .x.x. .....",
    ".x.x. ..... #.x.# ..... ..x.. .#.#.",
    "..x.. x...x ..... .x.x. ..... .....",
)
_WAY_OUT = (".###.",) * 3
SUBARENA = (
    "...........",
    "...........",
    "...........",
    ".##x######.",
    ".#.......#.",
    ".#.#.....#.",
    ".#.......#.",
    ".#.......#.",
    ".#.......#.",
    ".#.......#.",
    ".#########.",
    "...........",
    "...........",
    "....#.##...",
    "....#..#...",
    "....####...",
    "...........",
    "...........",
)

_TURNED = str.maketrans("v", "^")


def contest_pit(snakes: int, seed: int) -> Pit:
    chance, pairs = Chance(f"contest/{snakes}/{seed}"), (snakes + 1) // 2
    above = (pairs + 1) // 2
    subarenas = max(2, (above + 1) // 2)
    width, chamber = 12 * subarenas - 1, chance.pick(CHAMBERS).split()
    both = [*LANE, *chamber, *_WAY_OUT]
    alone = [row[:3] + "##" for row in LANE] + both[len(LANE) :]
    blocks = [both] * (snakes // 2) + [alone] * (snakes % 2)

    def side(some: list[list[str]]) -> list[str]:
        return ["#".join(rows).ljust(width, "#") for rows in zip(*some, strict=True)]

    parts = [_turned(SUBARENA) if (n + seed) % 2 else list(SUBARENA) for n in range(subarenas)]
    for part in parts:
        # A stray box in each, on a row where it shuts no door.
        y, x = 11 if part[3].count("x") else 6, chance.below(11)
        part[y] = part[y][:x] + "x" + part[y][x + 1 :]
    arena = ["x".join(rows) for rows in zip(*parts, strict=True)]
    return Pit.start((*side(blocks[:above]), *arena, *_turned(side(blocks[above:]))))


def _turned(rows: list[str] | tuple[str, ...]) -> list[str]:
    return [row[::-1].translate(_TURNED) for row in reversed(rows)]
