"""In a class, a pupil's alias is the same words for every reader."""

import zlib

import pytest

from dothall.core.words import LANGUAGES, use_language
from dothall.rooms.names import NAMES, give_names_in, own_alias, spoken_name
from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet

#: A checksum of all the aliases on cards that have been printed.
PRINTED = {"en": 1983834523, "es": 2514309623, "fr": 3338764849}


def checksum():
    return zlib.crc32(",".join(map(spoken_name, range(NAMES))).encode())


@pytest.mark.parametrize("reader", LANGUAGES)
def test_aliases_are_those_on_the_cards_in_the_classs_language_or_else_the_readers(reader):
    use_language(reader)
    for language in LANGUAGES:
        give_names_in(language)
        assert checksum() == PRINTED[language]
    give_names_in("xx")
    assert checksum() == PRINTED["en"]
    give_names_in("")
    assert checksum() == PRINTED[reader]


def test_a_rival_and_an_alias_outside_a_class_stay_in_the_readers_language():
    use_language("fr")
    before = spoken_name("strider"), own_alias(14)
    give_names_in("es")
    assert (spoken_name("strider"), own_alias(14)) == before
    assert (spoken_name(14), own_alias(14)[1]) == ("Halcón Azul", "Faucon Azur 10")


def test_a_page_keeps_no_name_from_before_the_language_was_given():
    teacher = Tablet("?screen=new-class", server=RoomServer()).press("Open the class", "Start")
    pupils = [Tablet(teacher.address, server=teacher.server) for _ in range(2)]
    english = [*map(spoken_name, range(NAMES))]
    for tablet in (teacher, *pupils):
        give_names_in("")
        shown = [name for name in range(NAMES) if english[name] in tablet.settle().text]
        give_names_in("fr")
        tablet.app.run(lambda: None)
        text = tablet.settle().text.removeprefix(tablet.notice)
        assert shown
        assert all(spoken_name(name) in text and english[name] not in text for name in shown)
