"""A store's age counts only the time for which a server has been running."""

from time import monotonic

#: A longer gap means that the computer slept, or that the store could not be reached.
LONGEST_LAP_SECONDS = 4


class Stopwatch:
    """A stopwatch measures running time, which no change to the time of day affects."""

    def __init__(self) -> None:
        self._last = monotonic()

    def lap(self) -> float:
        """Return the seconds that this process has run for since the last lap."""
        before, self._last = self._last, monotonic()
        return min(self._last - before, LONGEST_LAP_SECONDS)
