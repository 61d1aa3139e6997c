"""The real server, over real sockets, with real faults."""

import contextlib
import os
import random
import resource
import signal
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import socketio
import websocket
from redis import Redis

import dothall
from dothall_host.cli import main
from tests.support.soak import sized
from tests.support.sockets import Player, eventually, health


def pair(one, other=None, board="ariadne:5x5"):
    first, second = Player(one), Player(other or one)
    room = first.create(board)
    second.join(room.lower())
    return first, second, room


def assert_one_wins_a_race(first, room, server):
    twin = Player(server, first.token)
    twin.join(room)
    turn = first.table["turn"]
    with ThreadPoolExecutor() as pool:
        tries = [
            pool.submit(p.ask, "move", turn=turn, move=m) for p, m in ((first, "a1"), (twin, "b2"))
        ]
    assert sorted(attempt.result().get("error", "") for attempt in tries) == ["", "stale"]
    assert first.table["code"] in ("ariadne:5x5:a1", "ariadne:5x5:b2")


def test_of_two_moves_racing_for_one_turn_one_counts(start):
    server = start()
    for _ in range(5):
        first, _, room = pair(server)
        assert_one_wins_a_race(first, room, server)


@pytest.mark.slow
def test_kills_in_mid_play_lose_no_acknowledged_move(start):
    server, chance = start(), random.Random(1)
    *players, room = pair(server, board="snakes:12x12")
    acknowledged, moves = "snakes:12x12", 0
    kills = sized(quick=5, full=20)
    for _ in range(kills):
        table = players[0].table
        assert table["code"].startswith(acknowledged)
        killer = threading.Timer(chance.uniform(0.002, 0.02), server.close)
        with contextlib.suppress(socketio.exceptions.SocketIOError):
            while table["player"] is not None:
                move = chance.choice(dothall.load(table["code"]).legal_moves())
                answer = players[table["player"]].ask("move", 0.5, turn=table["turn"], move=move)
                table = answer["view"]["table"]
                acknowledged, moves = table["code"], moves + 1
                if not killer.ident:
                    killer.start()
        killer.join()
        server.start()
        players = [Player(server, player.token) for player in players]
        assert [player.join(room)["view"]["you"] for player in players] == [0, 1]
        assert players[0].table["code"].startswith(acknowledged)
        if players[0].table["player"] is None:
            *players, room = pair(server, board=(acknowledged := "snakes:12x12"))
    assert moves >= kills


def test_a_full_disk_gives_an_error_and_no_acknowledgement(start):
    server = start()
    first, second, _ = pair(server)
    unlimited = resource.RLIM_INFINITY
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, unlimited))
    assert (first.move("c3"), health(server)) == ({"error": "storage"}, 503)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert (second.table["code"], second.heard) == ("ariadne:5x5", [])
    assert ("view" in first.move("c3"), health(server)) == (True, {"ok": True, "rooms": 1})


@pytest.mark.slow
def test_one_who_leaves_while_the_disk_is_full_is_away_once_it_is_not(start):
    server, unlimited = start(), resource.RLIM_INFINITY
    first, second, _ = pair(server)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, unlimited))
    second.socket.disconnect()
    eventually(lambda: first.ask("look") == {"error": "storage"})
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    first.hears(lambda view: not view["table"]["seats"][1]["here"])


@pytest.mark.slow
def test_a_locked_database_refuses_a_whole_class_before_its_pages_give_up(start, tmp_path):
    server = start()
    room, pupils = Player(server).create("string:4x4", True), [Player(server) for _ in range(40)]
    turns = [pupil.join(room)["view"]["table"]["turn"] for pupil in pupils]
    with contextlib.closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as backup:
        backup.execute("BEGIN IMMEDIATE")
        with ThreadPoolExecutor(len(pupils)) as pool:
            # Waiting in turn, the last would be answered after 20 s.
            replies = pool.map(
                lambda p, turn: p.ask("move", 12, turn=turn, move="a1"), pupils, turns
            )
            assert health(server) == 503
            assert list(replies) == [{"error": "storage"}] * len(pupils)
    assert "view" in pupils[0].move("a1")


@pytest.mark.slow
def test_a_second_process_on_one_database_is_refused(start, tmp_path, capsys):
    server = start()
    assert main(["serve", "--port", "0", "--data", str(tmp_path)]) == 1
    assert "--redis" in capsys.readouterr().err
    assert Player(server).create("snake:4x4")


def test_a_member_is_here_and_hears_at_once_until_the_last_tab_closes(start):
    server = start()
    first, second, room = pair(server)
    tab = Player(server, second.token)
    tab.join(room), tab.socket.disconnect()
    assert first.move("c3")["view"]["table"]["seats"][1]["here"]
    second.hears(lambda view: view["table"]["code"] == "ariadne:5x5:c3")
    second.socket.disconnect()
    first.hears(lambda view: not view["table"]["seats"][1]["here"])


def test_two_processes_share_a_game_through_redis_as_it_goes_and_comes_back(start, redis):
    one, other = start("--redis", redis.url), start("--redis", redis.url)
    *players, room = pair(one, other)
    for number, move in enumerate(("b3", "c1", "a4", "b5", "b2", "e2")):
        code = players[number % 2].move(move)["view"]["table"]["code"]
        heard = players[1 - number % 2].heard
        eventually(lambda heard=heard, code=code: any(v["table"]["code"] == code for v in heard))
    eventually(lambda: all(seat["here"] for seat in players[0].table["seats"]))
    assert players[0].table["winners"] == [1]
    first, second, room = pair(one, other)
    assert_one_wins_a_race(first, room, other)

    turn = second.table["turn"]
    assert health(one) == {"ok": True, "rooms": 2}
    redis.close()
    assert second.ask("move", turn=turn, move="c4") == {"error": "storage"}
    assert health(one) == 503

    redis.start()
    eventually(lambda: health(one) != 503 and health(other) != 503)
    code = second.move("c4")["view"]["table"]["code"]
    first.hears(lambda view: view["table"]["code"] == code)
    other.close()
    first.hears(lambda view: not view["table"]["seats"][1]["here"])


def test_a_redis_that_is_out_of_memory_is_unhealthy(start, redis):
    server = start("--redis", redis.url)
    with Redis.from_url(redis.url) as admin:
        admin.config_set("maxmemory", 1)
        assert health(server) == 503


def test_a_class_on_two_processes_keeps_one_history_and_ends_on_both(start, redis):
    one, other = start("--redis", redis.url), start("--redis", redis.url)
    teacher, pupil = Player(one), Player(other)
    pupil.join(teacher.create("snake:4x4", teacher=True))
    pupil.ask("resign", turn=pupil.table["turn"])
    teacher.hears(lambda view: view["tables"] and view["tables"][0]["resigned"] == 0)
    teacher.ask("next-round", round=1)
    both = ["loss", "unfinished"]
    eventually(lambda: [row["result"] for row in teacher.ask("results")["results"]] == both)
    teacher.ask("end")
    pupil.hears(lambda view: view.get("gone") == "ended")
    teacher.ask("erase-class")
    with Redis.from_url(redis.url) as admin:
        assert admin.keys("dothall:*:[A-Z]*") == []


def test_bad_messages_get_named_errors(start):
    player = Player(start())
    assert player.ask("look") == {"error": "not-joined"}
    assert player.join("CCCCCC") == player.join("'; DROP TABLE rooms") == {"error": "no-room"}
    for junk in None, 7, b"\0", [], {"do": []}, {"do": "look", "x": 1}, ({"do": "look"}, 2):
        assert player.socket.call("ask", junk) == {"error": "malformed"}
    assert player.ask("move", turn=1, move="a" * 9000) == {"error": "too-big"}
    bad = player.greet("create", board="chess:8x8")
    assert bad == {"error": "bad-code"}
    assert {"error": "too-fast"} in (player.ask("look") for _ in range(700))


@contextlib.contextmanager
def bare_line(server):
    address = server.address.replace("http", "ws") + "socket.io/?EIO=4&transport=websocket"
    with contextlib.closing(websocket.create_connection(address, timeout=20)) as line:
        line.recv(), line.send("40"), line.recv()
        yield line


def test_broken_json_is_answered_and_the_connection_lives_on(start):
    with bare_line(start()) as line:
        broken = '["ask",{"do":', "[" * 50_000, '["ask",NaN]', "[]", "{}", '"ask"', '["fly",{}]', ""
        for number, text in enumerate(broken):
            line.send(f"42{number}{text}")
            assert line.recv() == f'43{number}[{{"error":"malformed"}}]'


@pytest.mark.slow
def test_a_rival_answers_the_odd_one_out_and_erasing_deletes_the_class(start, tmp_path):
    server = start()
    teacher, pupil = Player(server), Player(server)
    room = teacher.create("snake:4x4", teacher=True)
    pupil.join(room)
    pupil.move("a1-a2")
    eventually(lambda: "," in pupil.table["code"])
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("rooms.*"))
    assert pupil.token.encode() not in stored
    teacher.ask("next-round", round=1), teacher.ask("erase-class")
    eventually(lambda: pupil.heard[-1].get("gone") == "ended")
    assert pupil.join(room) == {"error": "no-room"}
    assert b"a1-a2" not in b"".join(file.read_bytes() for file in tmp_path.glob("rooms.*"))


@pytest.mark.slow
def test_finishers_are_paired_again_by_the_servers_own_clock(start):
    server = start()
    teacher, pupil = Player(server), Player(server)
    pupil.join(teacher.create("snake:4x4", teacher=True))
    teacher.ask("keep-pairing", on=True), pupil.ask("resign", turn=pupil.table["turn"])
    pupil.hears(lambda view: view["table"]["player"] is not None and view["keep_pairing"])
    eventually(lambda: pupil.table["resigned"] is None)


def contest_under_way(server):
    host = Player(server)
    room = host.create("pit", teacher=True)
    host.ask("contest", pace=1, start=None, snakes=4, puzzle=0, kind="hermit")
    host.ask("enter", queue=""), host.ask("queue", queue="J")
    return host, room, host.ask("start")["view"]["contest"]["start"]


@pytest.mark.slow
@pytest.mark.parametrize("processes", [1, 2])
def test_after_downtime_each_missed_tick_runs_exactly_once(start, redis, processes):
    servers = [start(*(("--redis", redis.url) if processes > 1 else ())) for _ in range(processes)]
    host, room, begins = contest_under_way(servers[0])
    for server in servers:
        server.close()
    time.sleep(begins + 5 - time.time())
    for server in servers:
        server.start()
    host = Player(servers[-1], host.token)
    host.join(room)
    eventually(lambda: len(host.view["contest"]["log"]) >= 12)
    answer = host.ask("look")
    played = answer["view"]["contest"]
    assert len(played["log"]) <= answer["now"] - begins + 1
    assert played["log"][:11] == [[]] * 10 + [[1, 2, 3, 4]]


@pytest.mark.slow
def test_contests_think_in_a_process_that_is_replaced_if_killed_and_ends_with_the_server(start):
    def command_of(process):
        with contextlib.suppress(OSError):
            return Path(f"/proc/{process}/cmdline").read_bytes()
        return b""

    def thinkers():
        lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
        children = [int(child) for file in lists for child in file.read_text().split()]
        return [child for child in children if b"spawn_main" in command_of(child)]

    host, *_ = contest_under_way(server := start())
    eventually(lambda: host.view["contest"]["log"])
    os.kill(thinkers()[0], signal.SIGKILL)
    ticks = len(host.view["contest"]["log"])
    eventually(lambda: len(host.view["contest"]["log"]) > ticks + 1)
    thinker = thinkers()[0]
    server.close()
    eventually(lambda: not command_of(thinker))
