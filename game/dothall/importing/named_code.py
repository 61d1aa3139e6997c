"""Tell a hand-in code from the words round it, and keep it with its sender's name."""

import re
from typing import NamedTuple

from dothall.importing.roster import LONGEST_NAME

#: This matches even a code that has lost its start or its end, so that it can be listed.
CODE = r"(?i)DOT[0-9]{1,4}-[A-Z0-9]*(?:-END)?|(?<![A-Z0-9])[A-Z0-9]{12,}-END|[A-Z2-7]{40,}"
_TIME = r"(?i)\[[^\]]*[0-9]:[0-9][^\]]*\]|\b[0-9]{1,4}(?:[/.:-][0-9]{1,4})+(?: ?[ap]m\b)?"


class NamedCode(NamedTuple):
    """This pairs a name with a code. Either is empty if the other came without it."""

    name: str
    code: str


def words_in(text: str) -> str:
    """Remove any code, time or date, and the punctuation that set those off."""
    words = " ".join(re.sub(_TIME, " ", re.sub(CODE, " ", text)).split())
    return (
        words.lstrip("> ").strip(' :,;|"“”–—.').removesuffix(" -").removeprefix("- ")[:LONGEST_NAME]
    )
