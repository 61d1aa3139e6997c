"""Room logic, with no sockets."""

import copy
import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dothall
from dothall.chance import Chance
from dothall.rooms import handler, messages, names, pairing
from dothall.rooms.model import Refused, table_of
from dothall.rooms.views import results, views

SERVERS = {"server"}


class Club:
    now = 0

    def __init__(self, board, members, teacher=False):
        self.room = handler.create({"board": board, "settings": {}, "teacher": teacher})
        for _ in range(members + teacher):
            self.arrive()

    def arrive(self):
        return handler.join(self.room, f"secret{len(self.room['members'])}", ["server", "socket"])

    def send(self, member, do, /, **fields):
        """The error's name, or None. As on the server, a refusal leaves the room as it was."""
        room = copy.deepcopy(self.room)
        if "turn" in messages.FIELDS[do]:
            fields.setdefault("turn", (table_of(room, member) or {"turn": 0})["turn"])
        try:
            handler.handle(room, member, messages.checked({"do": do, **fields}), SERVERS, self.now)
        except Refused as refusal:
            return str(refusal)
        self.room = room
        return None

    @property
    def table(self):
        return self.room["tables"][0]

    def play_out(self, seed):
        chance = Chance(seed)
        for table in range(len(self.room["tables"])):
            while (now := self.room["tables"][table])["player"] is not None:
                move, mover = (
                    chance.pick(dothall.load(now["code"]).legal_moves()),
                    now["seats"][now["player"]],
                )
                if isinstance(mover, str):
                    handler.rival_moved(self.room, now["turn"], move)
                else:
                    assert self.send(mover, "move", move=move) is None


def test_the_server_decides_seat_turn_number_and_legality():
    club = Club("ariadne:5x5", 3)
    turn = club.table["turn"]
    assert club.send(2, "move", move="c3") == "no-seat"
    assert club.send(1, "move", move="c3") == "out-of-turn"
    assert club.send(0, "move", move="z9") == "off-board"
    assert club.send(0, "move", move="c3") is None
    assert club.send(0, "move", move="c3", turn=turn) == "stale"
    assert club.send(1, "move", move="c3") == "taken"
    assert club.send(1, "end") == club.send(0, "end") == "not-teacher"
    assert club.table["code"] == "ariadne:5x5:c3"


def test_a_take_back_needs_everyone_and_makes_old_moves_stale():
    club = Club("snake-3p:4x4", 3)
    first = club.table["turn"]
    for member, move in enumerate(("a1-a2", "a2-a3")):
        club.send(member, "move", move=move)
    assert club.send(2, "back") == "not-now"
    for member, verb in (0, "back"), (1, "back"), (2, "decline"), (0, "back"), (1, "back"):
        club.send(member, verb)
        assert club.table["code"] == "snake-3p:4x4:a1-a2,a2-a3"
    club.send(2, "back")
    assert club.table["code"] == "snake-3p:4x4"
    assert club.send(0, "move", move="a1-a2", turn=first) == "stale"


def test_resigning_ends_the_game_and_a_rematch_swaps_sides():
    club = Club("snakes:4x4", 2)
    assert club.send(0, "rematch") == "not-now"
    club.send(0, "resign")
    assert (club.table["winners"], club.send(0, "move", move="a1-a2")) == ([1], "game-over")
    club.send(0, "rematch")
    club.send(1, "rematch")
    assert (club.table["seats"], club.table["player"]) == ([1, 0], 0)


def test_pupils_are_paired_as_they_arrive_and_the_odd_one_gets_a_rival():
    club = Club("ariadne:5x5", 3, teacher=True)
    assert [table["seats"] for table in club.room["tables"]] == [[1, 2], [3, "saver"]]
    club.arrive()
    assert club.room["tables"][1]["seats"] == [3, 4]
    club.send(0, "remove", member=3)
    assert club.room["tables"][1]["seats"] == ["saver", 4]
    with pytest.raises(Refused, match="removed"):
        handler.join(club.room, "secret3", [])
    club.send(0, "lock", on=True)
    with pytest.raises(Refused, match="locked"):
        club.arrive()
    assert handler.join(club.room, "secret4", []) == 4
    club.send(0, "pause", on=True)
    assert (club.send(1, "move", move="c3"), handler.rivals_to_move(club.room)) == ("paused", [])


@pytest.mark.parametrize("size", [8, 29, 30])
def test_rounds_pair_like_scores_without_repeats_and_share_out_starts(size):
    club = Club("ariadne:4x4", size, teacher=True)
    for number in range(1, 5):
        club.play_out(number)
        assert club.send(0, "next-round", round=number) is None
        assert club.send(0, "next-round", round=number) == "stale"
        earned = pairing.points(club.room)
        pairs = [t["seats"] for t in club.room["tables"] if "saver" not in t["seats"]]
        assert sum(abs(earned[a] - earned[b]) for a, b in pairs) / len(pairs) <= 1
    games = [table["seats"] for table in pairing.games_so_far(club.room)]
    assert len({frozenset(seats) for seats in games}) == len(games) == 5 * ((size + 1) // 2)
    starts = Counter(seats[0] for seats in games)
    assert all(1 <= starts[pupil] <= 4 for pupil in range(1, size + 1))


@pytest.mark.parametrize(("board", "size"), [("snake:3x3", 2), ("snake-4p:3x3", 7)])
def test_everyone_still_gets_a_game_when_repeats_cannot_be_avoided(board, size):
    club = Club(board, size, teacher=True)
    for number in 1, 2, 3:
        club.send(0, "next-round", round=number)
        assert all(table_of(club.room, pupil) for pupil in range(1, size + 1))


def test_the_record_board_holds_each_pupils_best_finished_game():
    club, best = Club("string:4x4", 2, teacher=True), {1: 0, 2: 0}
    for seed in range(4):
        club.play_out(seed)
        for pupil in best:
            best[pupil] = max(best[pupil], dothall.load(table_of(club.room, pupil)["code"]).score)
            club.send(pupil, "rematch")
    records = views(club.room, [1], SERVERS)[1]["records"]
    assert [record["score"] for record in records] == sorted(best.values(), reverse=True)
    assert sorted(row["result"] for row in results(club.room)) == sorted(best.values())


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["do", "turn", "on"]), inner)
    ),
    max_leaves=4,
)
FIELD = st.integers(-1, 9) | st.booleans() | st.sampled_from(["a1", "b1", "c2", "a3", "b3"]) | JSON
MESSAGE = JSON | st.sampled_from(sorted(messages.FIELDS.keys() - {"create", "join"})).flatmap(
    lambda verb: st.fixed_dictionaries(
        {"do": st.just(verb)} | dict.fromkeys(messages.FIELDS[verb], FIELD)
    )
)


@given(
    st.booleans(),
    st.lists(st.tuples(st.integers(0, 2), MESSAGE, st.booleans()), min_size=10, max_size=40),
)
def test_any_message_is_obeyed_or_gets_a_named_error_and_changes_nothing(teacher, sent):
    room = Club("ariadne:3x3", 3, teacher).room
    for member, message, in_step in sent:
        if in_step and isinstance(message, dict) and "turn" in message and table_of(room, member):
            message["turn"] = table_of(room, member)["turn"]
        before, error = copy.deepcopy(room), None
        try:
            handler.handle(room, member, messages.checked(message), SERVERS, 0)
        except Refused as refusal:
            error = str(refusal)
        assert error is None or (error.replace("-", "").isalpha() and room == before)
        assert all(dothall.load(table["code"]) for table in room["tables"])
        assert "secret" not in json.dumps(views(room, [0, 1, 2], SERVERS))


def test_codes_are_easy_to_read_and_type():
    for seed in range(2000):
        code = names.new_code(Chance(seed))
        assert not set(code) & set("AEIOUYLSBZQ")
        assert "FCK" not in code
        assert names.read_code(f" {code[:3].lower()}-{code[3:]} ") == code
    assert len({names.spoken_name(name) for name in range(names.NAMES)}) >= handler.MOST_MEMBERS
