"""Sounds, the mute, and reading aloud."""

from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet


def test_a_move_a_refusal_and_a_win_each_sound_once():
    tablet = Tablet("#ariadne:5x5:b3,c1,a4,b5")
    assert tablet.speaker.tunes == []
    tablet.tap("a5", "b2", "e2", "e5", "a1").press("Undo", "Rules", "Back")
    refusal, move, win = tablet.speaker.tunes
    assert (len(refusal), len(move), len(win)) == (1, 1, 5)
    assert refusal != move


def test_the_mute_lasts():
    tablet = Tablet("#ariadne:5x5").press("Sound").reloaded().tap("c3")
    assert tablet.speaker.tunes == []


def test_a_frame_starts_quiet():
    tablet = Tablet("#ariadne:5x5", frame="0").tap("c3")
    assert tablet.speaker.tunes == []
    assert len(tablet.press("Sound").tap("a1").speaker.tunes) == 2


def test_a_class_starts_quiet_even_for_a_child_who_chose_sound():
    teacher = Tablet("?screen=new-class", server=RoomServer()).press("Open the class", "Start")
    pupil = Tablet("#ariadne:5x5", server=teacher.server).press("Sound", "Sound")
    pupil.go(teacher.address).speaker.tunes.clear()
    assert pupil.tap("c3").speaker.tunes == []
    pupil.press("Sound")
    teacher.server.run_for(1)
    assert len(pupil.settle().speaker.tunes) == 2


def test_each_new_line_is_read_aloud_with_its_signs_in_words():
    tablet = Tablet("#ariadne:5x5:a1,e4").press("Read aloud").tap("b3").press("Help", "Games")
    first, second, silence = tablet.speaker.said
    assert first == "Sun’s turn. Tap a pillar to take your first step."
    assert second.endswith(
        "the square root of 5, the side of a square of 1 squared + 2 squared = 5 tiles"
    )
    assert silence is None


def test_with_no_voice_on_the_device_it_says_so_and_stays_off():
    tablet = Tablet("?lang=es#ariadne:5x5").press("Leer en voz alta")
    assert "voz" in tablet.notice
    assert (tablet.speaker.said, tablet.app.settings.reading) == ([], False)
