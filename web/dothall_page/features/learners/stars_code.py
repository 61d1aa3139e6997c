"""A stars link holds a learner's picture, stars, settings and Book, small enough for a QR code."""

import json
import re
from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from dothall import BadCode
from dothall.core.links import unbroken
from dothall.core.packing import pack, unpack
from dothall.core.safe_json import read_json
from dothall.core.words import say
from dothall.games.ariadne.step_book import top_levels
from dothall_page.state.learners import PICTURES

_VERSION = 2
MOST_BYTES, _MOST_MARKS = 200_000, 20_000
# Each mark of a run repeats these, so a short link could otherwise ask for gigabytes.
_NUMBERED = re.compile(r"(.{0,99}/)(0|[1-9][0-9]{0,8})")


class MovedStars(NamedTuple):
    picture: str
    progress: dict[str, int]
    settings: dict[str, str]
    book: Mapping[str, int] = {}


def write_code(moved: MovedStars) -> str:
    """Write the code. Puzzles are mostly solved in order, so their numbers are written as runs."""
    plain, numbered = {}, dict[str, list[int]]()
    for key, level in sorted(moved.progress.items()):
        if level == 1 and (found := _NUMBERED.fullmatch(key)):
            numbered.setdefault(found[1], []).append(int(found[2]))
        else:
            plain[key] = level
    runs = {start: _runs(sorted(numbers)) for start, numbers in numbered.items()}
    book = "".join(str(moved.book.get(name, 0)) for name in top_levels()).rstrip("0")
    text = json.dumps([moved.picture, plain, runs, moved.settings, book], separators=(",", ":"))
    # It ends in a letter, since links are trimmed of punctuation.
    return f"stars:{_VERSION}:{pack(text, compact=True)}z"


def read_code(text: str) -> MovedStars:
    """Read a code, or any text that holds its link, or raise BadCode."""
    found = re.search(r"(?i)stars:([0-9]{1,4}):([\w-]*)", unbroken(text), re.ASCII)
    if not found:
        raise BadCode(say("That is not a link with stars in it."))
    if int(found[1]) > _VERSION:
        raise BadCode(say("That link is from a newer Dot Hall. Nothing was changed."))
    try:
        return _checked(*read_json(unpack(found[2], MOST_BYTES, compact=True)))
    except (ValueError, TypeError, AttributeError):
        raise BadCode(say("That link is damaged or cut short. Nothing was changed.")) from None


def _runs(numbers: list[int]) -> list[list[int]]:
    """Return the first number and the length of each run of consecutive numbers."""
    groups = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    return [[run[0][1], len(run)] for run in (list(group) for _, group in groups)]


def _checked(
    picture: str,
    plain: dict[str, int],
    runs: dict[str, list[list[int]]],
    settings: dict[str, str],
    book: str = "",
) -> MovedStars:
    """Check what a code holds. Version 1 has no Book."""
    spans = [
        (start, range(first, first + count))
        for start, each in runs.items()
        for first, count in each
    ]
    sound = (
        all(type(level) is int and 0 <= level < 2**53 for level in plain.values())
        and all(type(value) is str for value in settings.values())
        and all(_NUMBERED.fullmatch(f"{start}{span.start}") for start, span in spans)
        and sum(max(span.stop - span.start, 0) for _, span in spans) <= _MOST_MARKS
    )
    if not sound or picture not in PICTURES:
        raise ValueError("misshapen")
    progress = {f"{start}{number}": 1 for start, span in spans for number in span}
    return MovedStars(picture, progress | plain, settings, _book_in(book))


def _book_in(digits: str) -> dict[str, int]:
    """Read a Book that has a digit for each of its entries, less any zeros at the end."""
    tops = top_levels()
    levels = zip(tops, digits.ljust(len(tops), "0"), strict=True)
    book = {name: int(digit) for name, digit in levels if int(digit)}
    if any(level > tops[name] for name, level in book.items()):
        raise ValueError("misshapen")
    return book
