"""No English gets past the catalogue, whether as a whole text or in a sentence's blank."""

import gettext
import re

import pytest

from dothall.rooms import names
from dothall_host.builder import catalogues
from dothall_page.platform.downloads import FetchFailure
from tests.limits.caches import forget
from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet
from tests.support.walk import walk

SPOKEN = "aria-label", "placeholder", "title", "alt"
# These are the same in every language: addresses, games' codes, files' names, a command and names.
VERBATIM = (
    r"\w+:[/\d]\S+|\S+\.(html|json|zip|pdf)|dothall serve --host"
    r"|Dot Hall|Letter|Google Classroom|Microsoft Teams|English|Español|Français"
)


@pytest.fixture
def no_letters(monkeypatch):
    """Translate every sentence into stars, so that any word left over was not translated."""
    messages = [message.id for message in catalogues.template()]
    known = {text for one in messages for text in ([one] if isinstance(one, str) else one)}

    def starred(_, text, *plural):
        stars = re.sub(r"({[^}]*})|[A-Za-z]", lambda found: found[1] or "*", text)
        return stars if text in known else text

    monkeypatch.setattr(gettext.GNUTranslations, "gettext", starred)
    monkeypatch.setattr(gettext.GNUTranslations, "ngettext", starred)
    # Markup is cached by language, and stars must not be mixed up with other tests' Spanish.
    forget()
    yield
    forget()


def words_on(tablet):
    for element in tablet.display.root.walk():
        texts = [element.attributes.get(name, "") for name in SPOKEN]
        if element.name != "textarea":
            texts += (node for node in element.nodes if isinstance(node, str))
        for word in re.findall(r"[^\W\d_]{2,}", re.sub(VERBATIM, "", " ".join(texts))):
            if not word.isupper():
                yield word


@pytest.mark.slow
@pytest.mark.usefixtures("no_letters")
def test_every_word_on_every_screen_comes_from_the_catalogue():
    aliases = set(re.findall(r"\w+", str(names._WORDS["es"])))
    found, reached = {}, set()
    for tablet in walk("?screen=teachers", server=RoomServer(), locale="es"):
        if tablet.app.settings.current["lang"] == "es":
            reached.add(tablet.screen)
            found |= dict.fromkeys(words_on(tablet), tablet.address)
    assert {"lesson-notes", "report", "class", "print", "pit-menu", "share-lesson"} <= reached
    assert {word: found[word] for word in found.keys() - aliases} == {}


def test_a_file_that_never_came_is_told_of_in_a_whole_sentence():
    tablet = Tablet("?screen=games&lang=es", wifi="down")
    tablet.downloads.failure = FetchFailure("blocked", "https://a.test/", "https://a.test/x")
    assert "https://a.test/x no respondió." in tablet.act_on("teachers").text
