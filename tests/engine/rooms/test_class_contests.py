"""A class that has contests, with no sockets."""

from dothall.games.pit.log import pit_after
from dothall.games.pit.puzzles import PUZZLES
from dothall.rooms.protocol import (
    ENTRY_SECONDS,
    CancelContest,
    Enter,
    Pause,
    Remove,
    SetContest,
    SetQueue,
    SkipToEnd,
    Start,
)
from tests.support.serverless_room import Club


def plan(start=1100, snakes=3, puzzle=0):
    return SetContest(10, start, snakes, puzzle, "drifter")


def entered(*members, **changes):
    club = Club("pit", 3, teacher=True)
    club.send(0, plan(**changes))
    for member in members:
        assert club.send(member, Enter("")) is None
    return club


def run(club, ticks=999):
    while ticks and (due := club.room.due):
        club.now, ticks = due, ticks - 1
        (chore,) = club.room.pending_searches(due)
        jumps = chore.think()
        for _ in range(2):  # as a second process would
            club.change(lambda room, tick=chore.name, j=jumps: room.finish(tick, j, club.now))


def test_entry_hidden_queues_the_replay_and_points_that_add_up():
    club = Club("pit", 3, teacher=True)
    assert club.send(1, plan()) == "not-teacher"
    for _ in range(2):
        club.now = 1000.0
        assert club.send(0, plan(puzzle=1)) is None
        assert club.send(2, Enter("")) == "not-qualified"
        for member in 2, 1:
            assert club.send(member, Enter(PUZZLES[0].answer)) is None
        club.now = 1100.0
        assert club.send(3, Enter(PUZZLES[0].answer)) == "entry-closed"
        assert club.send(2, SetQueue("jbbjbb")) is None
        assert ["JBBJBB" in str(club.view(member)) for member in range(3)] == [False, False, True]
        run(club)
        played = club.activity.contest
        assert played.log == [[]] * 10 + [[1], []]
        assert played.standings == pit_after(played.rows, played.log).standings == [1, 3, 2]
    assert [member.points for member in club.room.members] == [0, 50, 200, 0]
    assert [(row["round"], row["result"]) for row in club.results] == [
        (1, 1),
        (1, 3),
        (2, 1),
        (2, 3),
    ]


def test_setting_a_contest_again_keeps_its_entries_until_it_begins():
    club = entered(2, 1, 3)
    club.send(1, SetQueue("JB"))
    rows = club.activity.contest.rows
    assert club.send(0, plan(start=10**8)) == "bad-start"
    assert club.send(0, plan(snakes=2)) == "too-few-snakes"
    club.send(0, plan(start=2000))
    assert club.activity.contest.rows == rows
    club.send(0, plan(snakes=5, puzzle=2))
    assert (club.view(1)["contest"]["mine"], club.view(1)["contest"]["queue"]) == (2, "JB")
    run(club, 1)
    assert (club.send(0, plan(start=None)), club.activity.round) == ("not-now", 1)


def test_a_contest_set_for_now_waits_for_a_first_entry_and_then_for_the_others():
    club = entered(start=1000)
    club.now = 5000.0
    assert (club.room.due, club.send(0, Start())) == (None, "not-now")
    club.send(1, Enter(""))
    assert club.room.due == 5000 + ENTRY_SECONDS
    club.now += ENTRY_SECONDS - 1
    assert club.send(2, Enter("")) is None


def test_a_contest_with_no_time_waits_for_the_teacher():
    club = entered(1, start=None)
    assert club.room.due is None
    club.send(0, Start())
    assert 1000 < club.room.due < 1010


def test_a_pause_stops_the_clock_and_no_ticks_are_made_up_after_it():
    club = entered(1)
    run(club, 2)
    club.now += 3
    club.send(0, Pause(True))
    club.now += 600
    assert (club.room.due, club.send(0, Pause(True))) == (None, None)
    club.send(0, Pause(False))
    assert club.room.due == club.now + 7


def test_a_pause_long_before_the_start_does_not_move_it():
    club = entered(1, start=9000)
    club.send(0, Pause(True))
    club.now += 600
    club.send(0, Pause(False))
    assert club.room.due == 9000


def test_a_cancelled_contest_gives_no_points_and_a_finished_one_cannot_be_cancelled():
    club = entered(1)
    run(club, 3), club.send(0, CancelContest())
    assert (club.activity.contest, club.room.due, club.results) == (None, None, [])
    club.send(0, plan(start=1200)), club.send(1, Enter("")), run(club)
    assert (club.send(0, CancelContest()), club.activity.round, len(club.results)) == (
        "not-now",
        1,
        1,
    )


def test_a_removed_entrant_frees_a_snake_before_the_start_and_keeps_a_place_after_it():
    club = entered(1, 2, 3)
    club.send(3, SetQueue("J")), club.send(0, Remove(1))
    assert (club.activity.contest.entrants, club.activity.contest.queues) == ([3, 2], ["J", "", ""])
    run(club, 1), club.send(0, Remove(2)), run(club)
    assert len(club.results) == 2


def test_only_those_in_a_contest_can_skip_it_and_only_when_no_entrant_is_alive():
    club = Club("pit", 3, teacher=True)
    club.send(0, SetContest(600, 1100, 4, 0, "hermit")), club.send(1, Enter(""))
    assert club.send(0, SkipToEnd()) == "not-now"
    run(club, 11)
    assert club.send(1, SkipToEnd()) == "not-now"
    run(club, 1)
    assert (club.send(2, SkipToEnd()), club.send(1, SkipToEnd())) == ("not-now", None)
    now = club.now
    run(club)
    assert club.activity.contest.standings
    assert club.now < now
