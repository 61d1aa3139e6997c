"""A game has at most five buttons round its board, and the rest are behind More."""

import pytest

from dothall_page.actions import CloseMore, OpenMore, ToggleSound
from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet

OVER = "ariadne:5x5:b3,c1,a4,b5,b2,e2"
SWITCHES = ["Read aloud", "Sound"]


def labels(parents):
    return [e.label for parent in parents for e in parent.walk() if e.name == "button"]


def round_the_board(tablet):
    worked_with = labels(tablet.select(".controls"))
    shown = labels([*tablet.select(".offers"), *tablet.select(".tools")])
    return [label for label in shown if label not in worked_with]


def in_the_panel(tablet):
    return labels(tablet.find(role="dialog"))


@pytest.mark.parametrize(
    "address",
    [
        "?rival=strider",
        f"?rival=strider#{OVER}",
        "#snake:4x4",
        "#string:3x3:b2,b1,a2,c3",
        "?puzzle=1-1",
        "?pit=play#1-rwlwl",
    ],
)
def test_a_game_shows_five_buttons_and_more_has_all_the_others(address):
    tablet = Tablet(address).wait()
    shown = round_the_board(tablet)
    assert (len(shown), shown[-1]) == (5, "More")
    folded = in_the_panel(tablet.act(OpenMore()))
    assert folded[-3:] == [*SWITCHES, "Close"]
    assert not {*shown} & {*folded}
    assert round_the_board(tablet) == shown


def test_a_room_shows_five_buttons():
    host = Tablet("?room=new#ariadne:5x5", server=RoomServer()).wait()
    assert host.screen == "room"
    assert len(round_the_board(host)) == 5
    assert "Rules" in in_the_panel(host.act(OpenMore()))


def test_there_is_no_more_where_everything_fits():
    assert round_the_board(Tablet()) == ["Games", "Skip", "Teachers", *SWITCHES]


def test_offers_take_the_places_of_the_last_tools_and_never_of_more():
    playing, ended = (round_the_board(Tablet(f"#{code}")) for code in (OVER[:-3], OVER))
    assert playing[:3] == ["Hint", "Games", "Undo"]
    assert ended == ["Rematch", "Where did it turn?", "Games", "Undo", "More"]


def test_a_keypad_is_shown_whole_with_the_switches_behind_more():
    tablet = Tablet("?sums=asked#ariadne:5x5:a1,e4").tap("b3")
    assert round_the_board(tablet) == [*"1234567890+", "Rub out", "Close", "OK"]
    assert in_the_panel(tablet.act(OpenMore())) == [*SWITCHES, "Close"]


@pytest.mark.parametrize(
    ("address", "needed"),
    [
        ("?screen=rules", {"Back", "Pause", "Next"}),
        (f"?screen=review#{OVER}", {"Close", "Earlier", "Later"}),
        ("?screen=lab", {"Back", "Compare", "Why?"}),
        ("?screen=practice&topic=longer&seed=4", {"Back"}),
    ],
)
def test_answers_and_chapters_push_no_tool_out_of_sight(address, needed):
    tablet = Tablet(address).wait()
    assert labels(tablet.select(".controls"))
    assert needed <= {*labels(tablet.select(".tools"))}


def test_the_closed_panel_is_not_in_the_page_or_in_the_saved_first_screen():
    tablet = Tablet("#ariadne:5x5").tap("c3")
    assert "Read aloud" not in tablet.html
    tablet.act(OpenMore()).wait()
    pictures = [text for text in map(str, tablet.stored.values()) if "open-more" in text]
    assert pictures
    assert not any("more-panel" in text or "inert" in text for text in pictures)


def test_a_choice_closes_the_panel_but_a_switch_leaves_it_open():
    tablet = Tablet(f"#{OVER}").act(OpenMore())
    assert in_the_panel(tablet.act(ToggleSound()))
    assert not in_the_panel(tablet.press("New game"))
    assert not in_the_panel(tablet.act(OpenMore()).act(CloseMore()))
    assert not tablet.find(inert="")


def test_only_escape_means_anything_while_the_panel_is_open():
    tablet = Tablet("?sums=asked#ariadne:5x5:a1,e4").tap("b3").act(OpenMore())
    assert tablet.app.action_for_key("5", None) is None
    tablet.act(tablet.app.action_for_key("Escape", None))
    assert not in_the_panel(tablet)
    assert "OK" in tablet.buttons()


def test_the_panel_stays_through_a_rivals_move_but_not_onto_another_screen():
    tablet = Tablet("?rival=strider").tap("c3").act(OpenMore()).wait()
    assert len(tablet.game.position.moves) == 2
    assert in_the_panel(tablet)
    assert not in_the_panel(tablet.go("?puzzle=1-1").wait())
    assert not in_the_panel(tablet.back())
