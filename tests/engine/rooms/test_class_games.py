"""A class that plays games, with no sockets."""

from collections import Counter

import pytest

import dothall
from dothall.rooms import protocol
from dothall.rooms.activities.class_games import PATIENCE_SECONDS, REST_SECONDS, SEAT_KEPT_SECONDS
from dothall.rooms.protocol import NextRound, Pair, Rematch, Remove, Start, TakeBack
from dothall_host.rooms.stores.documents import room_text
from tests.support.serverless_room import Club


def class_of(pupils, board="ariadne:5x5", lobby=False):
    return Club(board, pupils, teacher=True, lobby=lobby)


def test_pupils_wait_for_the_start_and_only_those_who_are_here_are_paired():
    club = class_of(4, lobby=True)
    club.go_away(2)
    assert (club.view(1)["table"], club.move(1, "c3")) == (None, "no-seat")
    assert club.send(1, Start()) == "not-teacher"
    club.send(0, Start()), club.send(0, Start())
    assert club.seats == [[3, 4], [1, "saver"]]
    club.arrive(2)
    assert club.seats == [[3, 4], [1, 2]]


def test_lock_keeps_out_only_newcomers_and_pause_stops_rivals_too():
    club = class_of(1)
    club.move(1, "c3"), club.send(0, protocol.Lock(True)), club.go_away(1)
    assert (club.arrive(), club.arrive(1)) == ("locked", None)
    assert club.room.pending_searches(club.now)
    club.send(0, protocol.Pause(True))
    assert (club.at_table(1, TakeBack), club.room.pending_searches(club.now)) == ("paused", [])


def test_a_late_arrival_lets_the_odd_pupils_game_finish():
    club = class_of(1)
    club.move(1, "c3"), club.rival_moves(club.activity.tables[0], "b1"), club.arrive()
    assert club.seats == [[1, "saver"], [2, "saver"]]
    assert club.activity.tables[0].code == "ariadne:5x5:c3,b1"
    club.play_out(1, tables=[0]), club.at_table(1, Rematch)
    assert club.seats == [[2, 1]]


def test_a_rival_that_has_lost_its_seat_does_not_move():
    club = class_of(1)
    club.move(1, "c3")
    thinking_at = club.activity.tables[0]
    club.arrive(), club.rival_moves(thinking_at, "b1")
    assert (club.seats, club.activity.tables[0].code) == ([[1, 2]], "ariadne:5x5:c3")


def test_a_late_arrival_takes_the_seat_of_one_who_went_away_without_moving():
    club = class_of(2)
    club.go_away(2)
    club.age += SEAT_KEPT_SECONDS
    club.arrive(), club.arrive(2)
    assert club.seats == [[1, 3], [2, "saver"]]


@pytest.mark.parametrize("pupils", [1, 2])
def test_removing_pupils_leaves_their_finished_games_in_the_results(pupils):
    club = class_of(pupils)
    club.play_out(1)
    rows = club.results
    for pupil in range(1, pupils + 1):
        club.send(0, Remove(pupil))
        assert club.results == rows
    assert (club.seats, club.arrive(1)) == ([], "removed")


@pytest.mark.parametrize("by", [(0, Remove(2)), (2, protocol.GiveUpSeat())])
def test_the_moves_of_a_pupil_who_leaves_in_mid_game_stay_theirs(by):
    club = class_of(2)
    club.move(1, "c3"), club.move(2, "b1"), club.send(*by)
    assert club.seats == [[1, "saver"]]
    club.play_out(1)
    stayed, left = club.results
    assert stayed["against"] == [left["name"], "saver"]
    assert (left["result"], left["code"], left["note"]) == (
        "unfinished",
        "ariadne:5x5:c3,b1",
        "left",
    )


def test_every_rematch_counts_and_a_finished_game_cannot_be_taken_back():
    club = class_of(2)
    for seed in range(3):
        club.play_out(seed)
        assert club.at_table(1, TakeBack) == "not-now"
        club.at_table(1, Rematch), club.at_table(2, Rematch)
    assert club.seats == [[2, 1]]
    assert [row["game"] for row in club.results if row["result"] == "win"] == [1, 2, 3]
    assert sum(pupil["points"] for pupil in club.view(0)["pupils"]) == 3


@pytest.mark.parametrize("size", [8, 29, 30])
def test_rounds_pair_like_scores_without_repeats_and_share_out_starts(size):
    club = class_of(size, "ariadne:4x4")
    for number in range(1, 5):
        club.play_out(number)
        assert [club.send(0, NextRound(number)) for _ in range(2)] == [None, "stale"]
        earned = [member.points for member in club.room.members]
        pairs = [seats for seats in club.seats if "saver" not in seats]
        assert sum(abs(earned[a] - earned[b]) for a, b in pairs) / len(pairs) <= 1
    games = [past.table.seats for past in club.history] + club.seats
    assert len({frozenset(seats) for seats in games}) == len(games) == 5 * ((size + 1) // 2)
    starts = Counter(seats[0] for seats in games)
    assert all(1 <= starts[pupil] <= 4 for pupil in range(1, size + 1))


@pytest.mark.slow
def test_the_document_does_not_grow_with_the_rounds():
    club, sizes = class_of(8, "ariadne:4x4"), []
    for number in range(1, 50):
        club.play_out(number), club.send(0, NextRound(number))
        sizes.append(len(room_text(club.room)))
    assert (len(club.history), max(sizes) < sizes[0] + 50) == (49 * 4, True)
    assert club.send(0, NextRound(50)) == "worn-out"


@pytest.mark.parametrize(("board", "size"), [("snake:3x3", 2), ("snake-4p:3x3", 7)])
def test_everyone_still_gets_a_game_when_repeats_cannot_be_avoided(board, size):
    club = class_of(size, board)
    for number in 1, 2, 3:
        club.send(0, NextRound(number))
        assert all(club.view(pupil)["table"] for pupil in range(1, size + 1))


def test_pairs_set_in_the_lobby_wait_for_the_start():
    club = class_of(5, lobby=True)
    for members in [], [0, 1], [1, 1], [1, 9], [1, 2, 3]:
        assert club.send(0, Pair(members)) == "no-such-member"
    for members in [1, 2], [4, 1], [5]:
        club.send(0, Pair(members))
    assert (club.view(4)["table"], club.results) == (None, [])
    club.send(0, Start())
    assert club.seats == [[4, 1], [5, "saver"], [2, 3]]


def test_a_pair_set_in_mid_round_leaves_nobody_idle_and_no_game_unrecorded():
    club = class_of(6)
    club.move(1, "c3"), club.move(5, "a1"), club.send(0, Pair([1, 3]))
    assert sorted(club.seats) == [[1, 3], [2, 4], [5, 6]]
    assert club.activity.table_of(5).code == "ariadne:5x5:a1"
    assert [past.table.code for past in club.history] == ["ariadne:5x5:c3"]


def wait_for_pairing(club):
    club.now = club.room.due
    club.change(lambda room: room.catch_up(club.now))


def test_finishers_get_new_partners_once_they_have_seen_how_it_ended():
    club = class_of(6)
    club.play_out(1, tables=[0, 1])
    assert club.room.due is None
    club.send(0, protocol.KeepPairing(True))
    assert club.room.due == club.now + REST_SECONDS
    wait_for_pairing(club)
    assert [5, 6] in club.seats
    assert all(len({1, 2} & {*seats}) == 1 for seats in club.seats if seats != [5, 6])
    assert club.room.due is None


@pytest.mark.parametrize(("pupils", "wait"), [(2, 0), (4, PATIENCE_SECONDS)])
def test_a_pair_with_nobody_else_to_play_swaps_sides(pupils, wait):
    club = class_of(pupils)
    club.send(0, protocol.KeepPairing(True)), club.play_out(1, tables=[0])
    assert club.room.due == club.now + REST_SECONDS + wait
    wait_for_pairing(club)
    assert club.seats[0] == [2, 1]


@pytest.mark.parametrize(("board", "pupils"), [("ariadne:4x4", 7), ("snake-3p:3x3", 8)])
def test_pairing_again_leaves_nobody_who_is_here_without_a_game(board, pupils):
    club = class_of(pupils, board)
    club.send(0, protocol.KeepPairing(True)), club.go_away(1)
    for seed in range(6):
        club.connected.add("secret1"), club.play_out(seed), club.go_away(1)
        while club.room.due:
            wait_for_pairing(club)
        assert not any(club.activity.table_of(pupil).over for pupil in range(2, pupils + 1))
    assert len(club.activity.tables) <= pupils // 2 + 2


def test_the_record_board_holds_each_pupils_best_and_the_results_every_finished_game():
    club, scores = class_of(2, "string:4x4"), {1: [], 2: []}
    for seed in range(4):
        club.play_out(seed)
        for pupil, own in scores.items():
            own.append(dothall.load(club.activity.table_of(pupil).code).score)
            club.at_table(pupil, Rematch)
    records = [record["score"] for record in club.view(1)["records"]]
    assert records == sorted(map(max, scores.values()), reverse=True)
    assert sorted(row["result"] for row in club.results) == sorted(scores[1] + scores[2])


def test_a_rematch_with_a_partner_who_is_away_finds_another_game():
    club = class_of(2)
    club.play_out(1), club.go_away(2), club.at_table(1, Rematch)
    assert club.activity.table_of(1).seats == [1, "saver"]
    club.arrive(2), club.at_table(2, Rematch)
    assert club.seats == [[1, 2]]
