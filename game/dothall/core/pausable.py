"""Long work is a generator that pauses often, so that a page with one thread stays responsive."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Pausable = Generator[None, None, T]


def finish(work: Pausable[T]) -> T:
    """Run the work to its end without pausing."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
