"""Turn a saved file, or whatever someone pasted, into plain text."""

import re

from dothall.core.errors import BadCode
from dothall.core.words import normalised, say

#: A text may have this many characters, and a file of text this many bytes.
LONGEST_TEXT = 2_000_000
# No school's system saves in these, and a short list with one accent is mistaken for them.
_UNLIKELY = "cp720", "hz", "mac-latin2", "utf-7"
# A word processor saves the first of these, and some systems export the others as ".xls".
_MARKED_UP = b"{\\rtf", b"<!doctype", b"<html", b"<table", b"<?xml"
_INVISIBLE = "[\0\x1a\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"


def too_long() -> BadCode:
    return BadCode(say("That is too long to be read."))


def unknown_kind() -> BadCode:
    return BadCode(say("That kind of file cannot be read. Save it as .xlsx or as CSV."))


def decode_text(text: str | bytes, has_words: bool = True) -> str:
    """Return text with plain line ends. Raise BadCode if it is too long, or is not text.

    Without words to go by, the old encodings of Macs and MS-DOS cannot be told from Windows'.
    """
    if not isinstance(text, str | bytes) or len(text) > LONGEST_TEXT:
        raise too_long()
    if isinstance(text, bytes):
        import chardet

        era = chardet.EncodingEra.ALL if has_words else chardet.EncodingEra.MODERN_WEB
        found = chardet.detect(
            text, encoding_era=era, max_bytes=LONGEST_TEXT, exclude_encodings=_UNLIKELY
        )
        if not found["encoding"] or text.lower().startswith(_MARKED_UP):
            raise unknown_kind()
        text = text.decode(found["encoding"], "replace")
    text = normalised("NFC", re.sub(_INVISIBLE, "", text))
    return re.sub(r"\r{0,2}\n|[\r\v\u2028\u2029]", "\n", text)
