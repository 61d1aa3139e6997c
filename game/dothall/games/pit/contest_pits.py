"""Generate a contest's pit from a seed. Each snake goes through three parts:

Initial Test   a lane that ends in a box, with a dead end beside it. Left alone, a snake turns
               into the dead end and dies on the twelfth tick.
Pair Chamber   shared with one other snake. Whatever that one does, a snake left alone gets out.
General Arena  subarenas between lines of boxes, each with a trap and a bonus area. A bonus area's
               door has a wall one square behind it, so once a body lies there nobody can jump in.

Numbers follow places round the rim, so the seed slides the arena and spaces the lanes. Otherwise
one number would come out facing a trap in every pit, and another facing a bonus area.
"""

from dothall.core.chance import Chance
from dothall.games.pit.pit import Pit

LANE = ("v###v", *[".###."] * 9, "..#..", "x###x")
#: Every snake meets its first obstacle on this tick.
INITIAL_TEST = 11
# These were found by search. A test tries every choice that a partner has in each. Snakes turn
# clockwise first, so a chamber can look even and favour one side: `./run bench pit` shows it.
CHAMBERS = (
    ".#.#. ..... xx.xx ..... .x.x. .....",
    "..x.. ..... #...# #...# x.x.x .....",
    "..#.. x.x.x x...x .xxx. .x.x. .....",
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
    width, chamber = max(23, 6 * ((pairs + 1) // 2) + 5), chance.pick(CHAMBERS).split()
    both = [*LANE, *chamber, *_WAY_OUT]
    alone = [row[:3] + "##" for row in LANE] + both[len(LANE) :]
    # It helps to have no partner, and to be on the emptier side, so neither goes by number.
    blocks = chance.shuffled([both] * (snakes // 2) + [alone] * (snakes % 2))
    above = max(1, (pairs + chance.below(2)) // 2)
    top, bottom = (_side(some, width, chance) for some in (blocks[:above], blocks[above:]))
    return Pit.start((*top, *_arena(width, chance), *_turned(bottom)))


def _side(blocks: list[list[str]], width: int, chance: Chance) -> list[str]:
    """Lay the blocks in a row, with more room at the start, where snakes drift as they turn."""
    spare = width - (6 * len(blocks) - 1)
    gaps = [spare // 3] + [0] * len(blocks)
    for _ in range(spare - gaps[0]):
        gaps[min(chance.below(len(gaps)), chance.below(len(gaps)))] += 1
    return [
        "#".join("#" * gap + row for gap, row in zip(gaps, rows, strict=False)).ljust(width, "#")
        for rows in zip(*blocks, strict=True)
    ]


def _arena(width: int, chance: Chance) -> list[str]:
    first, slide = chance.below(2), chance.below(12)
    parts = [_subarena((first + n) % 2 == 1, chance) for n in range(width // 12 + 2)]
    # The lines of boxes stop short of the lanes, whose ways out they would block.
    between = "." + "x" * (len(SUBARENA) - 2) + "."
    rows = zip(between, *parts, strict=True)
    return [mark.join(row)[slide : slide + width] for mark, *row in rows]


def _subarena(turned: bool, chance: Chance) -> list[str]:
    """Make a subarena, perhaps mirrored, with a stray box on a row where it shuts no door."""
    rows, x = list(SUBARENA), chance.below(11)
    rows[11] = rows[11][:x] + "x" + rows[11][x + 1 :]
    if chance.below(2):
        rows = [row[::-1] for row in rows]
    return _turned(rows) if turned else rows


def _turned(rows: list[str]) -> list[str]:
    return [row[::-1].translate(_TURNED) for row in reversed(rows)]
