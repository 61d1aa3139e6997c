"""This module states Solitaire Snakes as a constraint model, for OR-Tools' CP-SAT.

A finished game is a set of paths through neighbouring dots that do not cross, in an order, with
each end shut in by its own snake or an earlier one. A longer line is several strides, so strides
are all that the model needs.
"""

from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, permutations

from ortools.sat.python import cp_model

from dothall.core.grid import Point, squared_length, write_move
from dothall.games.snakes.snakes import Solitaire

_Pair = tuple[Point, Point]
_Flags = dict[_Pair, cp_model.IntVar]


def most_snakes(start: Solitaire, at_most: int, seconds: float) -> tuple[Solitaire, int]:
    """Return the best game found in time, and a bound on the score no higher than `at_most`."""
    model = _Model(start, at_most)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    # Of the full searches, the first two prove bounds soonest. A fourth worker improves games.
    solver.parameters.subsolvers.extend(["core", "no_lp", "default_lp"])
    solver.parameters.num_workers, solver.parameters.num_full_subsolvers = 4, 3
    # Left to itself it would take Ctrl+C for the end of this board's time, and not of the run.
    solver.parameters.catch_sigint_signal = False
    with ThreadPoolExecutor(1) as thread:
        try:
            status = thread.submit(solver.solve, model.model).result()
        finally:
            solver.stop_search()
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return start, at_most
    return start.play_all(model.moves(solver)), min(at_most, round(solver.best_objective_bound))


class _Model:
    def __init__(self, start: Solitaire, at_most: int) -> None:
        self.model = model = cp_model.CpModel()
        self._one_end, self._dots = start.one_end, start.grid.points()
        self._near = [(p, q) for p, q in permutations(self._dots, 2) if squared_length(p, q) <= 2]
        self._stride = {pair: model.new_bool_var("") for pair in self._near}
        self._tail, self._head, self._unused = (
            {dot: model.new_bool_var("") for dot in self._dots} for _ in range(3)
        )
        #: This says when each dot's snake is drawn. Snakes that do not meet may share a turn.
        self._turn = {dot: model.new_int_var(0, at_most, "") for dot in self._dots}
        self._joined = self._lay_paths()
        self._same, self._earlier = self._put_in_order(at_most)
        ends = self._shut_ends()
        snakes = model.new_int_var(1, at_most, "")
        model.add(snakes == sum(self._head.values()))
        if not self._one_end:
            model.add(2 * snakes == sum(ends.values()))
        model.maximize(snakes)

    def moves(self, solver: cp_model.CpSolver) -> list[str]:
        onward = {p: q for (p, q), stride in self._stride.items() if solver.value(stride)}
        tails = (dot for dot, tail in self._tail.items() if solver.value(tail))
        moves = []
        for dot in sorted(tails, key=lambda tail: solver.value(self._turn[tail])):
            while dot in onward:
                moves.append(write_move(dot, onward[dot]))
                dot = onward[dot]
        return moves

    def _lay_paths(self) -> _Flags:
        """Add the paths, and return which pairs of dots are joined, either way round.

        Each snake is a circuit from a depot, and an unused dot is a loop.
        """
        model, node = self.model, {dot: place for place, dot in enumerate(self._dots, 1)}
        arcs = [(node[p], node[q], stride) for (p, q), stride in self._stride.items()]
        for dot, place in node.items():
            tail, head, unused = self._tail[dot], self._head[dot], self._unused[dot]
            arcs += [(0, place, tail), (place, 0, head), (place, place, unused)]
            model.add_at_most_one(tail, head, unused)
        model.add_multiple_circuit(arcs)
        joined = self._either_way()
        for p, q in self._near:
            if p < q:
                model.add(joined[p, q] == self._stride[p, q] + self._stride[q, p])
                if crossing := _crossing(p, q):
                    model.add_at_most_one(joined[p, q], joined[crossing])
        return joined

    def _put_in_order(self, last: int) -> tuple[_Flags, _Flags]:
        """Order the snakes, and return which neighbours are of the same one, or an earlier."""
        model, turn = self.model, self._turn
        # A snake goes by the number of its tail, and an unused dot by its own.
        name = {dot: model.new_int_var(0, len(self._dots) - 1, "") for dot in self._dots}
        for number, dot in enumerate(self._dots):
            model.add(name[dot] == number).only_enforce_if(self._tail[dot])
            model.add(name[dot] == number).only_enforce_if(self._unused[dot])
            model.add(turn[dot] == last).only_enforce_if(self._unused[dot])
            if not self._one_end:  # either end would do as the tail
                model.add(name[dot] < number).only_enforce_if(self._head[dot])
        same, earlier = self._either_way(), {pair: model.new_bool_var("") for pair in self._near}
        for p, q in self._near:
            model.add(turn[p] < turn[q]).only_enforce_if(earlier[p, q])
            if p < q:
                model.add(name[p] == name[q]).only_enforce_if(same[p, q])
                model.add(turn[p] == turn[q]).only_enforce_if(same[p, q])
                model.add_at_most_one(same[p, q], earlier[p, q], earlier[q, p])
                model.add_implication(self._joined[p, q], same[p, q])
        # The turns imply these, but the solver is several times quicker for being told.
        for square in self._squares():
            for a, b, c in permutations(square, 3):
                model.add_bool_or(~same[a, b], ~same[b, c], same[a, c])
                for one, other in (same, earlier), (earlier, same), (earlier, earlier):
                    model.add_bool_or(~one[a, b], ~other[b, c], earlier[a, c])
        return same, earlier

    def _shut_ends(self) -> dict[Point, cp_model.IntVar]:
        """Require the snakes' ends to be shut in, and return which dots are those ends."""
        model, ends = self.model, self._head
        if not self._one_end:
            ends = {dot: model.new_bool_var("") for dot in self._dots}
            for dot, end in ends.items():
                model.add(end == self._tail[dot] + self._head[dot])
        for p, q in self._near:
            # A crossing stride is drawn in time, since both of its dots are beside the end.
            crossed = [self._joined[pair] for pair in [_crossing(p, q)] if pair]
            model.add_bool_or(~ends[p], self._same[p, q], self._earlier[q, p], *crossed)
        # These are implied too: ends of different snakes are never side by side.
        for square in self._squares():
            model.add(sum(ends[dot] for dot in square) <= 2)
        for dot in self._dots:
            beside = [ends[other] for other in self._dots if squared_length(dot, other) == 1]
            for others in combinations(beside, 1 if self._one_end else 2):
                model.add_bool_or(~end for end in (ends[dot], *others))
        return ends

    def _either_way(self) -> _Flags:
        flags = {(p, q): self.model.new_bool_var("") for p, q in self._near if p < q}
        return flags | {(q, p): flag for (p, q), flag in flags.items()}

    def _squares(self) -> list[tuple[Point, ...]]:
        return [((x - 1, y - 1), (x - 1, y), (x, y - 1), (x, y)) for x, y in self._dots if x and y]


def _crossing(p: Point, q: Point) -> _Pair | None:
    """Return the other diagonal of the square, or None if this stride is not a diagonal."""
    return ((p[0], q[1]), (q[0], p[1])) if squared_length(p, q) == 2 else None
