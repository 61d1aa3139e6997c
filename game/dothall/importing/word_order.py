"""Turn round a name that is written last name first."""

import re

SUFFIX = r"(?i)(?:jr|sr|ii|iii|iv)\.?"
_PARTICLES = ("de", "du", "da", "van", "von", "le", "la", "el", "del", "las", "los")


def first_last(name: str) -> str:
    """Turn "Last, First" into "First Last". A "Jr." stays at the end."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if re.fullmatch(SUFFIX, part)]
    last, *first = [part for part in parts if part not in suffixes] or [""]
    return name if name.startswith("=") else " ".join((*first, last, *suffixes))


def capitals_first(name: str) -> int:
    """Count the opening words that are a last name in capitals, or 0 if none or all are."""
    words = name.split()
    quiet = (n for n, word in enumerate(words) if not (word.isupper() or word in _PARTICLES))
    count = next(quiet, 0)
    shouted = "".join(word for word in words[:count] if word.isupper())
    initials = "." in shouted or re.fullmatch(r".?|.J", shouted)
    return 0 if initials else count


def after_last_names(name: str, most: int) -> int:
    """Count the words in the first `most` last names, leaving at least one for a first name."""
    words = name.split()
    ends = [n for n, word in enumerate(words[:-1], 1) if word.lower() not in _PARTICLES]
    return ends[:most][-1] if ends else 1


def rotated(name: str, count: int) -> str:
    words = name.split()
    return " ".join((*words[count:], *words[:count]))
