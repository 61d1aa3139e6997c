"""This module marks what a browser must not translate: sums, points, codes and links."""

import re

from dothall.rooms.names import CODE_LENGTH, LETTERS

# A point's name must not be the end of an entity such as &#x27;.
_POINT = r"(?<![\w#])[a-z][0-9]{1,2}\b"
_NUMBER = r"(?:√?[0-9]+(?:[.,][0-9]+)?²?|\?)"
_SIGN = r"\s?(?:[-+−×=≈≠]|&lt;|&gt;)\s?"
_EXACT = re.compile(
    "|".join(
        (
            r"https?://\S*[^\s.,]",
            rf"\b[{LETTERS}]{{{CODE_LENGTH}}}\b",
            rf"{_POINT}(?:[-–,]{_POINT})*",
            rf"(?<![\w#]){_NUMBER}(?:{_SIGN}{_NUMBER})+",
            r"√[0-9]+|(?<![0-9])[0-9]+²",
        )
    )
)
# This finds the words after a tag. It skips the elements named, in which more markup would be shown
# as text, or not at all.
_WORDS = re.compile(r"(?s)<(textarea|option|text)\b.*?(?:</\1|\Z)|>[^<>]+")


def with_verbatim_marked(markup: str) -> str:
    return _WORDS.sub(_marked, f">{markup}")[1:]


def _marked(found: re.Match[str]) -> str:
    return found[0] if found[1] else _EXACT.sub(r'<data translate="no">\g<0></data>', found[0])
