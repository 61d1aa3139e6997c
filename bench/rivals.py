"""Each rival against the one below it, and the top one against random play."""

import time

import dothall
from dothall.core.chance import Chance
from dothall.core.position import Position

GAMES_PER_MATCH = 400
LADDERS = {
    "snake:4x4": ("stretch", "peeker", "planner"),
    "snakes:5x5": ("gobbler", "nibbler", "curly"),
}


def choose(name: str, position: Position, seed: int) -> str:
    if name == "random":
        return Chance(f"{seed}/{position.code}").pick(position.legal_moves())
    return dothall.rival(name).choose(position, seed)


def match(board: str, strong: str, weak: str, games: int) -> tuple[float, float]:
    """The share of games that `strong` wins outright, sides swapped, and its longest think."""
    wins, longest = 0, 0.0
    for seed in range(games):
        position, seat = dothall.load(board), seed % 2
        while not position.over:
            began = time.process_time()
            move = choose(strong if position.player == seat else weak, position, seed)
            longest = max(longest, time.process_time() - began)
            position = position.play(move)
        wins += position.winners == (seat,)
    return wins / games, longest


if __name__ == "__main__":
    for code, (low, middle, top) in LADDERS.items():
        for better, worse in (middle, low), (top, middle), (top, "random"):
            share, seconds = match(code, better, worse, GAMES_PER_MATCH)
            print(f"{code}: {better} beats {worse} {share:.1%}; longest think {seconds:.2f} s")
