"""Every search engine shares this base class, count of nodes and limit on memory."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic

from dothall.core.errors import Unsolved
from dothall.core.grid import Grid
from dothall.core.pausable import Pausable
from dothall.core.position import P

#: A table is cleared when it has this many entries. WebAssembly's 32-bit memory is scarce.
TABLE_LIMIT = 3_000_000 if sys.maxsize > 2**32 else 120_000


class NodeCounter:
    """This counts nodes. An engine takes one from `left` at each, and when none is left it calls
    `refill` and yields. That keeps the cost of a node to one subtraction."""

    __slots__ = ("_granted", "budget", "left", "stride")

    def __init__(self, budget: int | None) -> None:
        self.budget = budget
        self.stride = 64
        self.left = self._granted = 0

    @property
    def nodes(self) -> int:
        return self._granted - self.left

    def refill(self) -> None:
        more = self.stride if self.budget is None else min(self.stride, self.budget - self._granted)
        if more <= 0:
            self.left = 0
            raise Unsolved(f"Not solved within {self.budget:,} nodes.")
        self._granted += more
        self.left += more


class Engine(ABC, Generic[P]):
    #: Positions with fewer moves than this are split up by the solver, which knows symmetry.
    opening = 1
    draws = False

    def __init__(self, grid: Grid, meter: NodeCounter) -> None:
        self.grid, self.meter = grid, meter
        #: An engine that works out records keeps here the moves that last reached a target.
        self.found: list[str] = []
        #: An engine may remember here what it has learnt about positions.
        self.table: dict[Any, Any] = {}
        meter.stride = 64 if grid.size <= 49 else 1

    @abstractmethod
    def reaches(self, position: P, target: int) -> Pausable[bool]:
        """Whether the player to move in this unfinished game can get at least `target`."""


EngineType = Callable[[Grid, NodeCounter], Engine[Any]]
