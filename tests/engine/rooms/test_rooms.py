"""What every kind of room shares, and friendly rooms, with no sockets."""

import copy
import json
from types import SimpleNamespace
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dothall
from dothall.core.chance import Chance
from dothall.rooms import names, protocol
from dothall.rooms.protocol import Decline, GiveUpSeat, Move, Refused, Rematch, Resign, TakeBack
from dothall.rooms.room import MOST_MEMBERS, Presence
from dothall_host.rooms.validation import read_command
from tests.support.fake_network import RoomServer
from tests.support.serverless_room import Club


def test_the_server_decides_seat_turn_number_and_legality():
    club = Club("ariadne:5x5", 3)
    turn = club.room.table.turn
    assert club.move(2, "c3") == "no-seat"
    assert club.move(1, "c3") == "out-of-turn"
    assert club.move(0, "z9") == "illegal"
    assert club.move(0, "c3") is None
    assert club.send(0, Move(turn, "c3")) == "stale"
    assert club.move(1, "c3") == "illegal"
    assert club.send(1, protocol.End()) == club.send(0, protocol.End()) == "not-teacher"
    assert club.room.table.code == "ariadne:5x5:c3"


def test_a_take_back_needs_everyone_and_makes_old_moves_stale():
    club = Club("snake-3p:4x4", 3)
    first = club.room.table.turn
    for member, move in enumerate(("a1-a2", "a2-a3")):
        club.move(member, move)
    assert club.at_table(2, TakeBack) == "not-now"
    for member, command in (0, TakeBack), (1, TakeBack), (2, Decline), (0, TakeBack), (1, TakeBack):
        club.at_table(member, command)
        assert club.room.table.code == "snake-3p:4x4:a1-a2,a2-a3"
    club.at_table(2, TakeBack)
    assert club.room.table.code == "snake-3p:4x4"
    assert club.send(0, Move(first, "a1-a2")) == "stale"


def test_resigning_ends_the_game_and_a_rematch_swaps_sides():
    club = Club("snakes:4x4", 2)
    assert club.at_table(0, Rematch) == "not-now"
    club.at_table(0, Resign)
    assert (club.room.table.winners, club.move(0, "a1-a2")) == ([1], "game-over")
    club.at_table(0, Rematch), club.at_table(1, Rematch)
    assert (club.room.table.seats, club.room.table.player) == ([1, 0], 0)


def test_a_seat_that_is_given_up_goes_to_a_watcher_but_its_moves_do_not():
    club = Club("ariadne:5x5", 4)
    club.move(0, "c3"), club.send(1, GiveUpSeat())
    assert (club.room.table.seats, club.room.table.code) == ([0, 2], "ariadne:5x5:c3")
    club.send(0, GiveUpSeat())
    assert (club.room.table.seats, club.room.table.winners) == ([0, 2], [1])
    club.at_table(2, Rematch)
    assert (club.room.table.seats, club.view(0), club.arrive(0)) == (
        [2, 3],
        {"gone": "left"},
        "left",
    )


def test_a_member_is_here_while_any_living_process_has_them():
    room = Club("snake:4x4", 1).room
    room.update_presence(Presence("other", {"secret0"}, {"server", "other"}))
    room.update_presence(Presence("server", set(), {"server", "other"}))
    assert room.members[0].here
    room.update_presence(Presence("server", set(), {"server"}))
    assert not room.members[0].here


def test_a_class_holds_eighty_pupils_and_those_removed_do_not_count():
    club = Club("ariadne:5x5", MOST_MEMBERS, teacher=True, lobby=True)
    assert (len(club.view(0)["pupils"]), club.arrive()) == (80, "full")
    for member in range(1, 41):
        assert club.send(0, protocol.Remove(member)) is club.arrive() is None
    assert len({pupil["name"] for pupil in club.view(0)["pupils"]}) == 80


@pytest.mark.parametrize(
    "message",
    [
        None, 7, b"\0", [], {}, {"do": []}, {"do": "fly"}, {"do": "look", "x": 1}, {"do": "move"},
        {"do": "resign", "turn": True}, {"do": "resign", "turn": -1}, {"do": "resign", "turn": 1.5},
        {"do": "pause", "on": 1}, {"do": "move", "turn": 1, "move": "a" * 17},
        {"do": "join", "room": "CDGHJM"},
        {"do": "join", "room": "CDGHJM", "token": "a" * 32 + "\n"},
        {"do": "join", "room": "\ud800", "token": "a" * 32}, {"do": "pair", "members": [1] * 5},
        {"do": "create", "token": "a" * 32, "board": "pit", "settings": {"<b>": "on"}},
        {"do": "contest", "pace": 0, "start": None, "snakes": 2, "puzzle": 0, "kind": "hermit"},
    ],
    ids=ascii,
)  # fmt: skip
def test_a_message_outside_the_protocol_is_malformed(message):
    if isinstance(message, dict) and "token" in message:
        message = message | {"version": protocol.VERSION}
    with pytest.raises(Refused, match="malformed"):
        read_command(message)


ERRORS = {error for some in get_args(protocol.Error) for error in get_args(some)}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("do"), inner),
    max_leaves=4,
)
LIKELY = {
    "move": st.sampled_from(["a1", "b1", "c2", "a3", "b3"]),
    "on": st.booleans(),
    "members": st.lists(st.integers(0, 3), max_size=3),
    "queue": st.sampled_from(["", "jb", "?"]),
    "kind": st.just("drifter"),
    "start": st.sampled_from([None, 0, 1000]),
}
MESSAGE = JSON | st.one_of(
    st.fixed_dictionaries(
        {"do": st.just(verb)}
        | {
            name: st.one_of(*[LIKELY.get(name, st.integers(0, 4))] * 3, JSON)
            for name in command.__dataclass_fields__.keys() - {"verb", "repeatable", "id"}
        }
    )
    for verb, command in protocol.COMMANDS.items()
)


@pytest.mark.slow
@given(
    st.sampled_from([("ariadne:3x3", False), ("ariadne:3x3", True), ("pit", True)]),
    st.lists(st.tuples(st.integers(0, 2), MESSAGE, st.booleans()), min_size=20, max_size=60),
)
def test_any_message_is_obeyed_or_gets_a_named_error_and_changes_nothing(kind, sent):
    server, greeting = RoomServer(), {"do": "create", "board": kind[0], "teacher": kind[1]}
    for line in "012":
        server.connect(line, SimpleNamespace(hear=lambda push: None))
        code = server.answer(line, greeting | {"token": line * 32, "version": protocol.VERSION})[
            "room"
        ]
        greeting = {"do": "join", "room": code}
    keys = [member.devices[0] for member in server.room(code).members]
    for member, message, in_step in sent:
        table = server.view_of(code, member).get("table")
        if in_step and table and isinstance(message, dict) and "turn" in message:
            message["turn"] = table["turn"]
        before = copy.deepcopy((server.store.rooms, server.store.stored_parts))
        if error := server.answer(str(member), message).get("error"):
            assert error in ERRORS
            assert (server.store.rooms, server.store.stored_parts) == before
        if not server.has(code):
            break
        views = [server.view_of(code, number) for number in range(3)]
        tables = [t for view in views for t in view.get("tables") or [view.get("table")] if t]
        assert all(dothall.load(table["code"]) for table in tables)
        assert not any(key in json.dumps(views) for key in keys)


def test_codes_are_easy_to_read_and_type():
    for seed in range(2000):
        code = names.new_code(Chance(seed))
        assert not set(code) & set("AEIOUYLSBZQ")
        assert "FCK" not in code
        assert names.read_code(f" {code[:3].lower()}-{code[3:]} ") == code
    assert len({names.spoken_name(name) for name in range(names.NAMES)}) > MOST_MEMBERS
