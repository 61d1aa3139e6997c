"""In Jumping Snake, the child finds the queue that keeps one snake alive. Numbers are kept for
ever, so add new puzzles at the end. A test proves by full search that no queue beats a target."""

from typing import NamedTuple

from dothall.games.pit.pit import Pit


class PitPuzzle(NamedTuple):
    grade: int
    rows: str
    target: int
    answer: str

    @property
    def pit(self) -> Pit:
        return Pit.start(tuple(self.rows.split()))


PUZZLES = (
    PitPuzzle(1, ">.x.. ..... .#... .#x..", 14, "J"),
    PitPuzzle(1, ">.#.. ..... .x... ..#x.", 15, "BJ"),
    PitPuzzle(1, ">...x ....x ..x.. x..#.", 12, "BJ"),
    PitPuzzle(1, ">.... ..x.. x.x.# ..#..", 14, "BBJ"),
    PitPuzzle(2, ">.x..x ...#.. xx.x.. .x..x. .xx...", 19, "JBJ"),
    PitPuzzle(2, ">..x.# .#.... .x.x.# ....#. x.....", 18, "JBBJ"),
    PitPuzzle(2, ">..### .x.... ...... ..xx.x x..xxx", 18, "BJBBJ"),
    PitPuzzle(2, ">.x... .....x ..x.xx .x.#.. ....#.", 18, "BJBBBJ"),
    PitPuzzle(3, ">..x... ...x... .#....x ..#.xxx x.#xx.. ##x....", 25, "JBJBBBJ"),
    PitPuzzle(3, ">...#.x ....... xx..x.. ....#.x ....##. .#.x...", 28, "BBBJBJBJ"),
    PitPuzzle(3, ">...x.. .x..... x..x... x#x.##. xx..... ..x..##", 26, "BJJBBJBBJ"),
    PitPuzzle(3, ">..xxx. .x.x... ......x x.....x .#..... #xxxx.x", 25, "JBJBBBBBJBJ"),
)
