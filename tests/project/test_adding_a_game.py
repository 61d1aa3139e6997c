"""docs/developers/adding.md is true: a game that is only declared works everywhere."""

import pytest

from dothall.registry import GAMES, RIVALS
from tests.engine.games import test_contract
from tests.support.example_game import ELBOW_ROOM
from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "elbows", ELBOW_ROOM)
    monkeypatch.setitem(RIVALS, "lefty", ELBOW_ROOM.stand_in)


@pytest.mark.parametrize("check", [name for name in vars(test_contract) if name.startswith("test")])
def test_it_keeps_the_contract(check):
    getattr(test_contract, check)("elbows")


def test_it_has_a_map_and_sheets_and_is_offered_nothing_that_it_did_not_declare():
    tablet = Tablet().press("Games", "Elbow Room")
    assert "Puzzles" not in tablet.text
    tablet.press("Lefty", "4×4 go first, Lefty")
    assert "Hint" not in tablet.buttons()
    tablet.play_out(lambda position: position.legal_moves()[0])
    assert "Where did it turn?" not in tablet.buttons()
    tablet.press("Print", "This game", "Download PDF").wait()
    assert "Step chart" not in tablet.buttons()
    assert tablet.downloads.files[0][1].startswith(b"%PDF")


def test_a_class_plays_it_and_its_stand_in_keeps_the_odd_one_company():
    teacher = Tablet("?screen=new-class", server=RoomServer()).press("Elbow Room", "Open the class")
    pupil = Tablet(teacher.press("Start").address, server=teacher.server).tap("d4")
    teacher.server.run_for(1)
    assert pupil.settle().code.startswith("elbows:4x4:d4,a")
