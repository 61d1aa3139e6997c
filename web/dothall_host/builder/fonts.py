"""This module cuts DejaVu Sans down to what sheets can say, and notes each letter's width."""

import io
import json
import logging
import unicodedata
from functools import partial
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from dothall_host.builder.toolchain import LOCK, NPM, cached, digest_files
from dothall_print.font import FOLDER

# These are Latin, Greek and Cyrillic letters, punctuation, currency, maths, shapes and stars.
# Scripts that need shaping are left out, since they would print wrongly.
_LETTERS = (
    "20-7e,a0-24f,2bc,384-3ce,400-45f,490-491,1e00-1ef9,2010-203a,2070-208e,20a9-20bd,2116,2122,"
    "2150-215e,2190-2195,2211-221e,2220,2248,2260-2265,25a0-25cf,2600-2606,263a,2660-266b,"
    "2713-2718,2764"
)


def write_sheet_fonts() -> None:
    FOLDER.mkdir(exist_ok=True)
    key = digest_files([LOCK, Path(__file__)])
    for weight, name in ("regular", "DejaVuSans"), ("bold", "DejaVuSans-Bold"):
        program = cached(f"font-{weight}", key, partial(_cut, name))
        (FOLDER / f"{weight}.ttf").write_bytes(program)
        (FOLDER / f"{weight}.json").write_text(_facts(name, program), "utf-8")


def _cut(name: str) -> bytes:
    whole = (NPM / "dejavu-fonts-ttf/ttf" / f"{name}.ttf").read_bytes()
    wanted = map(chr, subset.parse_unicodes(_LETTERS))
    letters = [letter for letter in wanted if unicodedata.category(letter)[0] != "C"]
    return subset_font(whole, letters, layout_features=[], hinting=False, name_IDs=["*"])


def subset_font(program: bytes, letters: list[str], **options: object) -> bytes:
    """Cut a font down to some letters. The options are those of fontTools' subsetter."""
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    font = TTFont(io.BytesIO(program), recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(**options))
    cutter.populate(text="".join(letters))
    cutter.subset(font)
    output = io.BytesIO()
    font.save(output)
    return output.getvalue()


def _facts(name: str, program: bytes) -> str:
    font = TTFont(io.BytesIO(program))
    head = font["head"]
    scale = 1000 / head.unitsPerEm
    glyphs = {
        chr(number): [font.getGlyphID(glyph), round(font["hmtx"][glyph][0] * scale)]
        for number, glyph in font.getBestCmap().items()
    }
    box = [round(edge * scale) for edge in (head.xMin, head.yMin, head.xMax, head.yMax)]
    # PDF marks a subset by six capitals and a plus.
    return json.dumps({"name": f"DOTHAL+{name}", "glyphs": glyphs, "box": box})
