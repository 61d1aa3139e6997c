"""Turn a saved file, or whatever someone pasted, into plain text."""

import encodings.cp850
import encodings.cp1252
import encodings.mac_roman
import json
import re
import unicodedata

from dothall.core.errors import BadCode
from dothall.core.words import say

_LONGEST_TEXT = 2_000_000
_NOT_TEXT = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf")
# Excel saves CSV in these on Windows, on a Mac and as "MS-DOS". The file does not say which.
_EXCEL_ENCODINGS = encodings.cp1252, encodings.mac_roman, encodings.cp850
_AN_ACCENT = r"(?<=[A-Za-z])[áéíóúñüàâçèêëîïôû](?![A-Z])"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u00ad\x1a\0"))


def decode_text(text: str | bytes) -> str:
    """Decode UTF-8, UTF-16 or Excel's encodings. Raise BadCode if it is too long or not text."""
    if not isinstance(text, str | bytes) or len(text) > _LONGEST_TEXT:
        raise BadCode(say("That is too long to be read."))
    if isinstance(text, bytes):
        if text.startswith(_NOT_TEXT):
            raise BadCode(
                say("That file is not text. Save it as CSV, or copy and paste its cells.")
            )
        content = text
        try:
            text = content.decode(json.detect_encoding(content))
        except UnicodeError:
            readings = (one.getregentry().decode(content, "replace")[0] for one in _EXCEL_ENCODINGS)
            text = max(readings, key=lambda reading: len(re.findall(_AN_ACCENT, reading)))
    text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return re.sub(r"\r+\n|[\r\v\u2028\u2029]", "\n", text)
