"""Evidence of what a child did. It holds no verdict: `marking` works that out again."""

from typing import Literal, NamedTuple

from dothall.grid import Stretch, write_move

Kind = Literal["across", "up", "sum", "longer", "order", "beat", "refused", "puzzle"]


class Attempt(NamedTuple):
    """One answer, or one refused move. docs/learning.md has each kind's question and answer."""

    kind: Kind
    #: All that it takes to ask the question again: some steps, or a game's code.
    question: str
    answer: str
    #: How many times this question had been missed already.
    misses: int = 0


def write_steps(*steps: Stretch) -> str:
    return ",".join(write_move(*step) for step in steps)
