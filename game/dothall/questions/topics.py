"""This module lists the kinds of question, and says when practice gets harder."""

from collections.abc import Sequence

from dothall.core.words import phrase

#: Each line names a file in `kinds/`, and gives a short title and a full one. The titles are here
#: because the map shows them before those files have been downloaded.
TOPICS = {
    "count": (phrase("Count"), phrase("Count across and up")),
    "sum": (phrase("Sum"), phrase("Work out the sum")),
    "longer": (phrase("Longer"), phrase("Which is longer?")),
    "order": (phrase("Order"), phrase("Put them in order")),
    "beat": (phrase("Beat it"), phrase("Just beat this step")),
}
LEVELS = (1, 2, 3)
#: A level is passed once this many of its questions have been right first time.
TO_PASS = 3


def first_level(right: Sequence[int]) -> int:
    """Return the first level that is not passed, given how many have been right at each."""
    return next((level for level in LEVELS if right[level - 1] < TO_PASS), LEVELS[-1])


def next_level(level: int, right: Sequence[int], missed_in_a_row: int) -> int:
    if missed_in_a_row:
        return max(level - 1, 1) if missed_in_a_row % 2 == 0 else level
    if right[level - 1] < TO_PASS:
        return level
    return level + 1 if level < LEVELS[-1] else first_level(right)
