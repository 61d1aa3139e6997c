"""Find hand-in codes among other words, whatever mail or chat has done to them."""

import binascii
import re

from dothall.core.errors import BadCode
from dothall.importing.grid import LONGEST_NAME
from dothall.lessons.hand_in import HandIn

#: This matches even a code that has lost its start or its end, so that it can be listed.
CODE = r"(?i)(?<![A-Z0-9])(?:[A-Z0-9]{12,}+-END|[A-Z2-7]{40,}+)|DOT[0-9]{1,4}-[A-Z0-9]*+(?:-END)?"
_DASH = "[-‐‑‒–—−]"
# Mail may put spaces, line ends, quoting marks and the "=" of quoted-printable anywhere in a code.
_GAP = r"[\s>=\u200c\u200d]"
_START = f"{_GAP}{{0,6}}".join(("D", "O", "T", "[0-9]{1,4}", _DASH))
_END = f"{_GAP}{{0,6}}".join((_DASH, "E", "N", "D"))
_BROKEN_CODE = rf"(?i){_START}[A-Z0-9\s>=\u200c\u200d]*+{_END}"
_ESCAPED_LETTER = r"=[C-F][0-9A-F](?:(?:=\n)?=[89AB][0-9A-F]){1,3}"
_TIME = r"(?i)\[[^\[\]]{1,40}\]|\b[0-9]{1,4}(?:[/.:-][0-9]{1,4}){1,3}(?: ?[ap]m\b)?"


def without_escapes(text: str) -> str:
    """Turn what quoted-printable mail writes as `=C3=B3` back into its letter."""
    return re.sub(_ESCAPED_LETTER, lambda it: binascii.a2b_qp(it[0]).decode(errors="replace"), text)


def with_codes_mended(text: str) -> str:
    return re.sub(_BROKEN_CODE, _mended, text)


def _mended(found: re.Match[str]) -> str:
    """Rejoin a code that was broken up, taking care not to join the halves of two."""
    straight = re.sub(_DASH, "-", found[0]).replace("=20", " ").replace("=\n", "")
    try:
        HandIn.read(joined := re.sub(_GAP, "", straight))
    except BadCode:
        unwrapped = "".join(line.strip("> ") for line in straight.split("\n"))
        return straight if " " in unwrapped else unwrapped
    return joined


def words_in(text: str) -> str:
    """Remove any code, time or date, and the punctuation that set those off."""
    words = " ".join(re.sub(CODE, " ", text).split())[: 3 * LONGEST_NAME]
    words = " ".join(re.sub(_TIME, " ", words).split()).lstrip("> ").strip(' :,;|"“”–—.')
    return words.removesuffix(" -").removeprefix("- ")[:LONGEST_NAME]
