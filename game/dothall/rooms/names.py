"""Room codes and players' names. Both are generated, so nobody ever reads what another typed."""

import re

from dothall.chance import Chance
from dothall.registry import RIVALS
from dothall.words import phrase, say

# No vowels, so no words; and no letter that looks like a digit or like another letter here.
LETTERS = "CDFGHJKMPRTWX"
CODE_LENGTH = 6
# A card is tried whatever else has been guessed, so its code has to be one of very many.
_CARD_SIGNS, _CARD_LENGTH = LETTERS + "23456789", 9
_RUDE = re.compile(r"FC?K|DC?K|CC?K|FG|KKK|XXX|WTF|CRP|TWT|PRK|KMT|PD|TG|FDP|HDP|PT|MRD|RTRD|JW|KK")

_COLOURS = (
    phrase("Amber"), phrase("Azure"), phrase("Coral"), phrase("Indigo"), phrase("Jade"),
    phrase("Lemon"), phrase("Lilac"), phrase("Mint"), phrase("Pearl"), phrase("Topaz"),
)  # fmt: skip
_ANIMALS = (
    phrase("Owl"), phrase("Fox"), phrase("Otter"), phrase("Panda"), phrase("Falcon"),
    phrase("Koala"), phrase("Tiger"), phrase("Dolphin"), phrase("Lynx"), phrase("Gecko"),
)  # fmt: skip
NAMES = len(_COLOURS) * len(_ANIMALS)


def new_code(chance: Chance) -> str:
    while _RUDE.search(code := "".join(chance.pick(LETTERS) for _ in range(CODE_LENGTH))):
        pass
    return code


def read_code(typed: str) -> str | None:
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if re.fullmatch(f"[{LETTERS}]{{{CODE_LENGTH}}}", code) else None


def card_code(secret: int) -> str:
    """Make the code on a pupil's card from a large secret number. It must never change."""
    code = ""
    while len(code) < _CARD_LENGTH:
        secret, place = divmod(secret, len(_CARD_SIGNS))
        if not _RUDE.search(code + _CARD_SIGNS[place]) or not secret:
            code += _CARD_SIGNS[place]
    return code


def read_card_code(typed: str) -> str | None:
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if re.fullmatch(f"[{_CARD_SIGNS}]{{{_CARD_LENGTH}}}", code) else None


def spoken_name(name: int | str) -> str:
    """In the reader's language. A rival's name is given as text."""
    if isinstance(name, str):
        return say(RIVALS[name].title)
    colour, animal = divmod(name, len(_ANIMALS))
    return say("{colour} {animal}", colour=say(_COLOURS[colour]), animal=say(_ANIMALS[animal]))


def alias_of(member: int) -> int:
    """In a listed class. Any ten in a row differ in both colour and animal."""
    tens, animal = divmod(member % NAMES, len(_ANIMALS))
    return (3 * animal + 7 * tens) % len(_COLOURS) * len(_ANIMALS) + animal


def own_alias(seed: int) -> tuple[int, str]:
    """Outside a class nobody keeps aliases apart, so each has a number too.

    Returns its picture, and its words.
    """
    return seed % NAMES, f"{spoken_name(seed % NAMES)} {seed // NAMES % 90 + 10}"
