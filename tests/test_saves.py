import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dothall_page.state.saves import KEY
from tests.tablet import Tablet

VERSION_1 = (Path(__file__).parent / "saves/version-1.json").read_text()


def test_a_version_1_save_opens_whole():
    tablet = Tablet(stored={KEY: VERSION_1})
    assert tablet.url.endswith("?rival=saver#ariadne:6x6:c3,b2")
    assert tablet.progress == {"pack/ariadne:5x5/strider/0": 2}
    assert "help-circle" in tablet.html
    tablet.press("redo")
    assert tablet.code == "ariadne:6x6:c3,b2,c4,b1"
    for _ in range(3):
        tablet.press("undo")
    assert tablet.code == "ariadne:5x5:b3,c1,a4,b5,b2,e2"
    assert list(tablet.stored) == [KEY]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("", "damaged"),
        ("null", "damaged"),
        ("[" * 100_000, "damaged"),
        (VERSION_1[:200], "damaged"),
        (VERSION_1.replace('"c4"', '"b2"'), "damaged"),
        (VERSION_1.replace('"saver"', '"nobody"'), "damaged"),
        ('{"dothall": 2, "future": true}', "newer"),
    ],
    ids=range(7),
)
def test_an_unreadable_save_is_set_aside_with_a_message(text, word):
    tablet = Tablet(stored={KEY: text, "dothall.aside.1": "an older one"})
    assert word in tablet.text
    tablet.tap("c3")
    assert tablet.stored["dothall.aside.1"] == "an older one"
    assert tablet.stored["dothall.aside.2"] == text
    assert word not in tablet.reloaded().text


def test_an_unreadable_save_with_no_room_for_a_copy_is_not_overwritten():
    tablet = Tablet("#ariadne:5x5")
    tablet.stored[KEY], tablet.full = "damaged", True
    tablet.tap("c3", "b2")
    assert tablet.stored == {KEY: "damaged"}
    assert tablet.code == "ariadne:5x5:c3,b2"
    tablet.full = False
    tablet.tap("c4")
    assert tablet.stored["dothall.aside.1"] == "damaged"
    assert tablet.reloaded("").code == "ariadne:5x5:c3,b2,c4"


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


@given(st.data(), st.sampled_from([None, -1, 99, 1e99, "x", "", [], {}, True, ["a1"]]))
def test_no_damage_to_a_save_can_stop_the_game(data, junk):
    save = json.loads(VERSION_1)
    holder, key = data.draw(st.sampled_from(list(places(save))))
    holder[key] = junk
    tablet = Tablet(stored={KEY: json.dumps(save)})
    while ("undo", "") in tablet.buttons():
        tablet.press("undo")
    assert tablet.code.startswith("ariadne:")


def test_two_tabs_each_keep_their_own_game():
    one = Tablet("#ariadne:5x5")
    two = one.reloaded("#ariadne:7x7")
    one.tap("c3")
    two.tap("d4")
    one.tap("b2")
    for tab in one, two:
        sitting = tab.reloaded().app.table.sitting
        assert (sitting.code, sitting.given) == (tab.code, 0)
