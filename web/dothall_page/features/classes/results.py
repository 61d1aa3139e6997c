"""This module lays out a class's results as a spreadsheet, in the reader's language."""

from collections.abc import Callable

from dothall.core.words import phrase, say
from dothall.rooms.names import spoken_name
from dothall.rooms.replies import ResultRow
from dothall_page.state.spreadsheet import Rows

# Teachers' own spreadsheets read these by position, so a new one goes at the end.
_COLUMNS = (
    phrase("round"), phrase("name"), phrase("seat"), phrase("against"), phrase("result"),
    phrase("total"), phrase("code"), phrase("game"), phrase("note"),
)  # fmt: skip
_WORDS = {
    "win": phrase("win"),
    "loss": phrase("loss"),
    "draw": phrase("draw"),
    "unfinished": phrase("unfinished"),
    "resigned": phrase("resigned"),
    "left": phrase("left the class"),
}


def result_cells(rows: list[ResultRow], name_of: Callable[[int], str] | None) -> Rows:
    """Yield the heading and then the rows. With `name_of`, a last column has the real names."""
    yield [*map(say, _COLUMNS), *([say("pupil")] if name_of else [])]
    for row in rows:
        result = row["result"]
        yield [
            row["round"],
            spoken_name(row["name"]),
            row["seat"],
            " & ".join(map(spoken_name, row["against"])),
            result if isinstance(result, int) else say(_WORDS[result]),
            row["total"],
            row["code"],
            row["game"],
            say(_WORDS[row["note"]]) if row["note"] else "",
            *([name_of(row["member"])] if name_of else []),
        ]
