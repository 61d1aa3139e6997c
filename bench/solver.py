"""The solver beside easyAI's negamax and OpenSpiel's alpha-beta.

All find the value of the same positions, with no opening book, and take turns at each position so
that a busy spell slows them alike. Both libraries drive our rules, and are given the narrowest
window there is, so that they stop at the first win as ours does. Ours is also timed alone on 7×7.
"""

import time
from collections.abc import Callable
from typing import NamedTuple

from easyAI import Negamax
from open_spiel.python.algorithms.minimax import _alpha_beta

import dothall
from dothall.core.chance import Chance
from dothall.core.pausable import finish
from dothall.core.position import Position
from dothall.registry import GAMES
from dothall_host.tables.openings import openings

SAMPLE = 12


class Run(NamedTuple):
    value: int
    nodes: int
    seconds: float


Solve = Callable[[Position], Run]


class Game:
    """A position that changes in place, with the methods that each library calls."""

    def __init__(self, position: Position) -> None:
        self.position = position

    def copy(self) -> "Game":
        return Game(self.position)

    def possible_moves(self) -> list[str]:
        return self.position.legal_moves()

    def make_move(self, move: str) -> None:
        self.position = self.position.play(move)

    def is_over(self) -> bool:
        return self.position.over

    def switch_player(self) -> None:
        """The position knows whose turn it is."""

    def current_player(self) -> int:
        return self.position.player

    def player_return(self, player: int) -> int:
        return 1 if player in self.position.winners else -1

    clone, legal_actions, apply_action, is_terminal = copy, possible_moves, make_move, is_over


def ours(position: Position) -> Run:
    began = time.process_time()
    solver = GAMES[position.game].solver(position.grid, with_book=False)
    value = finish(solver.value(position))
    return Run(value, solver.meter.nodes, time.process_time() - began)


def easy_ai(position: Position) -> Run:
    began, search = time.process_time(), Negamax(depth=40, scoring=lambda _: -1, win_score=1)
    search(Game(position))
    return Run(1 if search.alpha > 0 else -1, 0, time.process_time() - began)


def open_spiel(position: Position) -> Run:
    began = time.process_time()
    value = int(_alpha_beta(Game(position), 40, -1, 1, None, position.player)[0])
    return Run(value, 0, time.process_time() - began)


def totals(solvers: list[Solve], positions: list[Position], tries: int) -> list[tuple[int, float]]:
    """Each solver's nodes and seconds, from the middle one of its tries at each position."""
    rows = []
    for position in positions:
        rows.append(
            [sorted(solve(position) for _ in range(tries))[tries // 2] for solve in solvers]
        )
        assert len({run.value for run in rows[-1]}) == 1, position.code
    columns = zip(*rows, strict=True)
    return [(sum(r.nodes for r in runs), sum(r.seconds for r in runs)) for runs in columns]


def spool_pairs(board: str) -> list[Position]:
    return [position for position in openings(board, 2) if len(position.moves) == 2]


def main() -> None:
    for side in 6, 7:  # fills the tables of steps, which the libraries use too
        ours(dothall.load(f"ariadne:{side}x{side}:a1,b1"))
    sample = Chance(1).shuffled(spool_pairs("ariadne:6x6"))[:SAMPLE]
    (nodes, seconds), (_, easy), (_, spiel) = totals([ours, easy_ai, open_spiel], sample, 5)
    print(f"{SAMPLE} pairs of spools on 6×6 (target: at least 100× the better library)")
    print(f"  easyAI {easy:.1f} s, OpenSpiel {spiel:.1f} s")
    print(f"  ours {seconds:.3f} s, {nodes:,} nodes: {min(easy, spiel) / seconds:.0f}× the better")
    pairs = spool_pairs("ariadne:7x7")
    [(nodes, seconds)] = totals([ours], pairs, 1)
    print(f"all {len(pairs)} pairs on 7×7: {seconds:.1f} s, {nodes:,} nodes")


if __name__ == "__main__":
    main()
