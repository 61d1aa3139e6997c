"""Get the text out of a teacher's file, which may be text, a workbook, or a zip that holds one."""

import io
import re
from zipfile import ZIP_DEFLATED, ZipFile

from xlsx2csv import Xlsx2csv

from dothall.core.errors import BadCode
from dothall.core.text_files import LONGEST_TEXT, decode_text, too_long, unknown_kind
from dothall.core.words import say

_LARGEST_FILE = 5_000_000
#: A zip or a workbook may unpack to this many bytes, and to this many times its own size.
_MOST_UNPACKED, _MOST_GROWTH = 10_000_000, 100
_MOST_SHEETS = 100
# No name is a number, and a number that does not fit its format would stop the whole workbook.
_FORMATS = "date", "time", "float", "percentage"


class _Sheets(io.StringIO):
    """This stops a workbook whose cells repeat one long string, or lie far apart."""

    def write(self, text: str) -> int:
        if self.tell() + len(text) > LONGEST_TEXT:
            raise too_long()
        return super().write(text)


def sheets_in(content: bytes, in_a_zip: bool = False) -> dict[str, str]:
    """Return the text of each sheet that has any, by its name, or raise BadCode."""
    if len(content) > _LARGEST_FILE:
        raise too_long()
    if not content.startswith(b"PK\3\4"):
        return {"": decode_text(content)}
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            parts, most = archive.infolist(), min(_MOST_UNPACKED, _MOST_GROWTH * len(content))
            if sum(one.file_size for one in parts) > most:
                raise too_long()
            if any(one.compress_type > ZIP_DEFLATED for one in parts):
                raise ValueError("Other kinds of compression cannot be stopped at a limit.")
            names = archive.namelist()
            if "xl/workbook.xml" in names:
                return _workbook(content)
            # A Mac adds hidden files of its own to a zip.
            files = [name for name in names if not re.search(r"(?:^|/)\.|/$", name)]
            if {"mimetype", "[Content_Types].xml"} & {*names}:
                raise unknown_kind()
            if len(files) != 1 or in_a_zip:
                raise BadCode(say("That is not one list. Save the list alone, as .xlsx or as CSV."))
            return sheets_in(archive.open(files[0]).read(most), in_a_zip=True)
    except BadCode:
        raise
    except Exception:  # The libraries have no one kind of error for a broken file.
        raise BadCode(say("That file is damaged, or has a password.")) from None


def _workbook(content: bytes) -> dict[str, str]:
    texts, written = {}, _Sheets()
    with Xlsx2csv(io.BytesIO(content), delimiter="\t", ignore_formats=_FORMATS) as book:
        if len(book.workbook.sheets) > _MOST_SHEETS:
            raise too_long()
        for sheet in book.workbook.sheets:
            if sheet["state"] not in ("hidden", "veryHidden"):
                start = written.tell()
                book.convert(written, sheet["index"])
                written.seek(start)
                texts[sheet["name"]] = written.read()
    return {name: text for name, text in texts.items() if text.strip()} or {"": ""}
