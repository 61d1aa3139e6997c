"""How even Two Spools is: the first player's share of wins between two plausible children."""

import dothall
from dothall.core.chance import Chance

GAMES_PER_HALL = 2000


def first_player_wins(code: str, seed: int) -> bool:
    chance, hall = Chance(seed), dothall.load(code)
    for _ in range(2):
        hall = hall.play(chance.pick(hall.legal_moves()))
    while not hall.over:
        habit = "counter" if chance.fraction() < 0.7 else "saver"
        hall = hall.play(dothall.rival(habit).choose(hall, seed))
    return hall.winners == (0,)


if __name__ == "__main__":
    for board in ("ariadne:5x5", "ariadne:6x6", "ariadne:7x7"):
        wins = sum(first_player_wins(board, seed) for seed in range(GAMES_PER_HALL))
        print(f"{board}: the first player wins {wins / GAMES_PER_HALL:.1%}")
