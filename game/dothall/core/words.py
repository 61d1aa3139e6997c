"""Every sentence that a player reads is looked up here, in a gettext catalogue."""

import gettext
import io
from pkgutil import get_data

LANGUAGES = {"en": "English", "es": "Español", "fr": "Français"}

_catalogue = gettext.NullTranslations()
_language = "en"


def use_language(language: str) -> None:
    """For the whole process: a page or a command speaks one language at a time."""
    global _catalogue, _language
    _language = language
    if language == "en":
        _catalogue = gettext.NullTranslations()
    else:
        compiled = get_data("dothall", f"languages/{language}.mo")
        _catalogue = gettext.GNUTranslations(io.BytesIO(compiled or b""))


def language_in_use() -> str:
    """For the key of anything that is remembered with words in it."""
    return _language


def say(text: str, /, **values: object) -> str:
    """The sentence in the player's language, with its {blanks} filled in."""
    sentence = _catalogue.gettext(text)
    return sentence.format(**values) if values else sentence


def say_count(one: str, many: str, count: int, /, **values: object) -> str:
    """The sentence that suits a count, which fills its {count} blank."""
    return _catalogue.ngettext(one, many, count).format(count=count, **values)


def labelled(label: str, value: object) -> str:
    """French has a space before the colon."""
    return say("{label}: {value}", label=label, value=value)


def phrase(text: str) -> str:
    """Mark words kept in a table, which `say` will be given when they are shown."""
    return text


def quoted(text: str, limit: int = 24) -> str:
    """Someone's own text, made short and printable for a one-line message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:limit])
    return f"“{shown}…”" if len(text) > limit else f"“{shown}”"


def file_stem(title: str) -> str:
    """A title as the start of a file's name, with nothing that any system forbids there."""
    plain = title.lower().replace("×", "x").replace("’", "").replace("'", "")
    words = "".join(letter if letter.isalnum() else " " for letter in plain).split()
    # Names are limited in bytes, and a letter can take three.
    return "-".join(words)[:80].rstrip("-") or "dothall"
