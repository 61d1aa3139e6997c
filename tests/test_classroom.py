"""Languages, notation, sharing and progress files."""

import html
import re
from string import Formatter

import pytest

from dothall_host.builder import catalogues
from dothall_page.state.saves import KEY
from tests.tablet import Tablet
from tests.test_saves import VERSION_1


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
def test_every_sentence_is_translated_with_the_same_blanks(language):
    catalogue = catalogues.read(language)
    assert {message.id for message in catalogue} == {
        message.id for message in catalogues.template()
    }
    for message in filter(lambda message: message.id, catalogue):
        pairs = (
            zip(message.id, message.string, strict=True)
            if message.pluralizable
            else [(message.id, message.string)]
        )
        for english, translated in pairs:
            assert translated, english
            assert blanks(translated) == blanks(english), english


@pytest.mark.parametrize(
    ("notation", "written"),
    [("squares", "9 + 4 = 13"), ("times", "3×3 + 2×2 = 13"), ("roots", "3² + 2² = 13, length √13")],
)
def test_the_same_sum_at_three_levels(notation, written):
    tablet = Tablet(f"?notation={notation}#ariadne:5x5:a1,a5,d3")
    assert written in tablet.text
    assert ('class="unit"' in tablet.html) == (notation == "squares")
    tablet.tap("b5", "e3")
    assert "Too short" in tablet.text
    assert ("²" in tablet.text) == ("√" in tablet.text) == (notation == "roots")


def link_of(tablet):
    return html.unescape(re.search(r'id="link"[^>]*>([^<]*)', tablet.html)[1]).removeprefix(
        "http://localhost/"
    )


def test_a_shared_link_carries_the_teachers_choices():
    teacher = Tablet("#ariadne:5x5:c3")
    teacher.press("more")
    teacher.press("share")
    for choice in "rival=saver", "help=on", "notation=times", "lang=fr":
        teacher.press("set", choice)
    assert link_of(teacher).endswith("only=ariadne&seats=saver,you#ariadne:5x5:c3")
    teacher.press("set", "scope=game")
    teacher.press("set", "board=ariadne:7x7")
    assert "&lt;iframe src=" in teacher.html
    pupil = Tablet(link_of(teacher))
    assert (pupil.code, pupil.app.table.sitting.seats) == ("ariadne:7x7", ("you", "saver"))
    assert pupil.app.draw_options[:2] == (True, "times")
    assert "Touche un pilier" in pupil.text
    pupil.press("help")
    assert not pupil.reloaded().app.draw_options.help


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_progress_file_is_read_however_an_editor_saved_it(encoding):
    tablet = Tablet()
    tablet.press("more")
    content = VERSION_1.replace("\n", "\r\n").encode(encoding)
    tablet.act(lambda: tablet.app.screen.take_file(content))
    assert tablet.progress == {"pack/ariadne:5x5/strider/0": 2}


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\xfe\x00", b"%PDF", VERSION_1.replace('"e2"', '"b3"').encode()],
    ids=range(4),
)
def test_a_bad_progress_file_changes_nothing(content):
    tablet = Tablet(stored={KEY: VERSION_1})
    tablet.press("more")
    before = dict(tablet.stored)
    tablet.act(lambda: tablet.app.screen.take_file(content))
    assert "Nothing was changed" in tablet.text
    assert tablet.stored == before


def test_an_exception_keeps_the_game_and_offers_to_carry_on(monkeypatch):
    tablet = Tablet("#ariadne:5x5")
    tablet.tap("c3")
    with monkeypatch.context() as broken:
        broken.setattr("dothall.games.ariadne.rules.Hall._after", lambda *_: 1 / 0)
        tablet.app.act(lambda: tablet.app.screen.tap((1, 1), echo=False))
    assert "Your game is safe" in tablet.text
    tablet.press("carry_on")
    tablet.tap("b2")
    assert tablet.code == "ariadne:5x5:c3,b2"
