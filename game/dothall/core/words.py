"""Every sentence that a player reads is looked up here, in a gettext catalogue."""

import gettext
import io
import re
import unicodedata
from pkgutil import get_data
from typing import Literal

LANGUAGES = {"en": "English", "es": "Español", "fr": "Français"}

_catalogue = gettext.NullTranslations()
_language = "en"


def use_language(language: str) -> None:
    """Set the language for the whole process, since a page or a command speaks only one."""
    global _catalogue, _language
    _language = language
    if language == "en":
        _catalogue = gettext.NullTranslations()
    else:
        compiled = get_data("dothall", f"languages/{language}.mo")
        _catalogue = gettext.GNUTranslations(io.BytesIO(compiled or b""))


def language_in_use() -> str:
    """Return the current language, which belongs in the key of any cache that holds words."""
    return _language


def say(text: str, /, **values: object) -> str:
    """Translate a sentence into the player's language, and fill in its {blanks}."""
    sentence = _catalogue.gettext(text)
    return sentence.format(**values) if values else sentence


def say_count(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate the singular or plural sentence that suits the count, and fill in {count}."""
    return _catalogue.ngettext(one, many, count).format(count=count, **values)


def labelled(label: str, value: object) -> str:
    """Join a label to its value in the player's language. French has a space before the colon."""
    return say("{label}: {value}", label=label, value=value)


def phrase(text: str) -> str:
    """Mark a constant for translation. It must still be given to `say` when it is shown."""
    return text


def quoted(text: str, limit: int = 24) -> str:
    """Quote someone's own text, made short and printable enough for a one-line message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:limit])
    return f"“{shown}…”" if len(text) > limit else f"“{shown}”"


def normalised(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Normalise text in pieces, since Python takes quadratic time over one long run of accents."""
    # Nothing combines across a cut before an ASCII letter. Other cuts fall only in very long runs.
    pieces = re.findall(r"[\x00-\x7f]*[^\x00-\x7f]{0,200}", text)
    return "".join(unicodedata.normalize(form, piece) for piece in pieces)


def file_stem(title: str) -> str:
    """Turn a title into the start of a file name that every system allows."""
    plain = title.lower().replace("×", "x").replace("’", "").replace("'", "")
    words = "".join(letter if letter.isalnum() else " " for letter in plain).split()
    # Names are limited in bytes, and a letter can take three.
    return "-".join(words)[:80].rstrip("-") or "dothall"
