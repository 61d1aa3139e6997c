"""What the solver shows about how to play the Snake games."""

from collections.abc import Iterator

import dothall
from dothall.core.chance import Chance
from dothall.core.grid import Grid, move_points, write_move
from dothall.core.pausable import finish
from dothall.core.position import Position
from dothall.core.search.solver import Solver
from dothall.registry import GAMES
from dothall_host.tables.openings import openings


def copies_before_trouble(solver: Solver, position: Position) -> Iterator[int | None]:
    """Over every defence: how many copies keep the win. None where copying wins to the end."""
    for move in position.legal_moves():
        after = position.play(move)
        copy = write_move(*map(after.grid.opposite, move_points(move)))
        if copy not in after.legal_moves() or not finish(solver.keeps(after, copy, 1)):
            yield 0
        elif after.play(copy).over:
            yield None
        else:
            for more in set(copies_before_trouble(solver, after.play(copy))):
                yield None if more is None else more + 1


def snake_openings() -> None:
    for side in (3, 4):
        start = dothall.load(f"snake:{side}x{side}")
        best = dothall.solve(start).best_moves
        kinds = [p.moves[0] for p in openings(start.code, 1) if p.moves and p.moves[0] in best]
        print(
            f"{start.code}: {len(best)} of {len(start.legal_moves())} win, like {' '.join(kinds)}"
        )
    for game in ("snake", "snake-lastwins"):
        for side, corner in (3, "c3"), (4, "d4"), (5, "e5"):
            opened = dothall.load(f"{game}:{side}x{side}:a1-{corner}")
            solver = GAMES[game].solver(opened.grid, with_book=False)
            won = finish(solver.value(opened)) < 0
            copies = sorted(set(copies_before_trouble(solver, opened)), key=str)
            print(f"{opened.code}: wins {won}; copies that keep the win, by defence: {copies}")


def snakes_habits(games: int = 300) -> None:
    """In won positions where a slip is possible, how often each habit keeps the win."""
    solver = GAMES["snakes"].solver(Grid(4, 4))
    kept, tests = dict.fromkeys(("gobbler", "nibbler", "curly", "random"), 0), 0
    for seed in range(games):
        chance, position = Chance(seed), dothall.load("snakes:4x4")
        while moves := position.legal_moves():
            value, best = finish(solver.answer(position))
            if value > 0 and len(best) < len(moves):
                tests += 1
                for name in kept:
                    rival = None if name == "random" else dothall.rival(name)
                    kept[name] += (
                        rival.choose(position, seed) if rival else chance.pick(moves)
                    ) in best
            position = position.play(chance.pick(moves))
    print(f"snakes:4x4, {tests} positions:", *(f"{n} {k / tests:.0%}" for n, k in kept.items()))


if __name__ == "__main__":
    snake_openings()
    snakes_habits()
