"""Contest pits, by simulation, and contests in a class."""

import contextlib
import time

import pytest

from dothall.games.pit import contest_pits
from dothall.games.pit.contest_pits import CHAMBERS, LANE, SUBARENA, contest_pit
from dothall.games.pit.maps import read_map
from dothall.games.pit.pit import Pit
from dothall.games.pit.puzzles import PUZZLES
from dothall.rooms import contest, pairing
from dothall.rooms.views import views
from e2e.launch import Server
from tests.test_room_server import Player, eventually, redis  # noqa: F401
from tests.test_rooms import SERVERS, Club

OUT_OF_THE_CHAMBER = len(LANE) + 6


def ticked(pit, count):
    for _ in range(count):
        pit = pit.tick()
    return pit


@pytest.mark.parametrize("snakes", range(2, 37))
def test_the_initial_test_kills_on_the_twelfth_tick_unless_commanded(snakes):
    pit = contest_pit(snakes, seed=snakes)
    assert read_map("\n".join(pit.rows)) == pit
    assert (len(ticked(pit, 11).living), ticked(pit, 12).living) == (snakes, [])
    for number in pit.living:
        pit = pit.command(number, "J")
    assert len(ticked(pit, OUT_OF_THE_CHAMBER).living) == snakes


@pytest.mark.parametrize("chamber", CHAMBERS)
@pytest.mark.parametrize(("idle", "partner"), [(1, 2), (2, 1), (5, 4)])
def test_an_unattended_snake_gets_out_of_its_chamber_whatever_its_partner_does(
    monkeypatch, chamber, idle, partner
):
    monkeypatch.setattr(contest_pits, "CHAMBERS", [chamber])
    pit = contest_pit(5, seed=1)
    for number in set(pit.living) - {partner}:
        pit = pit.command(number, "J")
    futures, start = {ticked(pit, 10)}, pit.heads[idle - 1][1]
    while futures:
        futures = {p.command(partner, c).tick().command(partner, "") for p in futures for c in "BJ"}
        assert all(idle in p.living and not p.over for p in futures)
        futures = {p for p in futures if abs(p.heads[idle - 1][1] - start) < OUT_OF_THE_CHAMBER}


def subarena_with(heads):
    rows = [list(row) for row in SUBARENA]
    for (x, y), mark in heads.items():
        rows[y][x] = mark
    return Pit.start(tuple(map("".join, rows)))


def test_a_bonus_area_shelters_only_the_first_snake_in():
    pit = subarena_with({(3, 0): "v", (3, 2): "v", (0, 17): "^"})
    pit = pit.command(1, "J" * 99).command(2, "J")
    for _ in range(12):
        pit = pit.tick()
        inside = [n for n, (x, y) in enumerate(pit.heads, 1) if 1 < x < 9 and 3 < y < 10]
        assert inside == [2]


@pytest.mark.parametrize("queue", ["", "JJJ"])
def test_a_trap_kills(queue):
    assert ticked(subarena_with({(5, 12): "v"}).command(1, queue), 4).over


def test_the_arena_is_divided_and_the_seed_changes_it():
    assert all(row[11] == "x" for row in contest_pit(8, 1).rows[21:39])
    assert len({contest_pit(8, seed).rows for seed in range(9)}) > 5


def run_to_the_end(club):
    while due := contest.next_tick_at(club.room):
        jumps = contest.computer_jumps(club.room["contest"])
        contest.run_tick(club.room, due, jumps)
        contest.run_tick(club.room, due, jumps)  # as a second process would


def test_entry_hidden_queues_the_replay_and_points_that_add_up():
    club, plan = Club("pit", 3, teacher=True), {"pace": 7200, "start": 100, "kind": "drifter"}
    assert club.send(1, "contest", snakes=3, puzzle=1, **plan) == "not-teacher"
    for _ in range(2):
        club.now = 0
        assert club.send(0, "contest", snakes=3, puzzle=1, **plan) is None
        assert club.send(2, "enter", queue="") == "not-qualified"
        for member in 2, 1:
            assert club.send(member, "enter", queue=PUZZLES[0].answer) is None
        club.now = 100
        assert club.send(3, "enter", queue=PUZZLES[0].answer) == "entry-closed"
        assert club.send(2, "queue", queue="jbbjbb") is None
        seen = views(club.room, [0, 1, 2], SERVERS)
        assert ["JBBJBB" in str(seen[member]) for member in seen] == [False, False, True]
        run_to_the_end(club)
        played = club.room["contest"]
        assert played["log"] == [[]] * 10 + [[1], []]
        assert played["standings"] == contest.pit_of(played).standings == [1, 3, 2]
    assert pairing.points(club.room) == {0: 0, 1: 50, 2: 200, 3: 0}


@pytest.mark.parametrize("processes", [1, 2])
def test_after_downtime_each_missed_tick_runs_exactly_once(tmp_path, redis, processes):  # noqa: F811
    options = ("--redis", redis.url) if processes > 1 else ()
    with contextlib.ExitStack() as stack:
        servers = [
            stack.enter_context(contextlib.closing(Server(tmp_path, *options)))
            for _ in range(processes)
        ]
        host, start = Player(servers[0]), int(time.time()) + 3
        room = host.create("pit")
        host.ask("contest", pace=1, start=start, snakes=4, puzzle=0, kind="hermit")
        host.ask("enter", queue="")
        host.ask("queue", queue="J")
        for server in servers:
            server.close()
        time.sleep(start + 5 - time.time())
        for server in servers:
            server.start()
        host = Player(servers[-1], host.token)
        host.join(room)
        eventually(lambda: len(host.ask("look")["view"]["contest"]["log"]) >= 12)
        answer = host.ask("look")
    played = answer["view"]["contest"]
    assert len(played["log"]) <= answer["now"] - start + 1
    assert played["log"][:11] == [[]] * 10 + [[1, 2, 3, 4]]


def test_a_contest_can_be_set_again_until_it_begins():
    club, plan = (
        Club("pit", 0, teacher=True),
        {"snakes": 2, "puzzle": 0, "kind": "drifter", "pace": 1},
    )
    assert club.send(0, "contest", start=10**8, **plan) == "bad-start"
    assert [club.send(0, "contest", start=start, **plan) for start in (900, 100)] == [None, None]
    contest.run_tick(club.room, 100, [])
    assert (club.send(0, "contest", start=200, **plan), club.room["round"]) == ("not-now", 1)
