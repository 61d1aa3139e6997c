"""Lay out pasted mail, chat or typed lines as a table, with the names that are near each code."""

import re

from dothall.importing.codes_in_text import CODE, words_in
from dothall.importing.headings import kind_of
from dothall.importing.table import Row
from dothall.importing.word_order import first_last

_SENDER = r"(?i)(?:from|de) ?:([^<\[]+)|([^<:]+)<[^<>@ ]+@"
# A remark begins with one of these. Some are surnames too, so they mean nothing after a name.
_OPENS_A_REMARK = (
    r"(?i)(?:hi|hello|dear|good|thanks?|miss|sir|here|done|finished|turned|handed|missing|sent|to"
    r"|cc|date|subject|yesterday|today|sorry|hola|buen[oa]s|gracias|profe|aqu[ií]|entregad[oa]|ayer"
    r"|hoy|perd[oó]n|fue|para|asunto|fecha|enviado|bonjour|merci|madame|monsieur|voici|voil[aà]"
    r"|remis|cordialement|regards|kind|best|saludos|atentamente|hier|pardon|envoyé|à|objet)\b"
)
_IN_A_REMARK = (
    r"(?i)\b(?:it|is|was|this|very|could|did|didn|code|homework|muy|c[oó]digo|tarea|deberes"
    r"|est|[eé]tait|j['’]ai|tr[eè]s|devoirs?)\b"
)


def rows_of_messages(text: str) -> list[Row]:
    """Return a row for each code, of the names beside it, above it and under it, and the code.

    Any other name has a row too, since it may be that of a pupil who sent no code.
    """
    rows: list[Row] = []
    sender = above = ""
    for number, line in enumerate(text.split("\n"), 1):
        if codes := re.findall(CODE, line):
            del rows[len(rows) - bool(sender) :]
            around = re.split(CODE, line)
            names = map(_name_in, around[:-1] if words_in(around[0]) else around[1:])
            for name, code in zip(names, codes, strict=True):
                # A parent may send two children's codes. Other words in a mail are only a message.
                rows.append(Row(number, (name * (name.istitle() or not sender), above, "", code)))
                above = ""
            sender = ""
            continue
        mailer = _sender_in(line)
        name = mailer or ("" if sender else _name_in(line))
        # Under a mail's code, a part of its sender's name is only a signature.
        signature = rows and rows[-1].cell(3) and {*name.split()} < {*rows[-1].cell(1).split()}
        # A line with a number in it is more likely a date.
        if name and not signature and not re.search(r"\d", name):
            if rows and (code := rows[-1].cell(3)):
                rows[-1] = rows[-1]._replace(cells=(*rows[-1].cells[:2], name, code))
            rows.append(Row(number, (name, name, name)))
            sender, above = mailer, name
    return rows


def _sender_in(line: str) -> str:
    found = re.match(_SENDER, line.strip()[:200])
    return first_last(words_in(found[1] or found[2])) if found else ""


def _name_in(text: str) -> str:
    """Return the speaker's name, as in "Ana: it is done", or "" if the words are not a name."""
    words = re.sub(r"(?i)\A(?:[0-9]{1,2}[.)]|from) ", "", words_in(text))
    name, *rest = (part.strip() for part in re.split("[:•]| to ", words))
    name = first_last(rest[0] if rest and kind_of(name) == "name" else name)
    remark = re.match(_OPENS_A_REMARK, name) or re.search(_IN_A_REMARK, name)
    return "" if remark or len(name.split()) > 6 else name
