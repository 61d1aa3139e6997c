"""`dothall solve` finds who wins a position, or its best score, and the best moves."""

import sys
import time

import dothall
from dothall.core.pausable import Pausable, T
from dothall.core.position import Position
from dothall.core.search.solver import Solver
from dothall.registry import GAMES
from dothall_host.errors import CommandError


def run(code: str, nodes: int | None) -> None:
    position = dothall.load(code)
    try:
        solver = GAMES[position.game].solver(position.grid, nodes, with_book=nodes is None)
    except ValueError as error:
        raise CommandError(str(error)) from error
    began, missing = time.monotonic(), "The position is"
    try:
        value = _finish_with_progress(solver.value(position), solver, began)
        print(f"value: {_in_words(position, value)}", flush=True)
        missing = "The best moves are"
        moves = _finish_with_progress(solver.answer(position), solver, began).best_moves
    except dothall.Unsolved as error:
        raise CommandError(f"{missing} not solved within {nodes:,} nodes.") from error
    except KeyboardInterrupt:
        print(
            f"\nStopped after {solver.meter.nodes:,} nodes. {missing} not solved.", file=sys.stderr
        )
        raise
    print(f"best moves: {' '.join(moves) or 'none, the game is over'}")
    print(f"searched: {solver.meter.nodes:,} nodes in {time.monotonic() - began:.1f} s")


def _in_words(position: Position, value: int) -> str:
    guide = GAMES[position.game].guide
    if position.score is not None:
        return f"{value} (the best final score is {guide.score_words(value)})"
    fate = {1: "wins", 0: "draws", -1: "loses"}[value]
    return f"{value:+d} ({guide.side(position.player)}, to move, {fate})".replace("+0", "0")


def _finish_with_progress(work: Pausable[T], solver: Solver, began: float) -> T:
    """Finish the work, with progress on standard error: one line in a terminal, many in a log."""
    terminal, due = sys.stderr.isatty(), time.monotonic() + 1
    try:
        while True:
            next(work)
            if (now := time.monotonic()) > due:
                report = f"searching: {solver.meter.nodes:,} nodes, {now - began:.0f} s"
                print(report, end="\r" if terminal else "\n", file=sys.stderr, flush=True)
                due = now + (0.5 if terminal else 10)
    except StopIteration as done:
        if terminal:
            print(" " * 50, end="\r", file=sys.stderr)
        result: T = done.value
        return result
