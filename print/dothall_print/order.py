"""An order says what to print, in words that the command line, the page and a link all share."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from dothall.core.links import read_link
from dothall.core.position import Position
from dothall.core.sums import NOTATIONS
from dothall.core.words import language_in_use, normalised, phrase, quoted, say
from dothall.registry import GAMES
from dothall_print.errors import BadSheet
from dothall_print.paper import PAPERS, Paper

#: This is the Snakepit's one sheet. It has no board, so any position will do for its order.
JUMPING_SNAKE = "jumping-snake"
_SHEETS = [*dict.fromkeys(name for game in GAMES.values() for name in game.sheets), JUMPING_SNAKE]
#: The form calls each option by these words.
LABELS = {
    "sheet": phrase("Sheet"),
    "paper": phrase("Paper"),
    "per-page": phrase("To a page"),
    "pages": phrase("Copies"),
    "with": phrase("With"),
    "title": phrase("Title"),
    "notation": phrase("Numbers"),
    "grade": phrase("Grade"),
    "seed": phrase("Set number"),
    "start": phrase("First puzzle"),
    "lesson": phrase("Lesson"),
    "site": phrase("Link"),
}
EXTRAS = {
    "coordinates": phrase("Letters and numbers"),
    "names": phrase("Name lines"),
    "rules": phrase("The rules"),
    "sums": phrase("Columns for working"),
}
PER_PAGE = (1, 2, 4, 6, 12)
PAGES = range(1, 201)
SEEDS = range(100_000)
PUZZLE_NUMBERS = range(10**9)
LONGEST_TITLE = 120


class Order(NamedTuple):
    position: Position
    sheet: str = "blank"
    paper: str = "a4"
    per_page: int | None = None  # With None, up to six go on a page, if a pencil has room.
    pages: int = 1
    extras: frozenset[str] = frozenset()
    title: str = ""
    notation: str = "roots"
    grade: int = 1
    seed: int = 1
    site: str = ""  # QR codes lead here, and are left out if it is empty.
    picture: str = ""  # This is the code of a picture in the Length Lab.
    lesson: str = "longer"  # This is a built-in lesson's name, or a link.
    start: int | None = None  # Puzzles start from this number, in place of the seed's set.
    turned: bool = False  # Whether the page lies on its side, which `make` decides.

    @classmethod
    def read(cls, position: Position, words: Mapping[str, str]) -> "Order":
        """Read options, giving empty ones their defaults, or raise BadSheet for a wrong one."""
        words = {name: text for name, text in words.items() if text.strip()}

        def one_of(name: str, allowed: Collection[str], usual: str) -> str:
            chosen = words.get(name, usual).strip().lower()
            if chosen not in allowed:
                raise _bad(name, chosen, ", ".join(allowed))
            return chosen

        def number(name: str, allowed: range) -> int:
            text = words.get(name, "1").strip()
            if not (re.fullmatch(r"[0-9]{1,9}", text) and int(text) in allowed):
                raise _bad(name, text, f"{allowed[0]}–{allowed[-1]}")
            return int(text)

        extras = frozenset(words.get("with", "").lower().replace(",", " ").split())
        for extra in extras - EXTRAS.keys():
            raise _bad("with", extra, ", ".join(EXTRAS))
        counts = [*map(str, PER_PAGE)]
        return cls(
            position,
            one_of("sheet", _SHEETS, "position" if position.moves else "blank"),
            one_of("paper", PAPERS, "a4"),
            int(one_of("per-page", counts, "")) if "per-page" in words else None,
            number("pages", PAGES),
            extras,
            _title(words.get("title", "")),
            one_of("notation", NOTATIONS, "roots"),
            number("grade", range(1, 4)),
            number("seed", SEEDS),
            _site(words.get("site", "")),
            words.get("picture", ""),
            words.get("lesson", "longer"),
            number("start", PUZZLE_NUMBERS) if "start" in words else None,
        )

    @property
    def page(self) -> Paper:
        return PAPERS[self.paper].turned if self.turned else PAPERS[self.paper]

    @property
    def set_name(self) -> str:
        """Return the name that tells one set of puzzles or questions from another."""
        return str(self.seed) if self.start is None else f"#{self.start}"

    def link(self, code: str, query: Mapping[str, str] | None = None) -> str:
        """Return an address on the site that printed the sheet, or "" if that is not known."""
        # English is left to each tablet, as it is wherever no language was asked for.
        language = {} if language_in_use() == "en" else {"lang": language_in_use()}
        asked = {**language, **(query or {})}
        return str(read_link(self.site).to(asked, code)) if self.site else ""


def _bad(name: str, text: str, allowed: str) -> BadSheet:
    sentence = phrase("{option} cannot be {text}. Use: {allowed}.")
    option = say(LABELS[name])
    return BadSheet(say(sentence, option=option, text=quoted(text), allowed=allowed), name)


def _title(text: str) -> str:
    title = " ".join(normalised("NFC", text).replace("\ufe0f", "").split())
    if len(title) > LONGEST_TITLE:
        raise BadSheet(say("A title can have at most {most} letters.", most=LONGEST_TITLE), "title")
    return title


def _site(text: str) -> str:
    site = text.strip().partition("#")[0]
    if text and not (len(site) <= 300 and re.fullmatch(r"(?i)https?://[^\s/?]\S*", site)):
        raise _bad("site", text, "https://example.org/dothall/")
    return site
