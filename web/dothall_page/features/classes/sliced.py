"""A wall of forty pictures is kept up to date a few at a time, so that no frame is held up."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from dothall.core.pausable import Pausable
from dothall_page.routing import Visit

K = TypeVar("K")
Q = TypeVar("Q")
T = TypeVar("T")

_MILLISECONDS = 15


class Sliced(Generic[K, Q, T]):
    """Each key has a request, and the result of its latest request that has been worked out."""

    def __init__(self, visit: Visit, make: Callable[[Q], Pausable[T]]) -> None:
        self._jobs, self._clock, self._make = visit.jobs, visit.shared.device.clock, make
        self.results: dict[K, T] = {}
        self._made_from: dict[K, Q] = {}
        #: These keys are out of date, and the one that has waited longest is first.
        self._waiting: dict[K, Q] = {}
        self._begun: tuple[K, Q, Pausable[T]] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def update(self, wanted: Mapping[K, Q]) -> None:
        """Work for a moment, and ask for another turn if that was not enough."""
        stale = {key: one for key, one in wanted.items() if self._made_from.get(key) != one}
        self._waiting = {key: stale[key] for key in (*self._waiting, *stale) if key in stale}
        for key in self.results.keys() - wanted.keys():
            del self.results[key], self._made_from[key]
        deadline = self._clock.now() + _MILLISECONDS
        while self._waiting and self._clock.now() < deadline:
            self._step()
        if self._waiting and "slice" not in self._jobs:
            self._jobs.later("slice", 0, lambda: None)

    def _step(self) -> None:
        key, request = next(iter(self._waiting.items()))
        if not (self._begun and self._begun[:2] == (key, request)):
            self._begun = key, request, self._make(request)
        try:
            next(self._begun[2])
        except StopIteration as done:
            self.results[key], self._made_from[key], self._begun = done.value, request, None
            del self._waiting[key]
