"""Hand-in codes as they reach a teacher: pasted in a heap, or in a form's spreadsheet.

Which name goes with which code is a guess, so she can change any of them afterwards.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dothall.class_lists.headings import NameColumns, name_columns, role_of
from dothall.class_lists.roster import LONGEST_NAME
from dothall.class_lists.sheets import Row, decoded, rows_in
from dothall.class_lists.word_order import first_last
from dothall.errors import BadCode
from dothall.lessons.hand_in import HandIn

_DASH = "[-‐‑–—−]"
_WHOLE_CODE = rf"(?i)DOT[0-9]{{1,4}}{_DASH}(?:(?!DOT[0-9]-)[A-Z0-9\s>])+?{_DASH}\s*E\s*N\s*D"
# One that has lost its start or its end is still found, so that it can be listed.
_CODE = r"(?i)DOT[0-9]{1,4}-[A-Z0-9]*(?:-END)?|(?<![A-Z0-9])[A-Z0-9]{12,}-END|[A-Z2-7]{40,}"
_TIME = r"(?i)\[?\b[0-9]{1,4}(?:[/.:-][0-9]{1,4})+(?: ?[ap]m\b)?\]?"
_SENDER = r"(?i)(?:from|de) ?: *([^<\[]+).*|([^<:]+)<\S+@\S+>.*"
_MAIL_HEADER = (
    r"(?i)(?:sent|to|cc|date|subject|envoyé|à|objet|enviado(?: el)?|para|asunto|fecha) ?:.*"
)
_GREETING = (
    r"(?i)\b(?:hi|hello|dear|thanks?|miss|sir|hola|gracias|bonjour|merci|code|c[oó]digo|me)\b"
)


class Slip(NamedTuple):
    """One line of the pile."""

    #: Empty if none came with it.
    name: str
    #: Empty if the line has none.
    code: str


def read_pile(text: str | bytes) -> list[Slip]:
    """Raises BadCode."""
    mended = re.sub(_WHOLE_CODE, _mended, decoded(text))
    rows, _ = rows_in(mended)
    first = next((n for n, row in enumerate(rows) if _codes_in(row)), len(rows))
    # A message can have a line that looks like headings, but then its code stands alone.
    in_columns = all(len(row.cells) > 1 for row in rows[first : first + 1] or rows[-1:])
    for number, row in reversed([*enumerate(rows[: min(first, 12)])]):
        if in_columns and len(row.cells) > 1 and any(map(role_of, row.cells)):
            return [slip for below in rows[number + 1 :] for slip in _from_a_sheet(row, below)]
    return list(_from_lines([line for line in mended.split("\n") if line.strip()]))


def _mended(found: re.Match[str]) -> str:
    """Mail breaks a long code over lines. But what looks like one may be the halves of two."""
    straight = re.sub(_DASH, "-", found[0])
    try:
        HandIn.read(joined := re.sub(r"[\s>]", "", straight))
    except BadCode:
        unwrapped = re.sub(r" *\n[> ]*", "", straight)
        return straight if " " in unwrapped else unwrapped
    return joined


def _codes_in(row: Row) -> list[str]:
    return [code.upper() for cell in row.cells for code in re.findall(_CODE, cell)]


def _from_a_sheet(heading: Row, row: Row) -> list[Slip]:
    """A form may have a column of names that is left empty, beside a question that asks for one."""
    asking = (
        NameColumns([[column]], whole=True)
        for column, cell in enumerate(heading.cells)
        if role_of(cell) != "other"
        and re.search(r"(?i)name|nombre|nom\b|llamas|appelles|\bwho\b|\bqui[eé]?n?\b", cell)
    )
    choices = (
        first_last(one.name_in(row)) for one in (name_columns(heading.cells), *asking) if one
    )
    addresses = (cell for cell in row.cells if re.fullmatch(r"\S+@\S+", cell))
    name = next(filter(None, choices), "") or next(addresses, "")
    is_a_remark = len(row.cells) == 1 and not name
    return [Slip(_tidied(name), code) for code in _codes_in(row) or ([] if is_a_remark else [""])]


def _from_lines(lines: Sequence[str]) -> Iterator[Slip]:
    """A name is beside its code or, in a message, in the lines above it. In a pile that starts
    with a bare code and ends with a name, each name is under its code."""
    bare = lines and not _tidied(lines[0])
    signed = bool(bare and re.search(_CODE, lines[0]) and not re.search(_CODE, lines[-1]))
    slips: list[Slip] = []
    message: list[str] = []
    for line in reversed(lines) if signed else lines:
        if codes := re.findall(_CODE, line):
            beside = [*map(_tidied, re.split(_CODE, line))]
            names = beside[:-1] if beside[0] else beside[1:]
            sender = "" if _is_a_name(names[0]) else _sender_of(message)
            slips += _without_a_code(message, sender)
            for name, code in zip(names, codes, strict=True):
                slips.append(Slip(name if _is_a_name(name) else sender, code.upper()))
                sender = ""
            message = []
        else:
            message.append(line.strip())
    slips += _without_a_code(message, "")
    return reversed(slips) if signed else iter(slips)


def _sender_of(message: Sequence[str]) -> str:
    senders = (re.fullmatch(_SENDER, line) for line in reversed(message))
    if sender := next(filter(None, senders), None):
        return first_last(_tidied(sender[1] or sender[2]))
    names = (_tidied(line) for line in reversed(message) if not re.search(r"\d", _tidied(line)))
    return next(filter(_is_a_name, names), "")


def _without_a_code(message: Sequence[str], sender: str) -> list[Slip]:
    """Whoever seems to be named there and has no code. The rest of a message is not listed."""
    if any(re.fullmatch(_SENDER, line) for line in message) and sender:
        return []
    names = (
        _tidied(line.partition(":")[0]) for line in message if not re.fullmatch(_MAIL_HEADER, line)
    )
    return [
        Slip(name, "")
        for name in names
        if _is_a_name(name) and name != sender and not re.search(r"\d", name)
    ]


def _is_a_name(words: str) -> bool:
    chatter = re.search(_GREETING, words) or re.fullmatch(_MAIL_HEADER, words)
    return 0 < len(words.split()) <= 6 and not chatter


def _tidied(text: str) -> str:
    words = " ".join(re.sub(_TIME, " ", re.sub(_CODE, " ", text)).split())
    return (
        words.lstrip("> ").strip(' :,;|"“”–—.').removesuffix(" -").removeprefix("- ")[:LONGEST_NAME]
    )
