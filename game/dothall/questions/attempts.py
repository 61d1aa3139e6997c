"""An attempt records what a child did. It holds no verdict, since its `Marker` gives that."""

import re
from functools import lru_cache
from typing import NamedTuple

from dothall.core.grid import Stretch, point_named, write_move


class Attempt(NamedTuple):
    #: The `Marker` of this kind says what the question and the answer hold.
    kind: str
    question: str
    answer: str
    #: The question had been missed this many times already.
    misses: int = 0


def write_steps(*steps: Stretch) -> str:
    return ",".join(write_move(*step) for step in steps)


# Marking one answer reads its question several times.
@lru_cache(maxsize=64)
def read_steps(text: str) -> tuple[Stretch, ...]:
    """Read from one to four steps, such as `a1-c2,b3-b5`, or raise ValueError."""
    steps = [
        re.fullmatch(r"([a-l](?:1[0-2]|[1-9]))-([a-l](?:1[0-2]|[1-9]))", one)
        for one in text.split(",", 4)
    ]
    if len(steps) > 4 or not all(steps):
        raise ValueError(f"{text[:40]!r} is not a list of steps.")
    return tuple((point_named(step[1]), point_named(step[2])) for step in steps if step)
