"""How the cost of solving two-player Snakes grows, and what that suggests for 5×5."""

import resource
import sys
import time
from math import exp, log
from statistics import linear_regression

import dothall
from dothall.core.pausable import finish
from dothall.games.snakes.search import snakes
from dothall.registry import GAMES

BOARDS = ("3x3", "3x4", "3x5", "4x4", "3x6", "4x5")


def main() -> None:
    # A table that starts again would hide the growth.
    vars(snakes)["TABLE_LIMIT"] = sys.maxsize
    dots, costs = [], []
    for size in BOARDS:
        start, began = dothall.load(f"snakes:{size}"), time.process_time()
        solver = GAMES[start.game].solver(start.grid, with_book=False)
        value, nodes = finish(solver.value(start)), solver.meter.nodes
        seconds = time.process_time() - began
        print(f"{size}: value {value}, {nodes:,} nodes, {seconds:.1f} s", flush=True)
        dots.append(start.grid.size)
        costs.append(log(nodes))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
    print(f"{BOARDS[-1]} took {peak / 1e9:.1f} GB")
    slope = linear_regression(dots, costs).slope
    times = exp(slope * (25 - dots[-1]))
    print(f"each dot multiplies the nodes by {exp(slope):.1f}, so 5×5 is about {times:.0f}× that:")
    hours, memory = times * seconds / 3600, times * peak / 1e9
    print(f"{times * nodes / 1e6:,.0f} million nodes, {hours:.1f} hours and {memory:.0f} GB")


if __name__ == "__main__":
    main()
