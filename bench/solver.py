"""The solver beside easyAI's negamax and OpenSpiel's alpha-beta, each driving our rules.

All three find the value of the same positions, with no opening book. Both libraries are given
the narrowest window there is, so that they stop at the first win as ours does.
"""

import time
from collections.abc import Callable

from easyAI import Negamax
from open_spiel.python.algorithms.minimax import _alpha_beta

import dothall
from dothall.chance import Chance
from dothall.position import Position
from dothall.registry import GAMES
from dothall.slices import finish
from dothall_host.tables.openings import openings

SAMPLE = 12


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


def ours(position: Position) -> int:
    return finish(GAMES[position.game].solver(position.grid, with_book=False).value(position))


def easy_ai(position: Position) -> int:
    search = Negamax(depth=40, scoring=lambda _: -1, win_score=1)
    search(Game(position))
    return 1 if search.alpha > 0 else -1


def open_spiel(position: Position) -> int:
    return int(_alpha_beta(Game(position), 40, -1, 1, None, position.player)[0])


def timed(solve: Callable[[Position], int], positions: list[Position]) -> tuple[float, list[int]]:
    began = time.process_time()
    values = [solve(position) for position in positions]
    return time.process_time() - began, values


def spool_pairs(board: str) -> list[Position]:
    return [position for position in openings(board, 2) if len(position.moves) == 2]


def main() -> None:
    sample = Chance(1).shuffled(spool_pairs("ariadne:6x6"))[:SAMPLE]
    ours(dothall.load("ariadne:6x6:a1,b1"))  # fills the step tables, which all three use
    (own, values), *others = (timed(solve, sample) for solve in (ours, easy_ai, open_spiel))
    assert all(found == values for _, found in others)
    print(f"{SAMPLE} pairs of spools on 6×6: ours {own:.2f} s")
    print(f"easyAI {others[0][0]:.1f} s, OpenSpiel {others[1][0]:.1f} s")
    print(f"{min(seconds for seconds, _ in others) / own:.0f}× the better (target: at least 30×)")
    pairs = spool_pairs("ariadne:7x7")
    print(f"all {len(pairs)} pairs on 7×7: {timed(ours, pairs)[0]:.1f} s (target: under 60 s)")


if __name__ == "__main__":
    main()
