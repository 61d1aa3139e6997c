"""Languages, notation, sharing, and carrying on after an exception."""

from string import Formatter

import pytest

from dothall_host.builder import catalogues
from dothall_page.actions import Tap
from dothall_page.shell.placeholders import CarryOn
from tests.support.tablet import SITE, Tablet


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
def test_every_sentence_is_translated_with_the_same_blanks(language):
    catalogue = catalogues.read(language)
    assert {message.id for message in catalogue} == {
        message.id for message in catalogues.template()
    }
    for message in filter(lambda message: message.id, catalogue):
        assert not message.fuzzy, "a fuzzy translation is left out of the page"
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
    [
        ("squares", "9 + 4 = 13"),
        ("times", "3×3 + 2×2 = 13"),
        ("roots", "√13, the side of a square of 3² + 2² = 13 tiles"),
    ],
)
def test_the_same_sum_at_three_levels(notation, written):
    tablet = Tablet(f"?notation={notation}#ariadne:7x7:a1,a5,d3")
    assert written in tablet.text
    assert ('class="unit"' in tablet.html) == (notation == "squares")
    tablet.tap("b5", "e3")
    assert "Too short" in tablet.text
    assert ("²" in tablet.text) == ("√" in tablet.text) == (notation == "roots")


def link_of(tablet):
    return tablet.find(id="link")[0].text.removeprefix(SITE)


def test_a_shared_link_carries_the_teachers_choices():
    teacher = Tablet("#ariadne:5x5:c3")
    teacher.press("Settings", "Share or embed", "Saver", "On", "3×3 + 2×2 = 13", "Français")
    assert link_of(teacher).endswith("only=ariadne&for=pupils&seats=saver,you#ariadne:5x5:c3")
    teacher.press("Ariadne’s String", "7×7")
    assert "&lt;iframe src=" in teacher.html
    pupil = Tablet(link_of(teacher))
    assert (pupil.code, pupil.game.seats) == ("ariadne:7x7", ("you", "saver"))
    assert pupil.app.settings.draw_options[:2] == (True, "times")
    assert "Touche un pilier" in pupil.text
    pupil.press("Aide")
    assert not pupil.reloaded().app.settings.draw_options.help


def test_an_exception_keeps_the_game_and_offers_to_carry_on(monkeypatch):
    tablet = Tablet("#ariadne:5x5").tap("c3")
    with monkeypatch.context() as broken:
        broken.setattr("dothall.games.ariadne.rules.Hall._after", lambda *_: 1 / 0)
        tablet.app.dispatch(Tap((1, 1)))
    assert "Your game is safe" in tablet.text
    assert tablet.press("Carry on").tap("b2").code == "ariadne:5x5:c3,b2"


def test_a_position_that_cannot_be_drawn_is_taken_back(monkeypatch):
    tablet = Tablet("#ariadne:5x5").tap("c3", "b2")
    monkeypatch.setattr("dothall.games.ariadne.picture.step_sums", lambda *_: 1 / 0)
    for action in Tap((2, 3)), CarryOn():
        tablet.app.dispatch(action)
        assert tablet.screen == "trouble"
    assert tablet.press("Carry on").code == "ariadne:5x5:c3,b2"
