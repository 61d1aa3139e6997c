"""Evidence of what a child did. It holds no verdict: `marking` works that out again."""

import re
from typing import Literal, NamedTuple

from dothall.core.grid import Stretch, point_named, write_move

Kind = Literal["across", "up", "sum", "longer", "order", "beat", "refused", "puzzle", "move"]


class Attempt(NamedTuple):
    """One answer, or one refused move. docs/developers/formats.md describes each kind."""

    kind: Kind
    #: All that it takes to ask the question again: some steps, or a game's code.
    question: str
    answer: str
    #: How many times this question had been missed already.
    misses: int = 0


def write_steps(*steps: Stretch) -> str:
    return ",".join(write_move(*step) for step in steps)


def read_steps(text: str) -> tuple[Stretch, ...]:
    """Raises ValueError unless it is from one to four steps, such as `a1-c2,b3-b5`."""
    steps = [
        re.fullmatch(r"([a-l](?:1[0-2]|[1-9]))-([a-l](?:1[0-2]|[1-9]))", one)
        for one in text.split(",")
    ]
    if len(steps) > 4 or not all(steps):
        raise ValueError(f"{text!r} is not a list of steps.")
    return tuple((point_named(step[1]), point_named(step[2])) for step in steps if step)
