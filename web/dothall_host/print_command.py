"""`dothall print` writes a sheet as a PDF."""

import argparse
from pathlib import Path
from typing import Any

import dothall
from dothall.core.pausable import finish
from dothall.core.sums import NOTATIONS
from dothall.core.words import LANGUAGES, use_language
from dothall.registry import FIRST_GAME
from dothall_host.errors import CommandError, warn_if_local
from dothall_host.files import write_whole
from dothall_print.errors import BadSheet
from dothall_print.order import EXTRAS, JUMPING_SNAKE, Order
from dothall_print.pdf import to_pdf
from dothall_print.sheets import SHEETS, make

# Order.read checks these, as it does for the page.
_OPTIONS = {
    "sheet": ("KIND", f"{', '.join(SHEETS)}; default blank, or position if the code has moves"),
    "paper": ("a4|letter", "default a4"),
    "per-page": ("N", "boards to a page: 1, 2, 4, 6 or 12"),
    "pages": ("N", "copies, up to 200"),
    "title": ("TEXT", "in place of the game's name"),
    "notation": ("KIND", f"how a step's numbers are written: {', '.join(NOTATIONS)}"),
    "grade": ("N", "of puzzles: 1, 2 or 3"),
    "seed": ("N", "which set of puzzles or questions"),
    "start": ("N", "the first puzzle's number, in place of a set"),
    "picture": ("CODE", "for the lab sheet: what follows the # in a Length Lab link"),
    "lesson": ("NAME_OR_LINK", "for the lesson and worksheet sheets; default longer"),
    "site": ("URL", "add QR codes that open the position on this site"),
}


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "code", metavar="CODE", help="such as ariadne:5x5; or pit, for Jumping Snake"
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.pdf")
    for name, (value, about) in _OPTIONS.items():
        parser.add_argument(f"--{name}", dest=name, metavar=value, help=about)
    for name, about in EXTRAS.items():
        parser.add_argument(f"--{name}", action="store_true", help=f"with {about.lower()}")
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, default="en")
    parser.set_defaults(run=run)


def run(code: str, output: Path, language: str, **given: Any) -> None:
    use_language(language)
    words = {name: given[name] for name in _OPTIONS if given[name] is not None}
    words["with"] = ",".join(name for name in EXTRAS if given[name])
    if code.strip().lower() in ("pit", JUMPING_SNAKE):
        position = FIRST_GAME.standard
        if words.setdefault("sheet", JUMPING_SNAKE).strip().lower() != JUMPING_SNAKE:
            raise CommandError(f"The Snakepit has only one sheet: {JUMPING_SNAKE}.")
    else:
        position = dothall.load(code)
    try:
        document = finish(make(Order.read(position, words)))
    except BadSheet as error:
        flag = f" (--{error.option})" if error.option in _OPTIONS else ""
        raise CommandError(f"{error}{flag}") from error
    write_whole(output, to_pdf(document))
    print(f"Wrote {output}")
    warn_if_local(words.get("site", ""))
