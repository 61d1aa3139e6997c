"""Jumping Snake: find the queue that keeps one snake alive. Numbers are kept for ever, so add
new puzzles at the end. A test proves by full search that no queue beats each target."""

from typing import NamedTuple

from dothall.games.pit.pit import Pit


class Puzzle(NamedTuple):
    grade: int
    rows: str
    target: int
    answer: str

    @property
    def pit(self) -> Pit:
        return Pit.start(tuple(self.rows.split()))


PUZZLES = (
    Puzzle(1, ">.x.. ..... .#... .#x..", 14, "J"),
    Puzzle(1, ">.#.. ..... .x... ..#x.", 15, "BJ"),
    Puzzle(1, ">...x ....x ..x.. x..#.", 12, "BJ"),
    Puzzle(1, ">.... ..x.. x.x.# ..#..", 14, "BBJ"),
    Puzzle(2, ">.x..x ...#.. xx.x.. .x..x. .xx...", 19, "JBJ"),
    Puzzle(2, ">..x.# .#.... .x.x.# ....#. x.....", 18, "JBBJ"),
    Puzzle(2, ">..### .x.... ...... ..xx.x x..xxx", 18, "BJBBJ"),
    Puzzle(2, ">.x... .....x ..x.xx .x.#.. ....#.", 18, "BJBBBJ"),
    Puzzle(3, ">..x... ...x... .#....x ..#.xxx x.#xx.. ##x....", 25, "JBJBBBJ"),
    Puzzle(3, ">...#.x ....... xx..x.. ....#.x ....##. .#.x...", 28, "BBBJBJBJ"),
    Puzzle(3, ">...x.. .x..... x..x... x#x.##. xx..... ..x..##", 26, "BJJBBJBBJ"),
    Puzzle(3, ">..xxx. .x.x... ......x x.....x .#..... #xxxx.x", 25, "JBJBBBBBJBJ"),
)
