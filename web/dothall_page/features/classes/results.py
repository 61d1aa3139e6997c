"""A class's results as a spreadsheet, in the reader's language."""

from collections.abc import Callable
from functools import partial

from dothall.core.words import phrase, say, say_count
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.replies import ResultRow, RoomReply
from dothall_page.routing.screen import Visit
from dothall_page.state.spreadsheet import Rows, as_csv, decimal_mark, for_pasting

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


class ResultsFile:
    def __init__(self, visit: Visit) -> None:
        self._session, self._jobs, self._tell = visit.session, visit.jobs, visit.tell
        self._display, self._downloads = visit.shared.device.display, visit.shared.device.downloads
        #: The same rows as text, in a frame that may have forbidden the download.
        self.to_paste = ""

    def save(self, named: bool) -> None:
        names = self._session.credentials.names
        name_of = names.name_of if named and names.pupils else None
        saved = self._jobs.expect("results", partial(self._save, name_of))
        self._session.ask(protocol.Results(), saved)

    def _save(self, name_of: Callable[[int], str] | None, answer: RoomReply | str) -> None:
        if isinstance(answer, str):
            self._tell(answer)
            return
        rows, mark = [*result_cells(answer["results"], name_of)], decimal_mark(self._display)
        name = f"dothall-{self._session.code}.csv"
        self._downloads.save_file(name, as_csv(rows, mark), "text/csv")
        if self._display.confined:
            self.to_paste = for_pasting(rows, mark)
        if missing := answer.get("unreadable"):
            self._tell(
                say_count(
                    "{count} game could not be read, and is not in the file. Its points count.",
                    "{count} games could not be read, and are not in the file. Their points count.",
                    missing,
                )
            )


def result_cells(rows: list[ResultRow], name_of: Callable[[int], str] | None) -> Rows:
    """Given each member's real name, there is one more column."""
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
