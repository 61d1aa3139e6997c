"""Write links, and read them even after mail, chat and learning platforms have mangled them.

Those add tracking parameters, even after the `#`. They escape `&` and `#`, break long lines, wrap a
link inside one of their own, and take a sentence's punctuation for part of it. This module undoes
such damage, and leaves the parsing of hosts and queries to `urllib.parse`.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qsl, unquote, urlencode, urlsplit

#: No more of an address, or of a text that holds one, is read.
LONGEST_LINK = 50_000
# Mail may redirect a link or escape it again this many times. Each layer is another pass.
_MOST_LAYERS = 5

# These parameters hold someone's own words, in which a `&` or a `?` means nothing.
_FREE_TEXT = ("title",)
# Names and values are read in lower case, apart from the values of these.
_CASE_MATTERS = (*_FREE_TEXT, "room")
_BRACKETS = {")": "(", "]": "[", ">": "<", "}": "{"}
_STOPS = ".,;!"
_PUNCTUATION = _STOPS + "?&/\\\"'“”‘’«»*_~`… "

# These patterns are compiled on first use, since most links need few of them.
_ESCAPED_AMPERSAND = r"(?i)(?:&|\\u0026)(?:(?:amp|#0*38|#x0*26)(?:;|%3b))+|\\u0026"
_ESCAPED_HASH = r"(?i)%(?:25)?23(?=[a-z0-9-]+(?::|%(?:25)?3a)\d|1-[oxwurdl]|2-[0-9a-f]{8}|teacher)"
_ADDED_PARAMETERS = r"(?i)(?:[?&]|%3f|%26)(?=[\w.-]+(?:=|%3d))"
_START = r"(?i)https?(?:://|%3a%2f%2f)|(?<![\w.:/-])[\w.:-]++/[\w./-]*+[?#]"
_LOCAL_HOST = r"(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1?"
_BROKEN_LINE = r"(?:(?<![ \t])[ \t]++)?\r?\n[> \t]*+"
# In Debian 12's Python 3.11.2, `*+` on this group keeps part of a round that failed.
_BEFORE_WORDS = r"(?>(?:\S|\s\W*+(?![^\W\d]{2}))*)"
#: A link with this query hides the ways to the teacher's pages, which have the answers.
FOR_PUPILS = {"for": "pupils"}

Parameter = tuple[str, str]


class Link(NamedTuple):
    site: str
    query: Mapping[str, str]
    fragment: str = ""
    #: These parameters had capitals. They are written back so, since some are the host's own.
    as_written: tuple[Parameter, ...] = ()

    def __str__(self) -> str:
        query = f"?{_encoded_query(self._pairs)}" if self.query else ""
        return self.site + query + (f"#{self.fragment}" if self.fragment else "")

    @property
    def cased_query(self) -> dict[str, str]:
        """This is the query with its values' capitals, for those that are text and not names."""
        return {name.lower(): value for name, value in self._pairs}

    @property
    def on_the_web(self) -> bool:
        return self._parts.scheme in ("http", "https") and bool(self._parts.hostname)

    @property
    def secure(self) -> bool:
        return self._parts.scheme == "https"

    @property
    def local(self) -> bool:
        """Whether only the computer that serves this link can open it."""
        return self.on_the_web and bool(re.fullmatch(_LOCAL_HOST, self._parts.hostname or ""))

    @property
    def _pairs(self) -> tuple[Parameter, ...]:
        written = {_folded(*pair): pair for pair in self.as_written}
        return tuple(written.get(pair, pair) for pair in self.query.items())

    @property
    def _parts(self) -> SplitResult:
        try:
            return urlsplit(self.site)
        except ValueError:
            return urlsplit("")

    def to(self, query: Mapping[str, str], fragment: str = "") -> "Link":
        """Return a link to another place on the same site, keeping this link's parameters."""
        kept = tuple(pair for pair in self.as_written if pair[0].lower() not in query)
        return Link(self.site, {**self.query, **query}, fragment, kept)


@lru_cache(maxsize=8)
def _encoded_query(query: tuple[Parameter, ...]) -> str:
    """Encode a query. It is cached, since the address is written again at every move."""
    # Mail and editors that forget to escape a link show "&notation" as "¬ation".
    return urlencode(sorted(query, key=lambda pair: pair[0] != "notation"), safe=",:")


def read_link(address: str) -> Link:
    """Parse an address that is known to be one link, such as the one in the address bar."""
    address = re.sub(_ESCAPED_AMPERSAND, "&", address[:LONGEST_LINK])
    if "#" not in address and "%" in address:
        address = re.sub(_ESCAPED_HASH, "#", address, count=1)
    rest, hashed, fragment = address.partition("#")
    site, _, query = rest.partition("?")
    # What follows a second `#` or a `:~:` was put there by a sign-in page or by the browser.
    fragment = fragment.lstrip("#!/").partition("#")[0].partition(":~:")[0]
    fragment, *added = re.split(_ADDED_PARAMETERS, fragment, maxsplit=1) if fragment else [""]
    pairs = [*_read_query(query, ends_the_link=not hashed)]
    for more in added:
        pairs += _read_query(more, ends_the_link=True)
    # The first value of each name counts, since additions come later.
    firsts: dict[str, Parameter] = {}
    for pair in pairs:
        firsts.setdefault(pair[0].lower(), pair)
    words = dict(_folded(*pair) for pair in firsts.values())
    as_written = tuple(pair for pair in firsts.values() if pair != _folded(*pair))
    return Link(site, words, _trimmed(unquote(unquote(fragment))), as_written)


def find_link(text: str) -> Link | None:
    """Return the first link in pasted text, which may be a whole message."""
    text = text[:LONGEST_LINK]
    start = re.search(_START, text)
    if not start:
        return None
    # Markdown, Slack, and the snippet for embedding all say where their link ends.
    address = re.split(r'\]\(|[|"<>](?<!\n>)', _unwrapped(text[start.start() :]), maxsplit=1)[0]
    head, hashed, tail = address.partition("#")
    # A line was broken in mid-link only if there is more of the link on the next.
    head = re.sub(_BROKEN_LINE if hashed else _BROKEN_LINE + r"(?=\S*[=&%])", "", head)
    if len(head.split()) > 1 or not hashed:
        return read_link(head.split()[0])
    # A code may have spaces in it, but no words after its game's name.
    game, colon, rest = re.sub(_BROKEN_LINE, " ", tail).partition(":")
    code = re.match(_BEFORE_WORDS, rest)
    return read_link(f"{head}#{game}{colon}{code[0] if code else ''}")


def unbroken(text: str) -> str:
    """Unescape pasted text and join its lines, so that a packed code in it can be found."""
    return re.sub(r"(?<!\s)\s*\n[>\s]*", "", unquote(unquote(text[:LONGEST_LINK])))


def _unwrapped(address: str) -> str:
    """Remove the redirects that mail filters and search engines put round a link."""
    for _ in range(_MOST_LAYERS):
        if redirect := re.match(r"(?i)(?:[^#\s]*?[?&;](?:q|u|url)=)?(https?%3a[^&\s]*)", address):
            address = unquote(redirect[1])
    proofpoint = re.match(r"(?>[^#?]*/v3/__(?=http))(.+?)__;", address)
    return proofpoint[1].replace("*", "#", 1) if proofpoint else address


def _folded(name: str, value: str) -> Parameter:
    name = name.lower()
    return name, value if name in _CASE_MATTERS else value.lower()


def _read_query(query: str, ends_the_link: bool) -> Iterator[Parameter]:
    pairs = [*_pairs_in(re.split(r"[?&]", query))]
    for place, (name, value) in enumerate(pairs, 1):
        if name.lower() not in _FREE_TEXT:
            # Parameters may have been added after the sentence's full stop.
            last = ends_the_link and place == len(pairs)
            value = _trimmed(value, _PUNCTUATION if last else _STOPS)
        if name and value:
            yield name, value


def _pairs_in(pieces: list[str], layers: int = _MOST_LAYERS) -> Iterator[Parameter]:
    """Decode a name and a value from each piece. One with no `=` may have been escaped whole."""
    repaired = (piece if "=" in piece else unquote(piece) for piece in pieces)
    for name, value in parse_qsl("&".join(piece.replace("&", "%26") for piece in repaired)):
        escaped_with_it: list[str] = []
        if (name := name.strip()).lower() not in _FREE_TEXT and "://" not in value and layers:
            value, *escaped_with_it = re.split(r"[?&](?:amp;)*(?=[\w.-]+=)", value)
        yield name, value
        if escaped_with_it:
            yield from _pairs_in(escaped_with_it, layers - 1)


def _trimmed(text: str, marks: str = _PUNCTUATION) -> str:
    """Remove trailing punctuation and unmatched brackets, which belong to the sentence."""
    unmatched = (closer for closer, opener in _BRACKETS.items() if opener not in text)
    return text.rstrip(marks + "".join(unmatched))
