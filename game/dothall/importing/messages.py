"""Work out who sent each code, in pasted mail, chat or typed lines."""

import re
from collections.abc import Sequence

from dothall.importing.headings import role_of
from dothall.importing.named_code import CODE, NamedCode, words_in
from dothall.importing.word_order import first_last

_SENDER = r"(?i)(?:from|de) ?: *([^<\[]+).*|([^<:]+)<\S+@\S+>.*"
_MAIL_HEADER = (
    r"(?i)(?:sent|to|cc|date|subject|envoyé|à|objet|enviado(?: el)?|para|asunto|fecha) ?:.*"
)
# None of these words is anyone's name.
_CHATTER = (
    r"(?i)\b(?:hi|hello|dear|thanks?|miss|sir|me|code|homework|here|done|finished|turned|handed"
    r"|missing|sent|yesterday|today|hola|buen[oa]s|gracias|profe|c[oó]digo|tarea|deberes|aqu[ií]"
    r"|entregad[oa]|ayer|hoy|bonjour|merci|madame|monsieur|voici|voil[aà]|devoirs?|remis|hier"
    r"|it|is|was|this|very|hard|easy|fun|sorry|could|did|didn|found|liked|muy|fue|f[aá]cil"
    r"|dif[ií]cil|divertido|perd[oó]n|est|[eé]tait|j['’]ai|tr[eè]s|facile|difficile|pardon)\b"
)


def named_codes_in(lines: Sequence[str], signed: bool) -> list[NamedCode]:
    """Pair each code with the name beside it, or else above it or, if `signed`, under it."""
    slips: list[NamedCode] = []
    message: list[str] = []
    for line in reversed(lines) if signed else lines:
        if not (codes := re.findall(CODE, line)):
            message.append(line.strip())
            continue
        beside = re.split(CODE, line)
        names = [*map(_name_in, beside[:-1] if words_in(beside[0]) else beside[1:])]
        if mailers := _mailers(message):
            # A parent may send two children's codes. Any other words are only a message.
            names = [name if name.istitle() else "" for name in names]
            *others, sender = mailers
        else:
            others = _people(message)
            sender = others.pop() if others and not names[0] else ""
        names[0] = names[0] or sender
        slips += (NamedCode(name, "") for name in others if name != names[0])
        slips += (NamedCode(name, code.upper()) for name, code in zip(names, codes, strict=True))
        message = []
    having = {slip.name for slip in slips}
    slips += (
        NamedCode(name, "") for name in _mailers(message) or _people(message) if name not in having
    )
    return slips[::-1] if signed else slips


def look_signed(lines: Sequence[str]) -> bool:
    """Whether the first code has no name before it, and the last has one after it."""
    above = named_codes_in(lines, signed=False)
    return bool(above) and not above[0].name and not above[-1].code


def _mailers(message: Sequence[str]) -> list[str]:
    senders = filter(None, (re.fullmatch(_SENDER, line) for line in message))
    return [first_last(words_in(sender[1] or sender[2])) for sender in senders]


def _people(message: Sequence[str]) -> list[str]:
    """Return the lines that look like names. One with a number in it is more likely a date."""
    return [name for name in map(_name_in, message) if name and not re.search(r"\d", name)]


def _name_in(text: str) -> str:
    """Return the speaker's name, as in "Ana: it is done", or "" if the words are not a name."""
    # Rows that were copied with no headings may have an address and a class as well.
    cells = [cell for cell in map(words_in, text.split("\t")) if not re.search(r"[@\d]", cell)]
    words = re.sub(r"(?i)^(?:[0-9]{1,2}[.)]|from) ", "", " ".join(cells).strip() or words_in(text))
    name, *rest = (part.strip() for part in re.split("[:•]", words))
    if rest and role_of(name) not in ("", "other"):
        name = rest[0]
    chatter = re.search(_CHATTER, name) or re.fullmatch(_MAIL_HEADER, words)
    return name if len(name.split()) <= 6 and not chatter else ""
