"""Room codes and players' names are generated, so nobody ever reads what another has typed."""

import re
from typing import NamedTuple

from dothall.core.chance import Chance
from dothall.core.words import language_in_use, say
from dothall.registry import RIVALS

# There are no vowels, so no words, and no letter looks like a digit or like another letter here.
LETTERS = "CDFGHJKMPRTWX"
CODE_LENGTH = 6
# A card is checked even after many wrong guesses, so its code has to be one of very many.
#: A code may be typed with spaces and dashes, up to this length.
LONGEST_TYPED = 200
_CARD_SIGNS, _CARD_LENGTH = LETTERS + "23456789", 9
# The codes on printed cards skip these too, so adding to them would stop some cards working.
_RUDE = re.compile(r"FC?K|DC?K|CC?K|FG|KKK|XXX|WTF|CRP|TWT|PRK|KMT|PD|TG|FDP|HDP|PT|MRD|RTRD|JW|KK")


class _Words(NamedTuple):
    pattern: str
    colours: str
    animals: str


# These are not in the catalogues, since a page loads only its reader's, and a class has names in
# its own language. They are on printed cards, so they must not change.
_WORDS = {
    "en": _Words(
        "{colour} {animal}",
        "Amber Azure Coral Indigo Jade Lemon Lilac Mint Pearl Topaz",
        "Owl Fox Otter Panda Falcon Koala Tiger Dolphin Lynx Gecko",
    ),
    "es": _Words(
        "{animal} {colour}",
        "Ámbar Azul Coral Índigo Jade Limón Lila Menta Perla Topacio",
        "Búho Zorro Nutria Panda Halcón Koala Tigre Delfín Lince Geco",
    ),
    "fr": _Words(
        "{animal} {colour}",
        "Ambre Azur Corail Indigo Jade Citron Lilas Menthe Perle Topaze",
        "Hibou Renard Loutre Panda Faucon Koala Tigre Dauphin Lynx Gecko",
    ),
}
_COLOURS = _ANIMALS = 10
NAMES = _COLOURS * _ANIMALS

_language_of_names = ""


def new_code(chance: Chance) -> str:
    while _RUDE.search(code := "".join(chance.pick(LETTERS) for _ in range(CODE_LENGTH))):
        pass
    return code


def read_code(typed: str) -> str | None:
    code = re.sub(r"[\s-]", "", typed).upper() if len(typed) <= LONGEST_TYPED else ""
    return code if re.fullmatch(f"[{LETTERS}]{{{CODE_LENGTH}}}", code) else None


def card_code(secret: int) -> str:
    """Make a card's code from a large secret number. Printed cards rely on this never changing."""
    code = ""
    while len(code) < _CARD_LENGTH:
        secret, place = divmod(secret, len(_CARD_SIGNS))
        if not _RUDE.search(code + _CARD_SIGNS[place]) or not secret:
            code += _CARD_SIGNS[place]
    return code


def read_card_code(typed: str) -> str | None:
    code = re.sub(r"[\W_]", "", typed).upper() if len(typed) <= LONGEST_TYPED else ""
    return code if re.fullmatch(f"[{_CARD_SIGNS}]{{{_CARD_LENGTH}}}", code) else None


def give_names_in(language: str) -> None:
    """Have `spoken_name` use a class's language, or with "" the reader's own.

    A language that is not known means English.
    """
    global _language_of_names
    _language_of_names = language


def spoken_name(name: int | str) -> str:
    """Return a player's alias or, given text, a rival's name, which is in the reader's language."""
    if isinstance(name, str):
        return say(RIVALS[name].title)
    return _alias_in(_language_of_names or language_in_use(), name)


def _alias_in(language: str, name: int) -> str:
    pattern, colours, animals = _WORDS.get(language, _WORDS["en"])
    colour, animal = divmod(name, _ANIMALS)
    return pattern.format(colour=colours.split()[colour], animal=animals.split()[animal])


def alias_of(member: int) -> int:
    """Return a pupil's alias in a class. Any ten in a row differ in both colour and animal."""
    tens, animal = divmod(member % NAMES, _ANIMALS)
    return (3 * animal + 7 * tens) % _COLOURS * _ANIMALS + animal


def own_alias(seed: int) -> tuple[int, str]:
    """Return the picture of a lone pupil's alias, and its words in the reader's language.

    The words end in a number, since nobody keeps aliases apart outside a class.
    """
    return seed % NAMES, f"{_alias_in(language_in_use(), seed % NAMES)} {seed // NAMES % 90 + 10}"
