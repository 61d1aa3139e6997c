"""The journey's games in order, as a simulated child finds them: see `sensible_child.py`.

The targets are that the chance of winning falls from about 85% to about 35%, by no more than ten
points at a time, and that each player takes at least four steps in a usual game. The baseline is
the weakest of the other rivals, Strider, on 5×5.
"""

import sys
from itertools import pairwise
from statistics import mean

import dothall
from dothall.codes import replay
from dothall.core.game import Duel
from dothall.core.pausable import finish
from dothall.core.search.review import Review
from dothall.registry import FIRST_GAME
from tests.support.sensible_child import CARELESS, play

GAMES, REVIEWS = 2000, 25
BASELINE = Duel("baseline", "", dothall.rival("strider"), "ariadne:5x5", ("a1",))


def finds_the_slip(code: str) -> bool:
    """Whether the review, within a tablet's budget, finds the move that turned a lost game."""
    review = Review(replay(code), FIRST_GAME.quick_solver)
    finish(review.solve_backwards(to_the_turning_point=True))
    return review.turning_point is not None


def measure(duel: Duel) -> float:
    games = [play(duel, seed) for seed in range(GAMES)]
    won, steps = mean(won for _, won, _ in games), [steps for *_, steps in games]
    careful, careless = (
        mean(play(duel, seed, share)[1] for seed in range(GAMES // 4)) for share in (0, 0.4)
    )
    lost = [end.code for end, won, _ in games if not won][:REVIEWS]
    print(
        f"{duel.name:10} {duel.rival.name:9} {duel.board.partition(':')[2]:5} wins {won:.0%} "
        f"(never careless {careful:.0%}, 40% careless {careless:.0%}); {mean(steps):.1f} steps "
        f"each, four or more in {mean(count >= 4 for count in steps):.0%}; "
        f"slip found in {sum(map(finds_the_slip, lost))} of {len(lost)} losses",
        flush=True,
    )
    return float(won)


if __name__ == "__main__":
    print(f"{GAMES:,} games each, with {CARELESS:.0%} of the child's steps careless")
    measure(BASELINE)
    chances = [measure(duel) for duel in FIRST_GAME.duels]
    falls = [before - after for before, after in pairwise(chances)]
    print(f"each game is harder by between {min(falls):.1%} and {max(falls):.1%}")
    sys.exit(min(falls) < 0 or max(falls) > 0.1)
