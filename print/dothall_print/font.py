"""Sheets embed the typeface DejaVu Sans, which the site builder has cut down."""

import json
from functools import cache
from pathlib import Path
from pkgutil import get_data
from typing import NamedTuple

from dothall.core.words import phrase, say
from dothall_print.errors import BadSheet

FOLDER = Path(__file__).with_name("fonts")


class Face(NamedTuple):
    name: str
    #: Each letter has a glyph number, and a width in thousandths of the type size.
    glyphs: dict[str, list[int]]
    box: list[int]
    program: bytes


@cache
def face(bold: bool) -> Face:
    stem = "fonts/bold" if bold else "fonts/regular"
    # In the browser these files are inside an archive.
    facts, program = (get_data(__name__, stem + kind) or b"" for kind in (".json", ".ttf"))
    return Face(**json.loads(facts), program=program)


def width_of(text: str, size: float, bold: bool = False) -> float:
    glyphs = face(bold).glyphs
    try:
        return sum(glyphs[letter][1] for letter in text) * size / 1000
    except KeyError as missing:
        (letter,) = missing.args
        shown, number = letter if letter.isprintable() else "?", f"U+{ord(letter):04X}"
        sentence = phrase("The sheet’s font has no “{letter}” ({number}). Please leave it out.")
        raise BadSheet(say(sentence, letter=shown, number=number), "title") from None
