"""Turn round a name that is written last name first."""

import re

SUFFIX = r"(?i)(?:jr|sr|ii|iii|iv)\.?"
_INITIALS = ".?|.J|(?!NG)[B-DF-HJ-NP-TV-XZ]{2}"
_PARTICLES = ("de", "du", "da", "van", "von", "le", "la", "el", "del", "las", "los")


def first_last(name: str, known_to_be_turned: bool = False) -> str:
    """Turn round "López, Ana", "LÓPEZ Ana" or, if it is known to be turned, "López Gil Ana"."""
    if "," in name and not name.startswith("="):
        last, *rest = (part.strip() for part in name.split(","))
        suffixes = [part for part in rest if re.fullmatch(SUFFIX, part)]
        return " ".join(filter(None, [*(p for p in rest if p not in suffixes), last, *suffixes]))
    words = name.split()
    quiet = (n for n, word in enumerate(words) if not (word.isupper() or word in _PARTICLES))
    count = next(quiet, 0)
    capitals = "".join(filter(str.isupper, words[:count]))
    if "." in capitals or re.fullmatch(_INITIALS, capitals):
        # Nothing marks where the last names end: take up to two.
        ends = [n for n, word in enumerate(words[:-1], 1) if word.lower() not in _PARTICLES]
        count = ends[:2][-1] if ends and known_to_be_turned else 0
    return " ".join((*words[count:], *words[:count]))
